"""Train cards in a player's words.

Each colour has messages of its own, since in other languages it changes with the words around it.
"""

from collections.abc import Callable, Mapping

from accounts.words import Message, say, say_count

COLOR_NAMES: Mapping[str, Message] = {
    # Translators: These eight end the sentence "the card was {color}".
    "red": say("railway.red", "red"),
    "orange": say("railway.orange", "orange"),
    "yellow": say("railway.yellow", "yellow"),
    "green": say("railway.green", "green"),
    "blue": say("railway.blue", "blue"),
    "purple": say("railway.purple", "purple"),
    "black": say("railway.black", "black"),
    "white": say("railway.white", "white"),
}
CARDS_OF: Mapping[str, Message] = {
    "red": say("railway.red_cards", "red cards"),
    "orange": say("railway.orange_cards", "orange cards"),
    "yellow": say("railway.yellow_cards", "yellow cards"),
    "green": say("railway.green_cards", "green cards"),
    "blue": say("railway.blue_cards", "blue cards"),
    "purple": say("railway.purple_cards", "purple cards"),
    "black": say("railway.black_cards", "black cards"),
    "white": say("railway.white_cards", "white cards"),
}
MORE: Mapping[str, Callable[[int], Message]] = {
    "red": lambda n: say_count(
        "railway.more_red", "{count} more red card", "{count} more red cards", n
    ),
    "orange": lambda n: say_count(
        "railway.more_orange", "{count} more orange card", "{count} more orange cards", n
    ),
    "yellow": lambda n: say_count(
        "railway.more_yellow", "{count} more yellow card", "{count} more yellow cards", n
    ),
    "green": lambda n: say_count(
        "railway.more_green", "{count} more green card", "{count} more green cards", n
    ),
    "blue": lambda n: say_count(
        "railway.more_blue", "{count} more blue card", "{count} more blue cards", n
    ),
    "purple": lambda n: say_count(
        "railway.more_purple", "{count} more purple card", "{count} more purple cards", n
    ),
    "black": lambda n: say_count(
        "railway.more_black", "{count} more black card", "{count} more black cards", n
    ),
    "white": lambda n: say_count(
        "railway.more_white", "{count} more white card", "{count} more white cards", n
    ),
    "wild": lambda n: say_count("railway.more_wild", "{count} more wild", "{count} more wilds", n),
}
