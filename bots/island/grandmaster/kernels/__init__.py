"""What numba compiles: a second copy of the rules, the value network, and the search."""

from bots.compiled import keep_compiled

keep_compiled(__name__)
