"""Resources in a player's words, in the order of `RESOURCES`.

Each has messages of its own, since in other languages a noun changes the words around it.
"""

from collections.abc import Callable, Sequence

from accounts.words import Message, all_of, say, say_count

Counted = Sequence[Callable[[int], Message]]

SOME: Counted = (
    lambda n: say_count("island.some_wood", "{count} wood", "{count} wood", n),
    lambda n: say_count("island.some_brick", "{count} brick", "{count} brick", n),
    lambda n: say_count("island.some_wool", "{count} wool", "{count} wool", n),
    lambda n: say_count("island.some_grain", "{count} grain", "{count} grain", n),
    lambda n: say_count("island.some_ore", "{count} ore", "{count} ore", n),
)
MORE: Counted = (
    lambda n: say_count("island.more_wood", "{count} more wood", "{count} more wood", n),
    lambda n: say_count("island.more_brick", "{count} more brick", "{count} more brick", n),
    lambda n: say_count("island.more_wool", "{count} more wool", "{count} more wool", n),
    lambda n: say_count("island.more_grain", "{count} more grain", "{count} more grain", n),
    lambda n: say_count("island.more_ore", "{count} more ore", "{count} more ore", n),
)
BANK_HAS_NO = (
    say("island.bank_has_no_wood", "The bank has no wood left."),
    say("island.bank_has_no_brick", "The bank has no brick left."),
    say("island.bank_has_no_wool", "The bank has no wool left."),
    say("island.bank_has_no_grain", "The bank has no grain left."),
    say("island.bank_has_no_ore", "The bank has no ore left."),
)


def still_needed(counts: Sequence[int]) -> Message | str:
    """
    >>> print(still_needed([1, 1, 0, 0, 2]))
    1 more wood, 1 more brick and 2 more ore
    """
    return all_of([MORE[kind](count) for kind, count in enumerate(counts) if count])
