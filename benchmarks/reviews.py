"""How long a review takes on a real server, for each finished game of the first release's data.

python -m benchmarks.reviews
"""

import argparse
import os
import re
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import django

GRAPH_SECONDS = 5
CPU_SECONDS = 30


def main() -> None:
    argparse.ArgumentParser("python -m benchmarks.reviews", description=__doc__).parse_args()
    # The fixtures' module needs Django, and these settings touch no real data.
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.fixtures.opening import FIRST_RELEASE, read, site_from

    finished = read(FIRST_RELEASE / "expected.json.gz")["finished"]
    print("| Game | Moves | Graph, s | Whole review, s | CPU, s |\n|---|---|---|---|---|")
    missed = False
    with TemporaryDirectory() as folder:
        server = site_from(FIRST_RELEASE, Path(folder))
        try:
            server.start()
            for name, game_id in finished.items():
                moves, graph, whole = _time(server, game_id)
                cpu = sum(map(float, re.findall(rf"{game_id}: its \w+ took (\S+) s", server.log)))
                print(f"| {name} | {moves} | {graph:.1f} | {whole:.1f} | {cpu:.1f} |", flush=True)
                missed |= graph > GRAPH_SECONDS or cpu > CPU_SECONDS
        finally:
            server.stop()
    sys.exit(missed)


def _time(server: Any, game_id: str) -> tuple[int, float, float]:
    began, graph = time.monotonic(), 0.0
    while True:
        answer = server.http.get(f"/api/games/{game_id}/review").raise_for_status()
        taken = time.monotonic() - began
        if chances := answer.json().get("chances"):
            graph = graph or taken
        if answer.status_code == 200:
            return len(chances) - 1, graph, taken
        time.sleep(0.25)


if __name__ == "__main__":
    main()
