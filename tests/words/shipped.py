"""The catalogs that come with the site."""

import re
from functools import cache

from babel.messages.pofile import read_po

from tests.harness.environment import REPOSITORY

LOCALE = REPOSITORY / "railway_rivals" / "locale"
SHIPPED = sorted({"de", "es", "fr"} | {each.parent.name for each in LOCALE.glob("*/LC_MESSAGES")})


@cache
def shipped(language, domain):
    with (LOCALE / language / "LC_MESSAGES" / f"{domain}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def placeholders_in(path):
    header = path.read_text(encoding="utf-8").strip().partition("\n\n")[0]
    return re.findall("VERSION|EMAIL|FULL NAME|YEAR|LANGUAGE|LL@", header)
