"""The player, and games played out by it."""

from bots.railway.grandmaster.kernels import claims, context, draws, extras, outlook, tickets
from bots.railway.grandmaster.kernels.budget import set_aside
from bots.railway.grandmaster.kernels.compiling import Floats, entry, kernel
from bots.railway.grandmaster.kernels.mind import MOST_WANTED, Choice, Mind, Network, add_option
from bots.railway.grandmaster.kernels.moves import play
from bots.railway.grandmaster.kernels.network import score_options
from bots.railway.grandmaster.kernels.planning import make_plan
from bots.railway.grandmaster.kernels.records import (
    BLIND,
    DRAW_TICKETS,
    OVER,
    PASS,
    SECOND_DRAW,
    SET_UP,
    TURN,
    Chart,
    Game,
)
from bots.railway.grandmaster.kernels.scoring import merit
from games.engines.railway.rules.tickets import KEPT_AT_SET_UP, KEPT_LATER, OFFERED


@entry
def consider(
    chart: Chart, game: Game, mind: Mind, network: Network, choice: Choice, planned: bool
) -> None:
    """Lists and scores the mover's likeliest moves, and chooses the best. It reads nothing that
    is hidden from the mover. `planned` says that the mind still holds this turn's plan."""
    choice.seat, choice.options, choice.chosen = game.turn, 0, 0
    outlook.count_cards(game, mind)
    if planned:
        set_aside(chart, game, mind)
    else:
        outlook.look_round(chart, game, mind)
        make_plan(chart, game, mind, 0)
        extras.survey(chart, game, mind)
    fastest = draws.set_paces(mind)
    context.describe_own(chart, game, mind, choice, fastest)
    context.describe_rivals(chart, game, mind, choice)
    if game.offers[game.turn]:
        _offer_tickets(chart, game, mind, choice)
    else:
        draws.offer_draws(chart, game, mind, choice, fastest)
    if game.phase == TURN:
        _offer_the_rest(chart, game, mind, choice)
    score_options(network, mind, choice)
    for option in range(choice.options):
        if choice.score[option] > choice.score[choice.chosen]:
            choice.chosen = option


@kernel
def _offer_tickets(chart: Chart, game: Game, mind: Mind, choice: Choice) -> None:
    before = (mind.worth, mind.turns, 1.0 * mind.trains)
    offers = game.offers[game.turn]
    for mask in range(1, 1 << offers):
        kept = 0
        for index in range(offers):
            kept += mask >> index & 1
        if kept >= min(offers, KEPT_AT_SET_UP if game.phase == SET_UP else KEPT_LATER):
            make_plan(chart, game, mind, mask)
            tickets.offer_keeping(chart, game, mind, choice, mask, before)


@kernel
def _offer_the_rest(chart: Chart, game: Game, mind: Mind, choice: Choice) -> None:
    if game.in_bag + game.queued and mind.wants + OFFERED <= MOST_WANTED:
        tickets.describe_prospects(
            chart, game, mind, choice.features[add_option(choice, DRAW_TICKETS, 0, 0, 0)]
        )
    others = choice.options
    claims.offer_stations(chart, game, mind, choice)
    claims.offer_claims(chart, game, mind, choice)
    if choice.options == others and (not others or choice.move[0, 0] > BLIND):
        add_option(choice, PASS, 0, 0, 0)


@entry
def play_out(
    chart: Chart, game: Game, mind: Mind, network: Network, choice: Choice, merits: Floats
) -> int:
    """To the end, with the network in every seat. Gives the number of moves that it took."""
    moves = 0
    while game.phase != OVER:
        consider(chart, game, mind, network, choice, moves > 0 and game.phase == SECOND_DRAW)
        play(chart, game, mind, choice.move[choice.chosen])
        moves += 1
    for seat in range(game.seats):
        merits[seat] = merit(chart, game, seat)
    return moves
