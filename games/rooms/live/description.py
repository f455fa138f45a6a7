"""The parts of messages that are about the room and its people, not its game."""

from dataclasses import dataclass
from functools import cached_property

from msgspec import UNSET

from games.rooms.bots import Bots
from games.rooms.live.portraits import portrait
from games.rooms.live.presence import Attendance, bot_name
from games.rooms.protocol import messages
from games.rooms.rules import outlook
from games.rooms.state.replica import Replica
from games.rooms.state.setup.colors import Color, worn
from games.rooms.state.setup.stakes import WHY_UNRATED, Stakes, accounts_of
from games.rooms.state.waits import turn_deadline

WATCHERS_NAMED = 100


@dataclass
class Description:
    """Good until the table, its people or their conduct change."""

    code: str
    replica: Replica
    attendance: Attendance
    bots: Bots

    def room(self) -> messages.Room:
        table, setup = self.replica.table, self.replica.table.setup
        conduct, why = self.replica.conduct, self._stakes.game
        return messages.Room(
            code=self.code,
            game=setup.game,
            visibility=setup.visibility,
            options=setup.options,
            status=table.status,
            game_id=table.game_id,
            host=None if table.host is None else table.seat_of(table.host),
            paused=table.paused,
            seats=[self._seat(index) for index in range(len(table.seats))],
            spectators=len(self._spectators),
            watchers=self._watchers,
            requests=[messages.Face(*self._face(player)) for player in table.requests],
            rated=why is None,
            why_unrated=why and WHY_UNRATED[why],
            binding=bool(why is None and conduct and conduct.stakes and conduct.is_binding),
            may_claim=outlook.claimant(table, conduct) if conduct else None,
            claimed_by=table.claimed_by,
            too_long=table.too_long,
            next_options=table.next_options,
            host_present=table.host in self._present,
            may_admit=table.may_admit,
            may_pause=table.may_pause,
            min_seats=setup.seats[0],
            max_seats=setup.seats[-1],
            practice=table.practice,
            take_backs=table.take_backs,
            arrangement=table.arrangement,
        )

    def chat(self, n: int) -> messages.Chat:
        said, at = self.replica.chat[n]
        return messages.Chat(*self._face(said.player), n, said.text, at)

    def notice(self, n: int) -> messages.Notice:
        player, kind, at, overdue = self.replica.notices[n]
        return messages.Notice(*self._face(player), n, kind, at, overdue or UNSET)

    def has_renamed_history(self) -> bool:
        """Whether anyone in the moves, chat or notices has been relabelled since the last call."""
        replica = self.replica
        relabelled = self.attendance.take_relabelled(replica)
        return bool(relabelled) and not relabelled.isdisjoint(
            [seat.player for seat in replica.table.seats if replica.game]
            + [said.player for said, _ in replica.chat.values()]
            + [notice.player for notice in replica.notices.values()]
        )

    def _seat(self, index: int) -> messages.SeatFace:
        table = self.replica.table
        seat, color = table.seats[index], self._colors[index]
        if seat.player is None:
            name, face = bot_name(seat), portrait(seat.name)
            return messages.SeatFace(None, name, face, True, seat.bot, None, None, color=color)
        return messages.SeatFace(
            *self._face(seat.player),
            connected=seat.holder in self._present,
            bot=self.bots.adviser(table.setup.game) if seat.stand_in else None,
            stand_in=seat.stand_in,
            deadline=turn_deadline(self.replica, index),
            rated=self._stakes.seats[index] is None,
            kick_is_loss=seat.player in self._costly_to_kick,
            idle=seat.idle,
            color=color,
        )

    def _face(self, player: int) -> tuple[int, str, str | None]:
        name = self.attendance.name(player, self.replica)
        return player, name, self.attendance.people[player].avatar

    @cached_property
    def _colors(self) -> list[Color | None]:
        table = self.replica.table
        chosen = [seat.color for seat in table.seats]
        return chosen if table.status == "lobby" else worn(chosen)

    @cached_property
    def _stakes(self) -> Stakes:
        table = self.replica.table
        players = (seat.player for seat in table.seats if seat.player)
        accounts = accounts_of(players, self.attendance.people)
        return outlook.stakes_now(table, self.replica.conduct, accounts)

    @cached_property
    def _costly_to_kick(self) -> set[int]:
        table, conduct = self.replica.table, self.replica.conduct
        return {
            player
            for player in table.people
            if conduct and outlook.kick_is_loss(table, conduct, player, self._present)
        }

    @cached_property
    def _present(self) -> frozenset[int]:
        return self.attendance.present

    @cached_property
    def _spectators(self) -> list[int]:
        access = self.replica.table.access
        return sorted(player for player in self._present if access(player) == "watching")

    @cached_property
    def _watchers(self) -> list[messages.Face]:
        # The latest, since they are the likeliest to need kicking.
        named = [player for player in self._spectators if player > 0]
        return [messages.Face(*self._face(player)) for player in named[-WATCHERS_NAMED:]]
