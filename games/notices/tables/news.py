"""Each kind of news from a room, and its words."""

from accounts.models import Player
from accounts.words import Message, all_of, say, say_count
from games.notices.news import Later, Markup, News, Post, Push, Seen
from games.notices.tables.attention import is_at_table
from games.notices.tables.facts import Scene, places_in, scene_of, waits_for
from games.rooms.cluster import uptime
from games.rooms.state.setup.options import DAY
from games.rooms.state.waits import Wait, Why
from games.rooms.store.waits import waits_in

HOUR = 60 * 60
# A host can cut the timer to a day at any time, and this still leaves its reminder punctual.
LOOK_AGAIN_SECONDS = 18 * HOUR


class RoomNews(News, frozen=True):
    room: int

    def _push(self, player: Player, title: Message, *, urgent: bool = False) -> Push | Seen:
        if is_at_table(player, self.room):
            return Seen()
        scene = scene_of(self.room)
        return Push(title, scene.caption(player), self._path(scene), urgent, len(waits_for(player)))

    def _path(self, scene: Scene) -> str:
        return scene.path

    def _wait_for(self, player: int) -> Wait | None:
        waits = waits_in([self.room]).get(self.room, [])
        return next((wait for wait in waits if wait.player == player), None)


class WebhookSet(RoomNews, frozen=True):
    def for_channel(self, now: float) -> Post:
        scene = scene_of(self.room)
        line = say(
            "notice.webhook_set",
            "Turns and results from room {code} will be posted here.",
            code=scene.code,
        )
        return Post([line], scene.path)


class TableFull(RoomNews, frozen=True):
    def for_device(self, player: Player, now: float) -> Push | Seen | None:
        if scene_of(self.room).status != "lobby":
            return None
        return self._push(
            player, say("notice.table_full", "Your table is full, and ready to start")
        )


class Start(RoomNews, frozen=True):
    def for_device(self, player: Player, now: float) -> Push | Seen | None:
        # Someone whom it waits for is told of their turn instead.
        if scene_of(self.room).status != "playing" or self.room in waits_for(player):
            return None
        return self._push(player, say("notice.start", "Your game has started"))

    def for_channel(self, now: float) -> Post:
        scene = scene_of(self.room)
        line = say(
            "notice.start_post",
            "{game} has started in room {code}.",
            game=scene.title,
            code=scene.code,
        )
        return Post([line], scene.path)


class Turn(RoomNews, frozen=True):
    player: int
    why: Why
    first: bool = False
    """The game began with it."""

    def for_device(self, player: Player, now: float) -> Push | Seen | None:
        return self._push(player, self._title(), urgent=True) if self._wait() else None

    def for_channel(self, now: float) -> Post | None:
        if (wait := self._wait()) is None or wait.why == "asked":
            return None
        scene = scene_of(self.room)
        player = Player.objects.select_related("merged_into").get(pk=self.player).current
        only_if_away = scene.timer < DAY or self.why == "again"
        if only_if_away and is_at_table(player, self.room):
            return None
        name = Markup(f"<@{player.discord_id}>") if player.signed_in else player.name
        lines = [
            say(
                "notice.turn_post",
                "{name}, it's your move in {game}, room {code}.",
                name=name,
                game=scene.title,
                code=scene.code,
            )
        ]
        if wait.deadline:
            when = Markup(f"<t:{int(wait.deadline)}:R>")
            # Translators: Discord fills in a phrase such as "in 2 days", or later "2 days ago".
            lines.append(say("notice.deadline_post", "Deadline: {when}", when=when))
        return Post(lines, scene.path, player.discord_id)

    def _wait(self) -> Wait | None:
        wait = self._wait_for(self.player)
        return wait if wait and kind_of(wait.why) == kind_of(self.why) else None

    def _title(self) -> Message:
        if self.first:
            return say("notice.first_turn", "Your game has started, and it's your turn")
        return {
            "turn": say("notice.turn", "Your turn"),
            "again": say("notice.again", "Your turn can go on"),
            "needed": say("notice.needed", "The table is waiting for you"),
            "asked": say("notice.asked", "You have an offer"),
        }[self.why]


class DeadlineNear(RoomNews, frozen=True):
    player: int

    def for_device(self, player: Player, now: float) -> Push | Later | Seen | None:
        if uptime.is_behind(now):
            return Later(now + uptime.BEAT_SECONDS, now + DAY)
        wait, timer = self._wait_for(self.player), scene_of(self.room).timer
        if not wait or not wait.deadline or wait.why == "asked" or timer < DAY:
            return None
        if (at := reminder_time(wait.deadline, timer, now)) > now:
            return Later(at, wait.deadline)
        hours = max(round((wait.deadline - now) / HOUR), 1)
        title = say_count(
            "notice.deadline",
            "About {count} hour left to move",
            "About {count} hours left to move",
            hours,
        )
        return self._push(player, title, urgent=True)


class Result(RoomNews, frozen=True):
    game: str

    def for_device(self, player: Player, now: float) -> Push | Seen:
        winners = [each for each in places_in(self.game) if each.place == 1]
        if any(each.player == player.pk for each in winners):
            return self._push(player, say("notice.you_won", "You won!"))
        title = say_count(
            "notice.they_won",
            "Game over: {names} wins",
            "Game over: {names} share the win",
            len(winners),
            names=all_of([each.name for each in winners]),
        )
        return self._push(player, title)

    def for_channel(self, now: float) -> Post | None:
        # Other tables may still be playing its deal.
        if (scene := scene_of(self.room)).shares_deal:
            return None
        lines = [standing_line(each.place, each.name, each.score) for each in places_in(self.game)]
        heading = say("notice.result_post", "The game in room {code} is over.", code=scene.code)
        return Post([heading, *lines], self._path(scene))

    def _path(self, scene: Scene) -> str:
        return scene.path if scene.status != "closed" else f"/games/{self.game}/"


def kind_of(why: Why) -> Why:
    """A turn that goes on after a wait is still the one turn."""
    return "turn" if why == "again" else why


def reminder_time(deadline: float, timer: float, now: float) -> float:
    return min(deadline - min(timer / 4, DAY), now + LOOK_AGAIN_SECONDS)


def standing_line(place: int, name: Message | str, points: int) -> Message:
    return say_count(
        "notice.standing",
        "#{place} {name}, {count} point",
        "#{place} {name}, {count} points",
        points,
        place=place,
        name=name,
    )
