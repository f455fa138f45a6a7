"""Rooms' four-letter codes."""

import re
import secrets

# No vowels, so no code is a word in any language; and none of the letters that are taken for
# digits or for each other: I, L and O, or V beside U.
LETTERS = "BCDFGHJKMNPQRSTWXZ"
LENGTH = 4
# Rude words and slurs can still be read with their vowels left out.
RUDE = re.compile(
    "BCH|BTCH|CCK|CNT|CRP|DCK|DMN|FCK|FGG|FGT|FK|FTS|GFY|JZZ|KKK|KNT|KYS|NGG|NGR|NZ|PHK|PNS|PRCK"
    "|PRN|PSS|RTRD|SHT|SPC|STF|SX|TTS|TWT|WHR|WNK|WTF|XXX|BDSM"
)


def random_code() -> str:
    while RUDE.search(code := "".join(secrets.choice(LETTERS) for _ in range(LENGTH))):
        pass
    return code


def read_code(typed: str) -> str | None:
    """Spaces, brackets and punctuation come along when a code is pasted from a chat."""
    code = "".join(filter(str.isalnum, typed)).upper()
    return code if len(code) == LENGTH and code.isascii() and code.isalpha() else None
