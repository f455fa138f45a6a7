import pytest

from games.models import Report
from games.rooms.state.entries import Said
from tests.games.records.played import append, browser_of, guests, post, room_of

pytestmark = pytest.mark.django_db


def test_a_reported_message_is_queued_once_as_the_log_has_it():
    ada, bob = guests("Ada", "Bob")
    room = room_of(ada, bob)
    n = append(room, Said(bob.pk, "Rude\0 words"))
    for _ in range(2):
        answer = post(browser_of(ada), "/api/reports", room=room.code, n=n, text="Made up")
        assert answer.status_code == 201

    report = Report.objects.get()
    assert (report.text, report.author, report.sender, report.n) == ("Rude words", bob, ada, n)


def test_only_a_message_that_they_can_see_can_be_reported():
    ada, bob = guests("Ada", "Bob")
    room = room_of(ada, options={"spectators": False})
    n = append(room, Said(ada.pk, "Hello"))
    assert post(browser_of(bob), "/api/reports", room=room.code, n=n).status_code == 403
    for not_a_message in (1, -1, 10**15):
        answer = post(browser_of(ada), "/api/reports", room=room.code, n=not_a_message)
        assert answer.status_code == 404
    assert not Report.objects.exists()


def test_feedback_needs_no_name_and_keeps_no_transfer_link(client):
    assert post(client, "/api/feedback", text=" Lovely ", page="/r/KQZT").status_code == 201
    post(client, "/api/feedback", text="Stuck", page="/transfer/secret")
    sent = Report.objects.order_by("pk").values_list("text", "page", "sender")
    assert list(sent) == [("Lovely", "/r/KQZT", None), ("Stuck", "", None)]


@pytest.mark.parametrize("text", ["", " \0 ", "x" * 2001, 7])
def test_empty_or_endless_feedback_is_refused(client, text):
    assert post(client, "/api/feedback", text=text).json()["code"] == "malformed"


def test_one_player_cannot_flood_the_queue():
    browser = browser_of(guests("Ada")[0])
    codes = [post(browser, "/api/feedback", text="Hi").status_code for _ in range(11)]
    assert codes == [201] * 10 + [429]
