import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness.browsers.chromium import HOME_NETWORK_NAME, Visitors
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
CHROMIUM = ("chromium", "chromium-browser", "google-chrome")
# With no memory for tiles, a page is laid out, painted and hit-tested, but its pixels are never
# filled in, which no test looks at. Take this out for a screenshot.
NO_PIXELS = "--force-gpu-mem-available-mb=0"


def launch(playwright, *names, more_flags=()):
    flags = [
        f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1",
        "--no-proxy-server",
        f"--disable-features={','.join(UNWANTED_FEATURES)}",
        *more_flags,
    ]
    path = program(*names, install="sudo apt install chromium")
    return playwright.chromium.launch(executable_path=path, args=flags)


# Not for the session, since Playwright runs an event loop that Django's ORM refuses to work beside.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    """Chromium's headless build where it is installed, as that costs a fifth less."""
    return launch(playwright, "chromium-headless-shell", *CHROMIUM, more_flags=[NO_PIXELS])


@pytest.fixture
def notified_visitors(playwright, server):
    """In the whole of Chromium, since its headless build shows no notifications."""
    with launch(playwright, *CHROMIUM) as browser:
        visitors = Visitors(browser, server)
        yield visitors
        visitors.close()


@pytest.fixture
def visitors(browser, server):
    visitors = Visitors(browser, server)
    yield visitors
    visitors.close()
