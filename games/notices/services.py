"""The only places that the site sends to. Every address is a user's, so each is checked when it is
given, and again before each use."""

import re
from collections.abc import Mapping

DISCORD = "discord"
LONGEST_ADDRESS = 2000

# Whole addresses are matched, never parsed, so no two parsers can disagree about the host.
_REST = r"/[\w.~%:/?=&+-]+"
KNOWN = {
    "apple": rf"https://([a-z0-9-]+\.)+push\.apple\.com{_REST}",
    "google": rf"https://(fcm\.googleapis\.com|jmt17\.google\.com){_REST}",
    "microsoft": rf"https://[a-z0-9-]+\.notify\.windows\.com{_REST}",
    "mozilla": rf"https://updates\.push\.services\.mozilla\.com{_REST}",
    DISCORD: (
        r"https://(canary\.|ptb\.)?discord(app)?\.com/api(/v\d{1,2})?"
        r"/webhooks/\d{1,20}/[\w-]{1,200}(\?thread_id=\d{1,20})?"
    ),
}


def service_at(address: str, services: Mapping[str, str]) -> str | None:
    if len(address) <= LONGEST_ADDRESS:
        for name, pattern in services.items():
            if re.fullmatch(pattern, address, re.ASCII):
                return name
    return None
