"""Sits down and plays in a `RemoteBrowser`, knowing as little of the table as it can."""

import re

from tests.browser.hands import POINT_ON
from tests.harness.environment import eventually
from tests.harness.positions import prepare

RESULTS = "dialog.results[open]"

_POST = """async (path, body) => {
  const headers = {
    "Content-Type": "application/json",
    "X-CSRFToken": document.querySelector("meta[name=csrf-token]").content,
  };
  return (await fetch(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}"""

_NEXT_PRESS = f"""(selectors) => {{
  if (document.querySelector("{RESULTS}")) return "over";
  if (!document.querySelector(".table.is-my-turn")) return null;
  const usable = selectors
    .flatMap((selector) => [...document.querySelectorAll(selector)])
    .filter((node) => !node.matches("[aria-disabled=true]"));
  for (const node of usable) {{
    const point = ({POINT_ON})(node)?.map(Math.round);
    if (point && node.contains(document.elementFromPoint(...point))) return point;
  }}
}}"""

_COLOURS = """(theme, selector, names) => {
  document.documentElement.dataset.theme = theme;
  const node = document.querySelector(selector);
  const style = getComputedStyle(node);
  return node.getBoundingClientRect().width > 0 && names.map((name) => style[name]);
}"""


def open_room(tab, server, game, bots=1, **fields):
    """As Ada, with beginners. Gives the room's code."""
    tab.goto(server.url)
    tab.evaluate(_POST, "/api/me", {"name": "Ada"})
    room = {"game": game, "bots": ["beginner"] * bots, **fields}
    return tab.evaluate(_POST, "/api/rooms", room)["code"]


def sit_down(tab, server, code, until):
    """Gives the game as it was prepared."""
    game = prepare(server, code, until)
    tab.goto(f"{server.url}/r/{code}")
    tab.wait_for(".table.is-my-turn")
    return game


def play_to_the_results(tab, *selectors):
    """Clicks the first of these that can be used, over and over. The table ignores a press on what
    has only just appeared, so no single one is counted on."""

    def over():
        point = tab.evaluate(_NEXT_PRESS, selectors)
        if isinstance(point, list):
            tab.click(*point)
        return point == "over"

    # Slower than a double click.
    eventually(over, "the results", pause=0.6)


def colours(tab, selector, *names):
    """These properties of something that is drawn, in the light theme and then in the dark."""
    found = [tab.evaluate(_COLOURS, theme, selector, names) for theme in ("light", "dark")]
    assert all(found), f"{selector} takes up no room."
    return found


def contrast(one, other):
    """WCAG's ratio. Both colours must be opaque."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour):
    opaque = re.fullmatch(r"rgb\((\d+), (\d+), (\d+)\)", colour)
    assert opaque, f"{colour} is not an opaque colour."
    parts = (int(part) / 255 for part in opaque.groups())
    red, green, blue = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
