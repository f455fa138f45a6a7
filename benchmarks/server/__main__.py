import argparse
import asyncio
import resource

from benchmarks.server.scenarios import SCENARIOS

OPEN_FILES = 16_384


def main() -> None:
    parser = argparse.ArgumentParser("make bench", description="Measure the server, on loopback.")
    parser.add_argument("--only", choices=SCENARIOS, nargs="+", default=list(SCENARIOS))
    parser.add_argument("--rounds", type=int, choices=range(1, 11), default=3)
    options = parser.parse_args()
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, OPEN_FILES), hard))
    for name in options.only:
        print(f"\n## {name}", flush=True)
        asyncio.run(SCENARIOS[name](options.rounds))


if __name__ == "__main__":
    main()
