"""What the records' routes and pages both read from a request."""

from django.http import HttpRequest

from accounts import identity, limits
from accounts.identity import ids_of
from accounts.models import Player
from accounts.refusals import Refusal
from accounts.web.addresses import request_address
from accounts.words import say
from games.engines.catalog import engine_for
from games.engines.contract import Malformed
from games.models import Rating, Record, Room
from games.records.keeping.recording import record_of, record_pending
from games.records.queries import history
from games.rooms.store.deals import refuse_peeking


def reader(request: HttpRequest) -> Player | None:
    """Whoever is asking. They find every game that has finished by now already recorded."""
    player = identity.visitor(request)
    limits.spend_visit(limits.RECORDS, player, request_address(request))
    record_pending()
    return player


def chosen_game(request: HttpRequest, default: str = "") -> str:
    key = request.GET.get("game") or default
    try:
        return key and engine_for(key).key
    except Malformed as error:
        raise Refusal("malformed", error.words) from error


def shown_record(game_id: str, viewer: Player | None) -> Record:
    """The one place that decides who may look into a game: its replay, its review, or a practice
    game from it. Once it has finished, that is anyone who has its id, unless others may
    still play its deal."""
    record = record_of(game_id)
    if room := Room.objects.filter(games=game_id, deal__isnull=False).first():
        refuse_peeking(room, viewer)
    return record


def shown_player(player_id: int, viewer: Player | None) -> Player:
    """Ids run in order, so someone who has only played in private is not shown to strangers."""
    found = Player.objects.select_related("merged_into").filter(pk=player_id, erased=False).first()
    if found and (player := found.current) == viewer:
        return player
    if found and (
        Rating.objects.filter(player=player).exists()
        or history.games_of(player.ids(), ids_of(viewer)).exists()
    ):
        return player
    raise Refusal("not_found", say("records.no_such_player", "There is no such player."))
