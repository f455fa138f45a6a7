"""Chat apps take the punctuation around a link for part of it."""

from urllib.parse import quote

import pytest

from tests.games.records.played import finish, guests, room_of

pytestmark = pytest.mark.django_db

TAILS = [".", ")", ").", "!", ",", "?", ">", "]", "”", "…", " ", "/.", "/", "**", "_", "\u200b"]


def test_a_room_is_found_whatever_follows_its_code(client):
    code = room_of(*guests("Ada")).code
    for typed in [*(code + tail for tail in TAILS), f"({code.lower()})", f" {code}"]:
        page = client.get(f"/r/{quote(typed)}", follow=True)
        assert (page.status_code, page.redirect_chain) == (200, [(f"/r/{code}", 302)]), typed
        assert client.get(f"/api/rooms/{quote(typed)}").json()["code"] == code
    assert client.get(f"/r/{code}X.").status_code == 404


def test_so_are_a_replay_and_the_other_pages(client):
    replay = f"/games/{finish(*guests('Ada', 'Bob')).pk}/"
    for link, page in [(f"{replay}).", replay), ("/leaderboard.", "/leaderboard/")]:
        assert client.get(link, follow=True).redirect_chain == [(page, 302)]
    for nothing in ("/nothing.", "/how-to-play/chess/.", "/%2Felsewhere.test/."):
        assert client.get(nothing, follow=True).status_code == 404
