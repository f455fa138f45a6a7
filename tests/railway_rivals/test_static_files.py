import re

from tests.harness.environment import REPOSITORY

STATIC = REPOSITORY / "static"


def test_a_file_is_answered_to_suit_each_request_whoever_asked_before(server):
    [path] = re.findall(r'"(/static/[^"]+/css/base\.css)"', server.http.get("/").text)
    content = (STATIC / "css" / "base.css").read_bytes()

    def get(**headers):
        return server.http.get(path, headers={"Accept-Encoding": "identity", **headers})

    assert get(Range="bytes=0-9").content == content[:10]
    for encoding in ("gzip, br", "identity") * 2:
        answer = get(**{"Accept-Encoding": encoding})
        assert answer.content == content
        assert ("Content-Encoding" in answer.headers) == (encoding != "identity")
    assert get(Range="bytes=0-9").content == content[:10]
    assert get(**{"If-None-Match": server.http.head(path).headers["ETag"]}).status_code == 304
    assert server.http.post(path).status_code == 405
    assert server.http.get(f"{path}.missing").status_code == 404


def test_no_stylesheet_selects_every_sibling():
    """With `* + *` anywhere, Chromium restyles the whole board when a card starts to fly."""
    sheets = {str(sheet): sheet.read_text() for sheet in STATIC.rglob("*.css")}
    assert sheets
    assert [name for name, text in sheets.items() if re.search(r"[+~] \*", text)] == []
