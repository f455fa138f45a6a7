"""Plays games between bots, fits one game's win chances to them, and writes its weights.json."""

import argparse
from functools import partial
from pathlib import Path

from bots.coach.fitting.descent import Recipe, fit
from bots.coach.fitting.examples import examples_from
from bots.coach.fitting.library import Library
from bots.coach.fitting.tables import varied_game
from bots.coach.subject import has_subject, subject_of
from games.engines.catalog import engines


def main() -> None:
    parser = argparse.ArgumentParser("python -m bots.coach.fitting", description=__doc__)
    parser.add_argument("game", choices=[*filter(has_subject, engines())])
    parser.add_argument("folder", type=Path, help="keeps the games, for the next run to use again")
    parser.add_argument("--games", type=int, default=1200)
    parser.add_argument("--to", type=Path, help="a file to write in place of the game's own")
    chosen = parser.parse_args()
    if chosen.games < 1:
        parser.error("--games must be at least 1")
    library = Library(chosen.folder / f"{chosen.game}-fitting.jsonl", chosen.game)
    library.fill(chosen.games, partial(varied_game, chosen.game))
    examples = examples_from(library.games(chosen.games))
    fit(examples, Recipe()).save(chosen.to or subject_of(chosen.game).weights, examples.names)


if __name__ == "__main__":
    main()
