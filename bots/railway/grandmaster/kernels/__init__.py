"""The compiled part: a second copy of the rules, and a player fast enough to learn from play."""

from bots.compiled import keep_compiled

keep_compiled(__name__)
