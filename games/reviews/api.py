"""`GET /api/games/ID/review`, which asks for a review the first time, and then says how it is."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from accounts import identity, limits
from accounts.models import Player
from accounts.refusals import Refusal
from accounts.web.addresses import request_address
from accounts.web.api import api, json_response
from accounts.words import say
from games.models import Record, Review
from games.records.queries import history
from games.records.web.visits import shown_record
from games.reviews import lanes, queue
from games.reviews.queue import Stage
from games.reviews.stages import unpack_graph, unpack_seats
from games.reviews.wording import worded

GRAPH_SHARE = 0.1
JUDGING_SHARE = 0.89


@api("GET")
def review(request: HttpRequest, game_id: str) -> HttpResponse:
    viewer, address = identity.visitor(request), request_address(request)
    limits.spend_visit(limits.REVIEW_VISITS, viewer, address)
    record = shown_record(game_id, viewer)
    found = _asked_for(record, viewer, address)
    if found.stage == Stage.MOVES_LOST:
        why = say(
            "review.moves_lost", "This game's moves were not kept, so the coach can't review it."
        )
        raise Refusal("not_found", why)
    if found.stage == Stage.FAILED:
        why = say("review.failed", "The coach could not finish this review. Try again in a minute.")
        raise Refusal("unavailable", why)
    if found.stage == Stage.DONE:
        return json_response(_findings(found, record))
    lanes.wake()
    progress = GRAPH_SHARE + JUDGING_SHARE * found.judged if found.graph else 0
    ahead = queue.waiting().filter(asked_at__lt=found.asked_at).count()
    so_far = {"progress": round(progress, 2), "ahead": ahead}
    return json_response(so_far | _findings(found, record), status=202)


def _asked_for(record: Record, viewer: Player | None, address: str) -> Review:
    if (version := lanes.site_coach().version(record.game)) is None:
        raise Refusal("not_found", say("review.no_coach", "The coach doesn't know this game."))
    found = Review.objects.filter(pk=record.source_id).first()
    if found and not queue.needs_asking(found, version):
        return found
    queue.refuse_if_full()
    asker = viewer.pk if viewer else address
    # One who is over their own limit uses up none of their network's.
    limits.REVIEWS.check(asker)
    limits.NETWORK_REVIEWS.spend(address)
    limits.REVIEWS.spend(asker)
    queue.ask(record.source_id, version, found)
    return Review.objects.get(pk=record.source_id)


def _findings(found: Review, record: Record) -> dict[str, Any]:
    if found.graph is None:
        return {}
    names = [seat["name"] for seat in history.describe([record])[0]["seats"]]
    graph = unpack_graph(found.graph)
    findings = {"version": found.version, "chances": graph.chances}
    findings["turning_points"] = worded(graph.turning_points, names)
    if found.seats:
        findings["seats"] = worded(unpack_seats(found.seats), names)
    return findings
