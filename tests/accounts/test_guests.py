from base64 import b64decode
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts.models import Player, TransferLink
from accounts.web.qr import qr_svg

pytestmark = pytest.mark.django_db


def post(client, path, body=None, **headers):
    return client.post(path, body or {}, content_type="application/json", headers=headers)


def me(client, **headers):
    return client.get("/api/me", headers=headers).json()["player"]


@pytest.fixture
def ada(client):
    post(client, "/api/me", {"name": "Ada"})
    return client


def test_a_program_gets_a_token_that_is_stored_only_as_a_hash():
    program = Client(enforce_csrf_checks=True)
    answer = post(program, "/api/guests", {"name": " <Ada> "})
    token = answer.json()["token"]

    assert (answer.status_code, dict(program.cookies)) == (201, {})
    assert me(program, authorization=f"Bearer {token}") == answer.json()["player"]
    assert answer.json()["player"]["name"] == "Ada"
    opened = post(program, "/api/rooms", {"game": "railway"}, authorization=f"Bearer {token}")
    assert opened.status_code == 201
    assert token not in "".join(connection.connection.iterdump())


def test_a_browser_keeps_one_player_through_a_rename(ada):
    before = me(ada)
    post(ada, "/api/me", {"name": "Countess"})
    assert me(ada) == before | {"name": "Countess"}
    assert Player.objects.count() == 1


def test_a_browser_needs_its_csrf_token(ada):
    strict = Client(enforce_csrf_checks=True)
    strict.cookies = ada.cookies
    refused = post(strict, "/api/rooms", {"game": "railway"})
    assert (refused.status_code, refused.json()["code"]) == (403, "forbidden")

    strict.get("/")
    token = {"X-CSRFToken": strict.cookies["csrftoken"].value}
    assert post(strict, "/api/rooms", {"game": "railway"}, **token).status_code == 201


@pytest.mark.parametrize("headers", [{}, {"authorization": "Bearer guess"}])
def test_opening_a_room_needs_an_identity(headers):
    answer = post(Client(enforce_csrf_checks=True), "/api/rooms", {"game": "railway"}, **headers)
    assert (answer.status_code, answer.json()["code"]) == (401, "unauthorized")


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"{}",
        b'{"name": 7}',
        b'{"name": ""}',
        b'{"name": "\xff"}',
        b'{"name": "Ada", "x": ' + b"[" * 8000 + b"]" * 8000 + b"}",
        b'{"name": "' + b"a" * 20_000 + b'"}',
    ],
    ids=lambda body: repr(body[:24]),
)
def test_a_bad_body_gets_a_clear_error_and_makes_nobody(client, body):
    answer = client.post("/api/guests", body, content_type="application/json")
    assert (answer.status_code, answer.json()["code"]) == (400, "malformed")
    assert not Player.objects.exists()


def test_wrong_methods_and_routes_are_json_errors_too(client):
    answers = [client.get("/api/guests"), client.get("/api/nothing")]
    assert [(each.status_code, each.json()["code"]) for each in answers] == [
        (405, "method_not_allowed"),
        (404, "not_found"),
    ]


def test_a_transfer_link_survives_a_preview_and_works_once(ada):
    link = post(ada, "/api/me/transfer", {"room": "KQZT"}).json()["url"]
    phone, thief = Client(), Client()

    assert b"Ada" in phone.get(link).content
    assert me(phone) is None
    assert phone.post(link).url == "/r/KQZT"
    assert me(phone) == me(ada)
    assert (thief.post(link).status_code, me(thief)) == (410, None)


def test_a_transfer_link_expires(ada):
    link = post(ada, "/api/me/transfer").json()["url"]
    TransferLink.objects.update(created_at=timezone.now() - timedelta(minutes=16))
    assert Client().post(link).status_code == 410


def test_a_transfer_link_comes_with_its_qr_code_and_survives_a_full_stop(ada):
    assert post(ada, "/api/me/transfer", {"room": "KQZTB"}).status_code == 201
    made = post(ada, "/api/me/transfer", {"room": "KQZT"}).json()
    assert b64decode(made["qr"].removeprefix("data:image/svg+xml;base64,")) == qr_svg(made["url"])
    assert Client().post(f"{made['url']}.").url == "/r/KQZT"


def test_a_transfer_page_asks_again_if_its_browser_has_changed_player(ada):
    link, phone = post(ada, "/api/me/transfer").json()["url"], Client()
    assert 'name="player" value="0"' in phone.get(link).text
    post(phone, "/api/me", {"name": "Bob"})
    assert "It will stop being" in phone.post(link, {"player": 0}).text
    assert me(phone)["name"] == "Bob"


@pytest.mark.parametrize(
    "route",
    ["me", "me/delete", "me/sign-out", "me/transfer", "rooms", "feedback"],
)
def test_a_page_acts_only_for_the_player_that_it_shows(ada, route):
    player, body = me(ada), {"name": "Eve", "game": "railway", "text": "Hello"}
    for shown in ("0", str(player["id"] + 1), "x"):
        answer = post(ada, f"/api/{route}", body, x_player=shown)
        assert (answer.status_code, answer.json()["code"]) == (409, "stale")
    assert me(ada) == player
    assert post(ada, f"/api/{route}", body, x_player=str(player["id"])).status_code < 300


def test_a_download_link_is_only_for_the_player_on_its_page(ada):
    player = me(ada)["id"]
    assert f"/api/me/data?player={player}" in ada.get("/me/").text
    assert ada.get(f"/api/me/data?player={player}").json()["player"]["id"] == player
    assert ada.get(f"/api/me/data?player={player + 1}").url == "/me/"
