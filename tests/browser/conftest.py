import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness.browser import HOME_NETWORK_NAME, Visitors
from tests.harness.environment import DEADLINE, program

expect.set_options(timeout=DEADLINE * 1000)

# The first three draw an address bar for each context, at a cost of seconds. Naming any replaces
# Playwright's own list, so the rest are those of its entries that keep tests steady and offline.
UNWANTED_FEATURES = [
    "InitialWebUI",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
]


# For each module, since Playwright runs an event loop that Django's ORM refuses to work beside.
@pytest.fixture(scope="module")
def browser():
    chromium = program(
        "chromium", "chromium-browser", "google-chrome", install="sudo apt install chromium"
    )
    flags = [
        f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1",
        "--no-proxy-server",
        f"--disable-features={','.join(UNWANTED_FEATURES)}",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def visitors(browser, server):
    visitors = Visitors(browser, server)
    yield visitors
    visitors.close()
