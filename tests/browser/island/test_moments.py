from playwright.sync_api import expect

from tests.browser.access import assert_fit_for_everyone
from tests.browser.island import positions
from tests.browser.island.player import module, seat
from tests.harness.browsers.chromium import LAPTOP

# Notes each sound that is started, and each thing that is animated.
WATCH = """() => {
  Object.assign(window, { sounds: [], moved: [] });
  const spy = (kind, method, note) => {
    const original = kind.prototype[method];
    kind.prototype[method] = function (...given) {
      note(this, ...given);
      return original.apply(this, given);
    };
  };
  spy(AudioParam, "linearRampToValueAtTime", (from, to) => sounds.push([from.value, to]));
  spy(AudioBufferSourceNode, "start", ({ buffer }) => sounds.push(["noise", buffer.duration]));
  spy(Element, "animate", (node) => moved.push(node.getAttribute("class")));
}"""

# Notes whose card each is that the end turns over, and the first player's score then.
WATCH_FINALE = """() => {
  window.turnedOver = [];
  let shown;
  new MutationObserver(() => {
    const card = document.querySelector(".finale [data-card=victory_point]");
    if (!card || card === shown) return;
    shown = card;
    const [name, score] = [".finale bdi", ".plate-score"].map((it) => document.querySelector(it));
    turnedOver.push([name.textContent, Number.parseInt(score.textContent)]);
  }).observe(document.body, { childList: true, subtree: true });
}"""


def test_dice_roll_hexes_flash_cards_fly_and_pieces_drop(visitors):
    moving = LAPTOP | {"reduced_motion": "no-preference"}
    ada, bob = seat(visitors, positions.opening(), ("Ada", "Bob"), bots=0, device=moving)
    page = ada.page
    page.evaluate(WATCH)
    # Browsers allow sound only after a gesture.
    ada.hands.press(ada.status)

    for player in (ada, bob, bob, ada):
        for piece in ("settlement", "road"):
            expect(player.status).to_contain_text(f"a {piece}" if piece == "road" else "Place your")
            lit = player.targets(piece)
            player.hands.choose(lit[len(lit) // 2])
    expect(ada.status).to_contain_text("roll the dice")
    ada.press("Roll")
    ada.expect_line("Ada rolled")

    assert {"piece-body", "tile-glow", "flight", "island-die"} <= set(page.evaluate("moved"))
    sounds = page.evaluate("sounds")
    assert [400, 800] in sounds
    assert ["noise", 0.2] in sounds


def test_the_results_reveal_hidden_cards_and_chart_the_game(visitors):
    ada, bob = seat(visitors, positions.one_city_from_winning(), ("Ada", "Bob"), bots=0)
    hidden = visitors.game.private_view(0).hidden_points
    produced = [sum(player.production) for player in visitors.game.state.players]

    bob.page.evaluate(WATCH_FINALE)
    ada.hands.choose(ada.targets("city")[0])

    expect(ada.dialog.get_by_role("heading", name="You win!")).to_be_visible()
    expect(bob.dialog.locator(".standing").first).to_contain_text(f"{hidden} victory card")
    turned = bob.page.evaluate("turnedOver")
    assert turned[-hidden:] == [["Ada", score] for score in range(11 - hidden, 11)]
    sums = bob.dialog.locator(".island-production .sum")
    expect(sums).to_contain_text([f"{count} cards" for count in produced])
    expect(bob.dialog.locator(".island-rolls li")).to_have_count(11)
    expect(bob.plate(0).locator(".plate-score")).to_contain_text("10 of 10")
    assert_fit_for_everyone(bob.page)


def test_with_no_hidden_points_the_end_is_one_line_for_the_winner(visitors):
    page = visitors.page()
    page.goto("/how-to-play/island/")
    result = [{"seat": it, "place": 2 - it, "points": {"victory_cards": 0}} for it in (0, 1)]

    [step] = module(page, "ending/finale.js").evaluate(
        "({ finale }, result) => finale({ result }).map(({ show, ...rest }) => rest)", result
    )

    assert (step["seat"], step["points"]) == (1, 0)
    assert "nobody held a hidden point" in step["says"]


def test_every_rule_has_its_picture(visitors):
    page = visitors.page()
    page.goto("/how-to-play/island/")

    expect(page.locator(".rule figure:has(svg, img)")).to_have_count(page.locator(".rule").count())
    assert_fit_for_everyone(page)
