"""What a table says of ratings, and the ways out of a game: resigning, claiming and removing."""

from playwright.sync_api import expect

from tests.browser.access import assert_fit_for_everyone
from tests.browser.steps import (
    choose_from_menu,
    expect_move_number,
    heading,
    nearly_over,
    opening,
    press,
    skip_the_reveal,
    spot,
)
from tests.harness.play import play


def well_under_way(game):
    return game.turn > 20 and 0 in game.awaited


def test_the_lobby_and_the_list_say_whether_a_game_is_rated_and_on_what_terms(visitors):
    ada, bob, eve = map(visitors.page, ("Ada", "Bob", "Eve"))
    code = visitors.table([ada, bob], "island", visibility="public", options={"target": 12})
    expect(bob.locator(".stakes")).to_have_text("Rated This game will be rated.")
    eve.goto("/")
    terms = eve.locator(".listed-room", has_text=code).locator(".listed-terms .chip")
    expect(terms).to_have_text(["Rated", "Points to win: 12", "Turn timer: 120 s"])

    ada.get_by_text("More options").click()
    ada.locator("[data-key=friendly-true]").click()

    expect(bob.locator(".stakes")).to_contain_text("Unrated")
    expect(terms.first).to_have_text("Unrated")
    press(ada, "Start game")
    press(bob, "Unrated")
    expect(bob.get_by_role("dialog").locator(".stakes")).to_contain_text("friendly")


def test_resigning_is_a_rated_loss_and_the_last_person_left_claims_the_win(visitors):
    ada, bob = visitors.page("Ada"), visitors.page("Bob")
    visitors.table([ada, bob], "railway", until=well_under_way)
    expect(ada.get_by_role("button", name="Rated", exact=True)).to_be_visible()
    skip_the_reveal(ada)

    choose_from_menu(bob, "Resign")
    expect(bob.get_by_role("dialog")).to_contain_text("It counts as a rated loss.")
    press(bob, "Resign")
    expect(ada.locator(".board-notes")).to_contain_text("Everyone else has left.")
    assert_fit_for_everyone(ada)
    press(ada, "Play on")
    choose_from_menu(ada, "Claim the win")

    expect(heading(ada, "You win!")).to_be_visible()
    expect(ada.locator(".rating-note")).to_have_text(
        ["Provisional rating 1532 +32", "Provisional rating 1468 −32"]
    )
    expect(bob.locator("dialog.results")).to_contain_text("Ada was the last person left")
    last_lines = ada.locator(".log-turn").last.locator(".log-line")
    expect(last_lines.filter(has_text="Ada")).to_have_text(["Ada claimed the win"])


def test_a_host_is_told_first_that_removing_a_player_is_a_loss(visitors):
    ada, bob = visitors.page("Ada"), visitors.page("Bob")
    visitors.table([ada, bob], "railway", until=well_under_way)
    expect(bob.locator(".plate")).to_have_count(2)
    expect(ada.locator(".plate", has_text="Bob")).not_to_contain_text("offline")

    choose_from_menu(ada, "People")
    press(ada, "Remove Bob")

    expect(ada.get_by_role("dialog").last).to_contain_text("you will be rated as losing to them")


def test_a_change_that_would_give_strangers_more_time_waits_for_the_next_game(visitors):
    ada, bob = visitors.page("Ada"), visitors.page("Bob")
    visitors.table([ada, bob], "island", until=opening, visibility="public")

    choose_from_menu(ada, "Room options")
    ada.locator("[data-key=turn_timer-0]").click()

    expect(ada.get_by_role("group", name="Turn timer")).to_contain_text("Off from the next game")
    expect(ada.get_by_role("dialog").get_by_role("timer")).to_be_visible()


def test_someone_who_times_out_twice_is_told_of_the_stand_in_and_comes_back(
    visitors, server, connect
):
    ada, bob = visitors.page("Ada"), visitors.page("Bob")
    code = visitors.table([ada, bob], "island", until=opening, visibility="public")
    socket = connect(code, visitors.guest(bob))
    expect_move_number(ada, 0)
    server.skip(121)
    for seq in range(2, 6):
        socket.until(lambda seq=seq: socket.seq == seq)
        socket.act()
    expect(spot(ada)).to_be_visible()
    expect_move_number(ada, 6)
    server.skip(121)

    press(ada, "I’m back")

    socket.until(lambda: socket.room["seats"][0]["bot"] is None)
    expect(ada.locator(".notices .notice")).to_have_count(0)


def test_a_rematch_shows_who_has_gone_and_gives_their_seat_to_a_bot(visitors, connect):
    ada, bob = visitors.page("Ada"), visitors.page("Bob")
    code = visitors.table([ada, bob], "railway", until=nearly_over)
    expect(ada.locator(".plate")).to_have_count(2)
    skip_the_reveal(ada)
    sockets = [connect(code, visitors.guest(page)) for page in (ada, bob)]
    play(sockets)
    bob.goto("about:blank")
    sockets[1].close()
    expect(ada.locator("dialog.results")).to_contain_text("Bob has gone.")

    press(ada, "Rematch")
    assert_fit_for_everyone(ada)
    press(ada, "Give them to bots")

    expect(ada.locator(".plate", has_text="Expert bot")).to_be_visible()
    expect(ada.locator(".plate", has_text="Bob")).to_have_count(0)
