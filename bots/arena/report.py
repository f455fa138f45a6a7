"""A match's totals, for people and for programs."""

import json
from collections.abc import Mapping

from rich import box
from rich.console import Group
from rich.table import Column, Table

from bots.arena.tally import Tally, interval


def as_json(tally: Tally) -> str:
    bots = [
        {
            "level": bot.level,
            "wins": bot.wins,
            "mean_score": round(bot.per_game(bot.points), 3),
            "mean_ms": round(bot.mean_ms, 3),
            "max_ms": round(bot.max_ms, 3),
        }
        for bot in tally.bots
    ]
    totals = {"games": tally.games, "unfinished": tally.unfinished, "moves": tally.moves}
    return json.dumps({**totals, "seconds": round(tally.seconds, 3), "bots": bots})


def as_tables(tally: Tally, stat_labels: Mapping[str, str]) -> Group:
    wins = table_of("Bot", "Wins", "95% interval", "Mean score", "Mean ms", "Worst ms")
    for bot in tally.bots:
        low, high = interval(bot.wins, tally.games)
        wins.add_row(
            bot.level,
            f"{bot.wins / tally.games:.1%}",
            f"{low:.1%} to {high:.1%}",
            f"{bot.per_game(bot.points):.1f}",
            f"{bot.mean_ms:.2f}",
            f"{bot.max_ms:.1f}",
        )

    stats = table_of("In a mean game", *(bot.level for bot in tally.bots))
    for key, label in stat_labels.items():
        stats.add_row(label, *(f"{bot.per_game(bot.stats[key]):.2f}" for bot in tally.bots))

    rounds = tally.turns / tally.games / len(tally.bots)
    summary = (
        f"{tally.games:,} games of {rounds:.1f} rounds on average, {tally.unfinished} unfinished; "
        f"{tally.moves:,} moves in {tally.seconds:.1f} s"
    )
    return Group(wins, stats, summary)


def table_of(names: str, *figures: str) -> Table:
    return Table(names, *(Column(name, justify="right") for name in figures), box=box.SIMPLE)
