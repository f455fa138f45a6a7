"""The manifest and the service worker, as a real server gives them."""

import re
import struct

from tests.harness.pseudo import LANGUAGE


def test_every_icon_in_the_manifest_is_a_picture_of_its_stated_size(server):
    link = re.search(r'<link rel="manifest" href="(.*?)"', server.http.get("/").text)[1]
    manifest = server.http.get(link).json()
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    sizes = {}
    for icon in manifest["icons"]:
        width, height = struct.unpack(">II", server.http.get(icon["src"]).content[16:24])
        assert icon["sizes"] == f"{width}x{height}"
        sizes.setdefault(icon["purpose"], set()).add(width)
    assert sizes == {"any": {192, 512}, "maskable": {512}}


def test_the_worker_is_always_fetched_afresh_and_speaks_the_visitors_language(pseudo_server):
    english = pseudo_server.http.get("/service-worker.js")
    other = pseudo_server.http.get("/service-worker.js", headers={"Accept-Language": LANGUAGE})
    assert english.headers["Cache-Control"] == "no-cache"
    assert english.headers["Content-Type"].startswith("text/javascript")
    assert ("Try again" in english.text, "Try again" in other.text) == (True, False)
