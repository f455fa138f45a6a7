import importlib
import random
from dataclasses import dataclass
from functools import cache
from types import ModuleType

from filelock import FileLock

from bots.compiled.cache import folder
from games.engines.sight import Decision, Sight


@dataclass(frozen=True)
class Compiled:
    """A strategy whose module needs numba, and is imported only where it is first asked to think.

    The module has `decide(sight, rng)`, and `warm_up()`, which compiles all that `decide` can run.
    """

    module: str

    def load(self) -> None:
        """This takes many seconds the first time, and about one from the cache."""
        _warm(self.module)

    def __call__(self, sight: Sight, rng: random.Random) -> Decision:
        decision: Decision = _warm(self.module).decide(sight, rng)
        return decision


@cache
def _warm(name: str) -> ModuleType:
    # Of processes that start together, one compiles and the others read what it wrote.
    with FileLock(folder() / f"{name}.lock"):
        module = importlib.import_module(name)
        module.warm_up()
    return module
