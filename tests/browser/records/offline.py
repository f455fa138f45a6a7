from accounts.discord_profile import PICTURES
from tests.harness.browsers.chromium import Visitors

PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
)


class Offline(Visitors):
    """Avatars are answered in the browser, so nothing is asked of Discord."""

    def page(self, name=None, **options):
        page = super().page(name, **options)
        page.context.route(
            f"{PICTURES}/**",
            lambda route: route.fulfill(body=PICTURE, content_type="image/svg+xml"),
        )
        return page
