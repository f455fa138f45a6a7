"""What a room refuses because of who someone is on the site.

With PUBLIC_ROOMS_NEED_SIGN_IN, guests may watch public rooms but not sit or speak in them.
"""

from collections.abc import Iterable, Mapping, Sequence

from django.conf import settings

from accounts.identity import Person
from accounts.refusals import Refusal
from accounts.words import Message, say
from games.rooms.state import entries
from games.rooms.state.entries import Entry
from games.rooms.state.setup.options import Visibility
from games.rooms.state.table import Table


def refuse_guests(visibility: Visibility, people: Iterable[Person], message: Message) -> None:
    limited = settings.PUBLIC_ROOMS_NEED_SIGN_IN and visibility == "public"
    if limited and not all(person.signed_in for person in people):
        raise Refusal("forbidden", message)


def refuse_guests_entries(
    table: Table, made: Sequence[Entry], people: Mapping[int, Person]
) -> None:
    match made:
        case [entries.Joined(player) | entries.Admitted(player)] if (
            player in people and people[player].banned
        ):
            raise Refusal(
                "illegal", say("room.they_are_banned", "They have been banned from this site.")
            )
        case [entries.Joined(player) | entries.Said(player)] if player in people:
            message = say(
                "room.sign_in_to_play", "Sign in with Discord to play or chat in a public room."
            )
            refuse_guests(table.setup.visibility, [people[player]], message)
        case [*_, entries.Configured(setup)] if setup.visibility != table.setup.visibility:
            present = [people[each] for each in (*table.people, table.host) if each is not None]
            message = say(
                "room.guests_at_table",
                "A room can be public only if everyone at its table has signed in.",
            )
            refuse_guests(setup.visibility, present, message)
