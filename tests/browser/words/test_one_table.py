"""People at one table, in the languages that the site ships."""

from playwright.sync_api import expect

from tests.browser.steps import opening
from tests.words.shipped import shipped


def words(language, english, context=None, domain="djangojs", **params):
    return shipped(language, domain).get(english, context).string.format(**params)


def test_each_reads_their_own_language_and_changes_it_without_leaving_their_seat(visitors, connect):
    ada, bob = visitors.page("Ada", locale="de-AT"), visitors.page("Bob", locale="es-419")
    code = visitors.table([ada, bob], "island", until=opening, options={"hints": True})
    sockets = {page: connect(code, visitors.guest(page)) for page in (ada, bob)}
    first, second = sorted(sockets, key=lambda page: sockets[page].seat)
    language = {ada: "de", bob: "es"}

    first.locator('[data-key="hint"]').click()
    reason = (
        "This is the best mix left for you: {pips} of one resource.",
        "island.hint.best_single",
    )
    opening_words = words(language[first], *reason, "django", pips="|").partition("|")[0]
    expect(first.locator(".hint .notice")).to_contain_text(opening_words)
    second.locator('[data-key="hint"]').click()
    refusal = words(language[second], "A hint will be ready on your turn.")
    expect(second.locator(".toast")).to_contain_text(refusal)

    def expect_the_log(page):
        line = words(language[page], "{player} placed a settlement {where}", player="|", where="|")
        expect(page.locator(".log-line").last).to_contain_text(max(line.split("|"), key=len))

    sockets[first].act()
    for page in (ada, bob):
        expect_the_log(page)

    ada.get_by_label(words("de", "Menu"), exact=True).click()
    ada.locator("dialog[open]").get_by_role("button", name="Français").press("Enter")
    language[ada] = "fr"
    expect(ada.locator("html")).to_have_attribute("lang", "fr")
    expect_the_log(ada)
    expect(ada.locator(f'.plate[data-seat="{sockets[ada].seat}"] .plate-you')).to_be_attached()

    ada.get_by_label(words("fr", "Menu"), exact=True).click()
    ada.locator("dialog[open]").get_by_role("button", name=words("fr", "Invite", "verb")).click()
    expect(ada.locator(".link-field input")).to_have_value(f"{ada.url}?lang=fr")
