"""What a notice may say of a room: only what anyone at its table can see."""

import msgspec
from django.urls import reverse

from accounts import identity
from accounts.identity import Person
from accounts.models import Player
from accounts.words import Message, all_of, as_message, say
from games.engines.catalog import engine_for
from games.models import Game, Room
from games.rooms.live.presence import bot_name
from games.rooms.state.entries import Seat
from games.rooms.state.waits import Wait
from games.rooms.store.rooms import seats_of
from games.rooms.store.waits import waits_at


class Scene(msgspec.Struct, frozen=True):
    code: str
    title: Message
    status: str
    timer: int
    shares_deal: bool
    people: list[Person]

    @property
    def path(self) -> str:
        return reverse("room", args=[self.code])

    def caption(self, reader: Player) -> Message:
        """Which of their games it is."""
        if not (others := [name_of(each) for each in self.people if each.id != reader.pk]):
            return say("notice.room", "{game}, room {code}", game=self.title, code=self.code)
        return say(
            "notice.room_with",
            "{game} with {names}, room {code}",
            game=self.title,
            names=all_of(others),
            code=self.code,
        )


class Place(msgspec.Struct, frozen=True):
    place: int
    score: int
    player: int | None
    name: Message | str


def name_of(person: Person) -> Message | str:
    """A deleted player's is the site's own words, and so is translated."""
    return as_message(person.name) if person.erased else person.name


def scene_of(room_id: int) -> Scene:
    room = Room.objects.get(pk=room_id)
    seats = room.seats.select_related("player__merged_into")
    return Scene(
        room.code or room.former_code or "",
        as_message(engine_for(room.game).title),
        room.status,
        room.options.get("turn_timer", 0),
        room.deal_id is not None,
        [Person.of(seat.player) for seat in seats if seat.player],
    )


def places_in(game_id: str) -> list[Place]:
    """The winners first."""
    stored, result = Game.objects.values_list("seats", "result").get(pk=game_id)
    seats = msgspec.convert(stored, list[Seat])
    people = identity.people(seat.player for seat in seats if seat.player)

    def who(seat: Seat) -> tuple[int | None, Message | str]:
        if seat.player is None:
            return None, bot_name(seat)
        person = people[seat.player]
        return person.id, name_of(person)

    places = [Place(each["place"], each["score"], *who(seats[each["seat"]])) for each in result]
    return sorted(places, key=lambda each: each.place)


def waits_for(player: Player) -> dict[int, Wait]:
    """By room."""
    return waits_at(list(seats_of(player).values_list("room", "player")))
