import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness.browser import HOME_NETWORK_NAME, Visitors
from tests.harness.environment import DEADLINE, program

expect.set_options(timeout=DEADLINE * 1000)


# For each module, since Playwright runs an event loop that Django's ORM refuses to work beside.
@pytest.fixture(scope="module")
def browser():
    chromium = program(
        "chromium", "chromium-browser", "google-chrome", install="sudo apt install chromium"
    )
    flags = [f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def visitors(browser, server):
    visitors = Visitors(browser, server)
    yield visitors
    visitors.close()
