import pytest

from games.models import Entrant, Event, Report
from tests.games.admin.test_admin import MARKUP, act, staff
from tests.games.events.evening import Evening


@pytest.fixture
def evening(site):
    evening = Evening(site, 3, title=MARKUP)
    evening.do("next")
    evening.do("chat", evening.people[0], text=MARKUP)
    return evening


def test_a_moderator_finds_an_event_by_a_player_and_reads_it_as_text(evening):
    moderator, event = staff("Moderators"), Event.objects.get()
    assert event.code in moderator.get("/admin/games/event/?q=Player+2").text
    page = moderator.get(f"/admin/games/event/{event.pk}/change/").text
    assert ("&lt;i&gt;" in page, MARKUP in page) == (True, False)


def test_only_a_moderator_removes_a_person_or_a_message(evening):
    path, bob = f"/admin/games/event/{Event.objects.get().pk}/moderate/", evening.people[1]
    deeds = [{"unsay": evening.get()["chat"][0]["n"]}, {"remove": Entrant.objects.all()[1].pk}]
    bystander, moderator = staff(), staff("Moderators")
    assert {bystander.post(path, deed).status_code for deed in deeds} == {403}
    assert moderator.post(path, {"remove": "x"}).status_code == 400

    assert {moderator.post(path, deed).status_code for deed in deeds} == {302}

    event = evening.get(bob)
    assert (event["chat"], event["you"]["state"], event["you"]["table"]) == ([], "removed", None)


def test_a_message_is_reported_once_and_a_moderator_deletes_it_from_the_report(evening):
    (ada, bob, _), moderator = evening.people, staff("Moderators")
    evening.do("chat", bob, text="Hello")
    rude, _ = evening.get()["chat"]
    assert [evening.post("report", bob, n=rude["n"]).status_code for _ in range(2)] == [201, 201]
    elsewhere = Evening(evening.site, 0)
    assert elsewhere.refusal("report", n=rude["n"]) == "report.no_such_message"
    report = Report.objects.get()
    assert (report.text, report.author_id, report.sender_id) == (MARKUP, ada.player, bob.player)
    assert f'href="/e/{evening.code}"' in moderator.get("/admin/games/report/").text

    act(moderator, "games/report", "delete_messages", report)

    assert [said["text"] for said in evening.get()["chat"]] == ["Hello"]
    assert Report.objects.get().resolved


def test_closing_ends_its_tables_and_deletes_its_words(evening):
    act(staff("Moderators"), "games/event", "close", Event.objects.get())

    event = evening.get()
    assert (event["status"], event["closed"], event["round"]) == ("finished", True, 1)
    assert (event["title"], event["chat"], event["tables"][0]["over"]) == ("", [], True)
    assert evening.refusal("chat", text="Hello") == "event.chat_inside_only"
    assert evening.refusal("again") == "event.not_finished"
