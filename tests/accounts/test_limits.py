import pytest

from accounts import limits
from accounts.limits.local import LocalWindows
from accounts.refusals import Refusal
from accounts.web import addresses


def test_the_window_slides():
    now = 0
    windows = LocalWindows(lambda: now)

    def hit(at, key="ada"):
        nonlocal now
        now = at
        return windows.has_room(key, 2, 10, hit=True)

    assert [hit(at) for at in (0, 9, 9.5, 10, 18, 19)] == [True, True, False, True, False, True]
    assert hit(19, key="bob")


@pytest.mark.parametrize(
    ("proxies", "header", "address"),
    [
        (0, "203.0.113.9", "127.0.0.1"),
        (1, None, "127.0.0.1"),
        (1, "forged, 203.0.113.9", "203.0.113.9"),
        (2, "forged, 203.0.113.9, 198.51.100.1", "203.0.113.9"),
        (1, "2001:db8::1:2:3:4", "2001:db8::/64"),
        (1, "::ffff:203.0.113.9", "203.0.113.9"),
        (1, "203.0.113.9:51234", "203.0.113.9"),
    ],
)
def test_a_forwarding_header_is_trusted_only_as_far_as_the_setting_says(
    settings, proxies, header, address
):
    settings.TRUSTED_PROXIES = proxies
    assert addresses.client_address("127.0.0.1", header) == address


@pytest.mark.parametrize(
    ("headers", "address"),
    [
        ({"X-Real-IP": "203.0.113.9", "X-Forwarded-For": "198.51.100.1"}, "203.0.113.9"),
        ({"X-Real-IP": "forged, 2001:db8::1"}, "2001:db8::/64"),
        ({"X-Forwarded-For": "198.51.100.1"}, "127.0.0.1"),
    ],
)
def test_a_named_header_is_the_only_one_believed(settings, rf, caplog, headers, address):
    addresses._warn_of_no_header.cache_clear()
    settings.CLIENT_ADDRESS_HEADER, settings.TRUSTED_PROXIES = "X-Real-IP", 1
    assert addresses.request_address(rf.get("/", headers=headers)) == address
    assert ("CLIENT_ADDRESS_HEADER" in caplog.text) == ("X-Real-IP" not in headers)


def test_an_unexpected_forwarding_header_is_warned_of_once(caplog):
    addresses._warn_of_proxy.cache_clear()
    for _ in range(2):
        addresses.client_address("127.0.0.1", "203.0.113.9")
    assert caplog.text.count("TRUSTED_PROXIES") == 1


def use_up(limit, who):
    for _ in range(limit.most):
        limit.spend(who)


def guest(client):
    made = client.post("/api/guests", {"name": "Ada"}, content_type="application/json").json()
    return made["player"]["id"], {"authorization": f"Bearer {made['token']}"}


def open_room(client, headers):
    return client.post(
        "/api/rooms", {"game": "railway"}, content_type="application/json", headers=headers
    )


@pytest.mark.slow
def test_two_hundred_people_can_arrive_from_one_address_and_each_mistype(db, client):
    for _ in range(200):
        _, headers = guest(client)
        assert client.get("/api/rooms/AAAA", headers=headers).status_code == 404
        assert client.get("/api/rooms").status_code == 200


def test_new_guests_are_limited_by_address(db, client):
    use_up(limits.GUESTS, "127.0.0.1")
    body = {"data": {"name": "Ada"}, "content_type": "application/json"}
    for path in ("/api/guests", "/api/me"):
        refused = client.post(path, **body)
        assert (refused.status_code, refused.json()["code"]) == (429, "rate_limited")
    assert client.post("/api/guests", **body, REMOTE_ADDR="127.0.0.2").status_code == 201


def test_rooms_and_listings_are_limited_by_player(db, client):
    (ada, as_ada), (_, as_bob) = guest(client), guest(client)
    use_up(limits.ROOMS, ada)
    use_up(limits.LISTINGS, ada)
    assert [open_room(client, each).status_code for each in (as_ada, as_bob)] == [429, 201]
    listings = [client.get("/api/rooms", headers=each) for each in (as_ada, as_bob)]
    assert [each.status_code for each in listings] == [429, 200]


def test_after_too_many_wrong_codes_a_right_one_looks_the_same_except_to_its_players(db, client):
    _, as_host = guest(client)
    code = open_room(client, as_host).json()["code"]
    use_up(limits.WRONG_CODES, "127.0.0.1")
    for path in ("/api/rooms/AAAA", f"/api/rooms/{code}", f"/r/{code}", f"/r/{code}/qr.svg"):
        assert client.get(path).status_code == 429
    assert client.get(f"/r/{code}", headers=as_host).status_code == 200


def test_guessing_an_admins_password_is_limited_without_locking_out_others(db, client):
    def attempt(username):
        return client.post("/admin/login/", {"username": username, "password": "x"}).status_code

    assert [attempt("root") for _ in range(11)] == [200] * 10 + [429]
    assert attempt("someone") == 200


@pytest.mark.parametrize("spelling", [" Root ", "\uff52oot"])
def test_another_spelling_of_an_admins_name_brings_no_more_guesses(db, client, spelling):
    use_up(limits.PASSWORD_GUESSES, "127.0.0.1/root")
    assert client.post("/admin/login/", {"username": spelling, "password": "x"}).status_code == 429


def test_limits_can_be_turned_off(settings):
    use_up(limits.ROOMS, 1)
    with pytest.raises(Refusal):
        limits.ROOMS.spend(1)
    settings.RATE_LIMITS = False
    limits.ROOMS.spend(1)
