"""Plays Island Rivals from what the page shows, through its real controls."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.access import LANDSCAPE
from tests.browser.hands import Mouse
from tests.browser.steps import expect_history

# What a player sees of their choices, or null while it is somebody else's move.
_CHOICES = """(since) => {
  const table = document.querySelector(".table");
  if (document.querySelector("dialog.results")) return { over: true };
  if (!table?.matches(".is-my-turn") || Number(table.dataset.seq) <= since) return null;
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    seq: Number(table.dataset.seq),
    dialog: document.querySelector("dialog[open] h2")?.textContent ?? "",
    targets: all("[data-key^=target-]").map((it) => [it.dataset.key.slice(7), it.textContent]),
    controls: all(".table button[data-key]:not([aria-disabled=true])").map((it) => it.dataset.key),
    piles: all("[data-pile] .card-badge").map((badge) => Number(badge.textContent)),
  };
}"""

SURE_BANK_TRADE = 4


class Player:
    def __init__(self, page, hands=Mouse):
        self.page = page
        self.hands = hands(page)
        self.dialog = page.locator("dialog[open]")
        self.status = page.locator(".status")
        self.log = page.locator(".log-line")
        self.toasts = page.locator(".toasts")
        self.tray = page.locator(".island-tray")
        page.locator(".island-board").wait_for()

    @property
    def code(self):
        return self.page.url.rstrip("/").rsplit("/", 1)[1]

    def control(self, key):
        return self.page.locator(f'[data-key="{key}"]')

    def press(self, *keys):
        for key in keys:
            self.hands.press(self.control(key))

    def answer(self, name):
        self.hands.press(self.dialog.get_by_role("button", name=name).last)

    def offer(self, give, get):
        self.press(f"give-{give}", f"get-{get}", "send")
        expect(self.tray).to_contain_text("You offer")

    def plate(self, seat):
        return self.page.locator(f'.plate[data-seat="{seat}"]')

    def targets(self, kind):
        """The keys of the lit places of one kind."""
        lit = self.page.locator(f'[data-target^="{kind}-"]')
        return lit.evaluate_all("(all) => all.map((node) => node.dataset.target)")

    def hand(self):
        piles = self.page.locator("[data-pile] .visually-hidden").all_text_contents()
        return Counter({kind: int(count) for count, kind in map(str.split, piles)})

    def expect_hand(self, cards):
        piles = self.page.locator("[data-pile] .visually-hidden")
        kinds = ("wood", "brick", "wool", "grain", "ore")
        expect(piles).to_have_text([f"{cards[kind]} {kind}" for kind in kinds])

    def expect_line(self, text):
        """A new line. The log may hold the same words from earlier, but only news is announced."""
        expect(self.page.locator(".announcer")).to_contain_text(text)
        expect(self.log.filter(has_text=text).last).to_be_attached()

    def play_to_the_end(self, turn_phone_after=None):
        """Gives the kinds of move made."""
        made, since = [], -1
        while True:
            seen = self.page.wait_for_function(_CHOICES, arg=since).json_value()
            if seen.get("over"):
                return made
            if len(made) == turn_phone_after:
                self.page.set_viewport_size(LANDSCAPE)
                self.page.locator(".region-supply [data-pile]").first.wait_for()
            made.append(self._move(seen))
            since = seen["seq"]

    def _move(self, seen):
        controls, lit = seen["controls"], dict(seen["targets"])
        if seen["dialog"].startswith("Discard"):
            self.press("Choose for me", "discard")
            self._until_closed("Discard")
            return "discard"
        for kind in ("robber", "city", "settlement", "buy", "road"):
            if keys := [key for key in lit if key.startswith(kind)]:
                self._place(max(keys, key=lambda key: _appeal(lit[key])), lit)
                return kind
        if refusals := [key for key in controls if re.fullmatch(r"decline-\d+", key)]:
            self.press(refusals[0])
            return "decline"
        if "Roll" in controls:
            self.press("Roll")
            return "roll"
        if max(seen["piles"]) >= SURE_BANK_TRADE and self._trade():
            return "trade"
        self.press("End turn")
        return "end"

    def _place(self, key, labels):
        self.hands.choose(key)
        if re.search(" and rob .* or ", labels[key]):
            self.answer("Rob")
            self._until_closed("Steal a card")

    def _trade(self):
        """Swaps the tallest pile for a card that is missing, if the bank has one."""
        hand = self.hand()
        in_bank = self.page.locator(".island-bank li b").all_text_contents()
        stocked = [kind for count, kind in map(str.split, in_bank) if int(count)]
        missing = [kind for kind in stocked if not hand[kind]]
        if missing:
            tallest = hand.most_common(1)[0][0]
            self.press(f"give-{tallest}", f"get-{missing[0]}", "bank")
            self.tray.wait_for(state="hidden")
        return bool(missing)

    def _until_closed(self, title):
        self.page.get_by_role("dialog", name=title).wait_for(state="detached")


def module(page, path):
    """One of the game's scripts, as a handle. The page must be one of the game's."""
    styles = page.locator('link[href*="/css/island"]').first.get_attribute("href")
    return page.evaluate_handle(
        "(url) => import(url)", f"{styles.split('/css/')[0]}/js/island/{path}"
    )


def _appeal(label):
    """Many pips for a settlement, and someone to rob for the robber."""
    pips = re.search(r"\((\d+) pips?\)", label)
    return int(pips[1]) if pips else (" and rob " in label) - ("blocks you" in label)


def seat(visitors, position, names=("Ada",), bots=1, hands=Mouse, device=None, tips=False, **room):
    """A `Player` for each name, at a table that starts from one of `positions`."""
    pages = [visitors.page(name, **device or {}) for name in names]
    if not tips:
        for page in pages:
            page.add_init_script("localStorage.setItem('tips', 'off')")
    visitors.table(pages, "island", ["beginner"] * bots, **position, **room)
    for page in pages:
        expect_history(page, visitors.game)
    return [Player(page, hands) for page in pages]
