"""What of a text or a page is still in English."""

import re
from html.parser import HTMLParser

READ_ALOUD = {"alt", "aria-label", "placeholder", "title"}
PREVIEWS = {"description", "og:description", "og:image:alt", "og:site_name", "og:title"}


def english_in(text):
    """The pseudo-language has no plain letters, so any that are left are a parameter's or bare."""
    return set(re.findall(r"[A-Za-z]+", text))


def bare_words(html):
    reader = _Reader()
    reader.feed(html)
    return english_in(" ".join(reader.texts))


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts = []

    def handle_starttag(self, tag, attrs):
        named = dict(attrs)
        self.texts += [named[name] for name in READ_ALOUD & named.keys()]
        if tag == "meta" and PREVIEWS & {named.get("name"), named.get("property")}:
            self.texts.append(named["content"])

    def handle_data(self, data):
        if self.cdata_elem != "script":
            self.texts.append(data)
