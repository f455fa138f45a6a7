import pytest

from tests.harness.browsers.firefox import Firefox
from tests.harness.browsers.webkit import WebKit


@pytest.fixture(params=[Firefox, WebKit], ids=["firefox", "webkit"])
def tab(request, server, tmp_path):
    """A new browser on a laptop. It may see no error, nor may its pages report one."""
    before = len(server.log)
    with request.param(tmp_path) as browser:
        browser.resize(1280, 720)
        yield browser
        assert browser.errors() == []
    assert "Script error in a browser" not in server.log[before:]
