"""Plays Railway Rivals through its real controls, with a mouse, a finger or a keyboard."""

from collections import Counter
from statistics import median

from games.engines.railway.map import DEFAULT_MAP, load_map
from tests.browser.hands import POINT_ON, Keyboard
from tests.browser.railway.positions import build_long
from tests.browser.steps import expect_history
from tests.harness.environment import eventually

# What a player sees of their choices, or null while it is somebody else's move. It skips the reveal
# at the end, whose button could go while a hand was reaching for it.
_CHOICES = """(since) => {
  const table = document.querySelector(".table");
  document.querySelector(".finale [data-key=skip]")?.click();
  if (document.querySelector("dialog.results")) return { over: true };
  if (!table?.matches(".is-my-turn") || Number(table.dataset.seq) <= since) return null;
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    seq: Number(table.dataset.seq),
    question: document.querySelector("dialog[open] h2")?.textContent ?? "",
    routes: all(".region-board .route.is-target").map((node) => Number(node.dataset.route)),
    piles: all(".pile[aria-disabled=false]").map((pile) => pile.dataset.key),
  };
}"""

_FIRST_IN_THE_CLEAR = f"""(routes) => routes.find((route) => {{
  const point = ({POINT_ON})(document.querySelector(`.region-board [data-route="${{route}}"]`));
  // A button within a finger's width would take the tap.
  return point && [[-20, 0], [20, 0], [0, -20], [0, 20]].every(([x, y]) =>
    document.elementFromPoint(point[0] + x, point[1] + y)?.closest(".viewport-surface"));
}})"""


class Player:
    def __init__(self, hand, board=DEFAULT_MAP):
        self.hand = hand
        self._lengths = [route.length for route in load_map(board).routes]
        self.page = hand.page
        self.dialog = self.page.locator("dialog[open]")
        self.status = self.page.locator(".status")
        self.toasts = self.page.locator(".toasts")
        self.log = self.page.locator(".log-line")
        self._moved_at = -1

    def control(self, key):
        return self.page.locator(f'[data-key="{key}"]')

    def on_board(self, selector):
        return self.page.locator(f".region-board {selector}")

    def route(self, index):
        return self.on_board(f'[data-route="{index}"]')

    def press(self, key):
        self.hand.press(self.control(key))

    def answer(self, name):
        self.hand.press(self.dialog.get_by_role("button", name=name))

    def cards(self):
        stacks = self.page.locator("[data-hand]:visible")
        counts = stacks.evaluate_all(
            "(all) => Object.fromEntries(all.map((stack) => "
            "[stack.dataset.hand, Number(stack.querySelector('.hand-count').textContent)]))"
        )
        return Counter(counts)

    def keep_tickets(self, count):
        for place in range(count):
            self.press(f"offer-{place}")
        self.answer(f"Keep {count}")
        self.control("offer-0").wait_for(state="detached")

    def choices(self):
        return self.page.evaluate(_CHOICES, self._moved_at)

    def wait_for_choices(self):
        return self.page.wait_for_function(_CHOICES, arg=self._moved_at).json_value()

    def move(self, choices):
        """Claims the longest route that is worth a turn, or else draws. Says which."""
        self._moved_at = choices["seq"]
        main_button = self.dialog.locator(".dialog-footer .primary")
        if "tickets" in choices["question"]:
            self.keep_tickets(2)
            return "tickets"
        if "Tunnel" in choices["question"]:
            self.hand.press(main_button)
            return "tunnel"
        needs_no_pointer = isinstance(self.hand, Keyboard)
        cards = [key for key in choices["piles"] if key != "ticket-deck"]
        least = median(self._lengths) if cards else 0
        lit = [route for route in choices["routes"] if self._lengths[route] >= least]
        lit.sort(key=lambda route: -self._lengths[route])
        best = lit[0] if lit else None
        if lit and not needs_no_pointer:
            best = self.page.evaluate(_FIRST_IN_THE_CLEAR, lit)
        if best is None:
            pile = self.control(cards[-1 if choices["seq"] % 7 else 0])
            (self.hand.press if needs_no_pointer else self.hand.point_at)(pile)
            return "draw"
        self.hand.choose(f"route-{best}")
        payment = self.dialog.get_by_role("button", name="Cancel")
        payment.or_(self.page.locator(f'.table:not([data-seq="{self._moved_at}"])')).wait_for()
        if payment.is_visible():
            self.hand.press(main_button)
        return "claim"


def seat_ada(
    visitors,
    hand,
    until,
    *,
    bots=1,
    choose=build_long,
    mode="race",
    options=None,
    tips=False,
    **browser,
):
    """Ada at a table of beginners. Gives her, and the game as it was prepared."""
    page = visitors.page("Ada", **browser)
    if not tips:
        page.add_init_script("localStorage.tips = 'off'")
    options = {"mode": mode, **(options or {})}
    visitors.table([page], "railway", ["beginner"] * bots, until, choose, options=options)
    ada = Player(hand(page), options.get("map", DEFAULT_MAP))
    ada.wait_for_choices()
    ada.on_board(".scenery-land").wait_for(state="attached")
    expect_history(page, visitors.game)
    return ada, visitors.game


def play_to_the_end(*players):
    """Gives the kinds of move that the people made."""
    made = []
    while True:
        if len(players) == 1:
            player, choices = players[0], players[0].wait_for_choices()
        else:
            player, choices = eventually(
                lambda: next(((one, seen) for one in players if (seen := one.choices())), None)
            )
        if choices.get("over"):
            return made
        made.append(player.move(choices))
