"""Games played for training, and what each of their choices led to."""

from collections.abc import Sequence

from bots.railway.grandmaster.kernels.compiling import Floats, Ints, entry
from bots.railway.grandmaster.kernels.mind import Choice, Mind, Network
from bots.railway.grandmaster.kernels.moves import play
from bots.railway.grandmaster.kernels.playing import consider
from bots.railway.grandmaster.kernels.records import NONE, OVER, SEATS, SECOND_DRAW, Chart, Game
from bots.railway.grandmaster.kernels.scoring import merit
from bots.railway.grandmaster.kernels.supply import roll


@entry
def practise(
    chart: Chart,
    game: Game,
    mind: Mind,
    learner: Network,
    mimic: Network,
    mimics: int,
    choices: Sequence[Choice],
    first: int,
    merits: Floats,
) -> int:
    """Plays a game, and keeps its choices from `first` on. Gives the place after the last.

    The seats in the mask `mimics` make the mimic's best move. The others pick among the learner's
    by their chances.
    """
    place = first
    while game.phase != OVER and place < len(choices):
        choice, mimicking = choices[place], mimics >> game.turn & 1
        consider(
            chart, game, mind, mimic if mimicking else learner, choice, game.phase == SECOND_DRAW
        )
        if not mimicking:
            choice.chosen, left = 0, roll(game) - choice.score[0]
            while left > 0 and choice.chosen + 1 < choice.options:
                choice.chosen += 1
                left -= choice.score[choice.chosen]
        for seat in range(SEATS):
            choice.latest[seat] = choices[place - 1].latest[seat] if place > first else NONE
        choice.latest[game.turn] = place
        play(chart, game, mind, choice.move[choice.chosen])
        place += 1
    for seat in range(game.seats):
        merits[seat] = merit(chart, game, seat)
    return place


@entry
def look_ahead(returns: Floats, values: Floats, following: Ints, trust: float) -> None:
    """Fills in the TD(λ) returns, from those of each seat's last choice. `following` is the
    place of the same seat's next one."""
    for place in range(len(returns) - 1, -1, -1):
        if following[place] != NONE:
            later = following[place]
            returns[place] = trust * values[later] + (1 - trust) * returns[later]
