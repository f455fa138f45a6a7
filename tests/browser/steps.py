"""What a person does at any table. These tests use the island, whose first move needs no dialog."""

from playwright.sync_api import expect


def opening(game):
    return True


def nearly_over(game):
    return game.view().final_round is not None and 0 in game.awaited


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose_from_menu(page, name):
    press(page, "Menu")
    press(page.get_by_role("dialog"), name)


def skip_the_reveal(page):
    """From now on, whenever a game ends. It may be over before a test could press Skip itself."""
    page.evaluate("""() => new MutationObserver(
      () => document.querySelector(".finale [data-key=skip]")?.click(),
    ).observe(document.body, { childList: true, subtree: true })""")


def say(page, text):
    page.get_by_label("Message", exact=True).fill(text)
    page.keyboard.press("Enter")


def spot(page):
    """Somewhere on the board that can be chosen now."""
    return page.locator("[data-target]").first


def expect_move_number(page, seq):
    expect(page.locator(".table")).to_have_attribute("data-seq", str(seq))


def expect_history(page, game):
    """A prepared game's earlier moves, which reach the page after its position."""
    if game.seq:
        expect(page.locator(".log-turn").first).to_be_attached()


def heading(page, name):
    return page.get_by_role("heading", name=name)


def count_calls(page, owner, method):
    """From the next load on, `calls(page, method)` tells how often a browser API was used."""
    page.add_init_script(f"""{{
      const original = {owner}.prototype.{method};
      window.calls = {{ ...window.calls, {method}: 0 }};
      {owner}.prototype.{method} = function (...given) {{
        calls.{method}++;
        return original.apply(this, given);
      }};
    }}""")


def calls(page, method):
    return page.evaluate(f"calls.{method}")
