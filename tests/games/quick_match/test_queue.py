from games.models import Room
from games.quick_match.matching import SMALL_TABLE_SECONDS
from games.quick_match.queue import HERE_SECONDS


def call(site, method, guest, path="", **body):
    return site.http.request(method, f"/api/queue{path}", json=body, headers=guest.headers).json()


def queued(site, count, game="island"):
    guests = [site.guest(f"Player {number}") for number in range(count)]
    for guest in guests:
        call(site, "POST", guest, game=game)
    return guests


def rooms(site, guests):
    for guest in guests:
        call(site, "GET", guest)
    return [call(site, "GET", guest)["room"] for guest in guests]


def test_a_full_table_is_a_rated_game_among_strangers_and_seats_nobody_twice(site, connect):
    *four, fifth = queued(site, 5)
    [code] = set(rooms(site, four))
    assert (call(site, "GET", fifth)["waiting"], call(site, "GET", fifth)["room"]) == (1, None)
    socket = connect(code, four[0])
    assert (socket.room["status"], socket.room["rated"]) == ("playing", True)
    assert (socket.room["options"]["turn_timer"], socket.room["may_pause"]) == (120, False)

    for method in ("POST", "DELETE"):
        assert call(site, method, four[0], game="railway")["room"] == code
    socket.do("leave")
    assert call(site, "POST", four[0], game="island")["waiting"] == 2
    assert Room.objects.count() == 1


def test_a_smaller_table_leaves_out_whoever_has_gone(site):
    ada, bob, silent = queued(site, 3, "railway")
    site.skip(SMALL_TABLE_SECONDS - 1)
    assert rooms(site, [ada, bob]) == [None, None]
    site.skip(1)
    code, _ = rooms(site, [ada, bob])
    assert site.http.get(f"/api/rooms/{code}").json()["players"] in (
        ["Player 0", "Player 1"],
        ["Player 1", "Player 0"],
    )
    assert call(site, "GET", silent)["room"] is None


def test_someone_who_has_left_or_closed_the_page_is_not_counted(site):
    ada, bob, cleo = queued(site, 3)
    call(site, "DELETE", bob)
    call(site, "POST", cleo, "/away")
    assert call(site, "GET", ada)["waiting"] == 1
    assert (call(site, "GET", bob)["game"], call(site, "GET", cleo)["waiting"]) == (None, 2)
    site.skip(HERE_SECONDS)
    assert site.http.get("/api/queue").json()["waiting"] == 0


def test_bots_are_offered_after_a_minute_and_another_game_starts_the_wait_again(site):
    [ada] = queued(site, 1)
    site.skip(59)
    assert call(site, "POST", ada, game="island")["offer_bots"] is False
    site.skip(1)
    assert call(site, "GET", ada)["offer_bots"] is True
    assert call(site, "POST", ada, game="railway")["waited"] == 0
    assert call(site, "POST", ada, game="chess")["key"] == "no_such_game"


def test_a_site_that_keeps_guests_from_public_rooms_keeps_them_from_the_queue(site, settings):
    settings.PUBLIC_ROOMS_NEED_SIGN_IN = True
    assert call(site, "POST", site.guest(), game="island")["key"] == "queue.sign_in"
