"""Keeps the import paths of released modules working after the modules have moved."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# From an old path to the module that holds its names now, or to several if it was split.
FORWARDS = {
    "accounts.addresses": "accounts.web.addresses",
    "accounts.api": "accounts.web.api",
    "accounts.discord": "accounts.views.discord",
    "accounts.guests": "accounts.views.guests",
    "accounts.middleware": "accounts.web.middleware",
    "accounts.shared_windows": "accounts.limits.shared",
    "accounts.windows": "accounts.limits.local accounts.limits",
    "games.engines.island.awards": "games.engines.island.rules.awards",
    "games.engines.island.bank_trade": "games.engines.island.rules.bank_trade",
    "games.engines.island.board": "games.engines.island.components.board",
    "games.engines.island.building": "games.engines.island.rules.building",
    "games.engines.island.dev_cards": "games.engines.island.components.dev_cards",
    "games.engines.island.development": "games.engines.island.rules.development",
    "games.engines.island.dice": "games.engines.island.rules.dice",
    "games.engines.island.geometry": "games.engines.island.components.geometry",
    "games.engines.island.placement": "games.engines.island.rules.placement",
    "games.engines.island.player_trade": "games.engines.island.rules.player_trade",
    "games.engines.island.production": "games.engines.island.rules.production",
    "games.engines.island.resources": "games.engines.island.components.resources",
    "games.engines.island.robber": "games.engines.island.rules.robber",
    "games.engines.island.scoring": "games.engines.island.rules.scoring",
    "games.engines.island.turns": "games.engines.island.rules.turns",
    "games.engines.railway.cards": "games.engines.railway.components.cards",
    "games.engines.railway.claiming": "games.engines.railway.rules.claiming",
    "games.engines.railway.drawing": "games.engines.railway.rules.drawing",
    "games.engines.railway.journeys": "games.engines.railway.rules.journeys",
    "games.engines.railway.longest": "games.engines.railway.rules.longest",
    "games.engines.railway.map_board": "games.engines.railway.map.board",
    "games.engines.railway.map_checks": "games.engines.railway.map.checks",
    "games.engines.railway.map_file": "games.engines.railway.map.file",
    "games.engines.railway.moves": "games.engines.railway.rulebook",
    "games.engines.railway.payment": "games.engines.railway.components.payment",
    "games.engines.railway.scoring": "games.engines.railway.rules.scoring",
    "games.engines.railway.set_up": "games.engines.railway.rules.set_up",
    "games.engines.railway.stations": "games.engines.railway.rules.stations",
    "games.engines.railway.supply": "games.engines.railway.rules.supply",
    "games.engines.railway.tickets": "games.engines.railway.rules.tickets",
    "games.engines.railway.track": "games.engines.railway.components.track",
    "games.engines.railway.tunnels": "games.engines.railway.rules.tunnels",
    "games.engines.railway.turns": "games.engines.railway.rules.turns",
    "games.engines.railway.wording": "games.engines.railway.components.wording",
    "games.records.api": "games.records.web.api",
    "games.records.counting": "games.records.keeping.counting",
    "games.records.elo": "games.records.keeping.elo",
    "games.records.history": "games.records.queries.history",
    "games.records.leaderboard": "games.records.queries.leaderboard",
    "games.records.pages": "games.records.web.pages",
    "games.records.paging": "games.records.queries.paging",
    "games.records.ratings": "games.records.keeping.ratings",
    "games.records.recording": "games.records.keeping.recording",
    "games.records.reports": "games.records.web.reports",
    "games.records.stats": "games.records.queries.stats",
    "games.records.upkeep": "games.records.keeping.upkeep",
    "games.records.urls": "games.records.web.urls",
    "games.records.visits": "games.records.web.visits",
    "games.rooms.amending": "games.rooms.store.log",
    "games.rooms.answering": "games.rooms.sockets.answers",
    "games.rooms.attendance": "games.rooms.live.presence",
    "games.rooms.audience": "games.rooms.live.viewers",
    "games.rooms.bot_seats": "games.rooms.live.bot_seats games.rooms.state.setup.pace",
    "games.rooms.codes": "games.rooms.store.rooms",
    "games.rooms.commands": "games.rooms.protocol.commands",
    "games.rooms.consumer": "games.rooms.sockets.consumer",
    "games.rooms.database": "games.rooms.store.database",
    "games.rooms.deadlines": "games.rooms.live.deadlines",
    "games.rooms.describing": "games.rooms.live.description",
    "games.rooms.entries": "games.rooms.state.entries",
    "games.rooms.finishing": "games.rooms.store.finished_games",
    "games.rooms.guests": "games.rooms.rules.guests",
    "games.rooms.handshake": "games.rooms.sockets.handshake",
    "games.rooms.hosting": "games.rooms.rules.controls",
    "games.rooms.housekeeping": "games.rooms.store.housekeeping",
    "games.rooms.hub": "games.rooms.live.hub",
    "games.rooms.journal": "games.rooms.live.changes",
    "games.rooms.judging": "games.rooms.rules.judge",
    "games.rooms.leases": "games.rooms.cluster.leases",
    "games.rooms.live": "games.rooms.live.room",
    "games.rooms.log": "games.rooms.store.log",
    "games.rooms.messages": "games.rooms.protocol.messages",
    "games.rooms.moves": "games.rooms.rules.moves",
    "games.rooms.nudges": "games.rooms.cluster.nudges",
    "games.rooms.opening": "games.rooms.store.rooms",
    "games.rooms.options": "games.rooms.state.setup.options",
    "games.rooms.receipts": "games.rooms.state.receipts",
    "games.rooms.replay": (
        "games.rooms.state.finished.frames games.rooms.state.finished.stored_game"
    ),
    "games.rooms.replica": "games.rooms.state.replica",
    "games.rooms.routing": "games.rooms.sockets.routing",
    "games.rooms.running": "games.rooms.state.playing.running_game",
    "games.rooms.seating": "games.rooms.rules.seating",
    "games.rooms.services": "games.rooms.live.services",
    "games.rooms.survey": "games.rooms.cluster.survey",
    "games.rooms.table": "games.rooms.state.table",
    "railway_rivals.assets": "railway_rivals.web.assets",
    "railway_rivals.client_errors": "railway_rivals.web.client_errors",
    "railway_rivals.environment": "railway_rivals.config.environment",
    "railway_rivals.log_filters": "railway_rivals.config.log_filters",
    "railway_rivals.migrating": "railway_rivals.startup.migrating",
    "railway_rivals.network": "railway_rivals.startup.network",
    "railway_rivals.probes": "railway_rivals.web.probes",
    "railway_rivals.serve": "railway_rivals.startup.serve",
    "railway_rivals.server": "railway_rivals.transport.server",
}


def moved_name(old: str, name: str) -> Any:
    """The `__getattr__` of a module that was split, or whose path is now a package's."""
    if name == "__all__" or not name.startswith("__"):
        homes = [vars(import_module(new)) for new in FORWARDS[old].split()]
        if name == "__all__":
            return [each for home in homes for each in home if not each.startswith("_")]
        for home in homes:
            if name in home:
                return home[name]
    raise AttributeError(f"module {old!r} has no attribute {name!r}")


class _Forwarder(MetaPathFinder, Loader):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname in FORWARDS else None

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__
        match FORWARDS[old].split():
            case [new]:
                # The very same module, so that patching it by either path has the same effect.
                sys.modules[old] = import_module(new)
            case _:
                vars(module)["__getattr__"] = partial(moved_name, old)


# Last, so that it is asked only for what is not on disk.
sys.meta_path.append(_Forwarder())
