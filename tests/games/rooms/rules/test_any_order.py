"""Whatever people do at a table, in whatever order, these promises hold."""

import math
from collections import Counter

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.rooms.rules import endings, outlook
from games.rooms.state import entries
from games.rooms.state.replica import Replica
from tests.games.rooms.rehearsal import TICK, Rehearsal

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow],
)

HOST = 0
people = st.integers(1, 4)
changes = st.one_of(
    st.fixed_dictionaries({"visibility": st.sampled_from(["public", "approval", "private"])}),
    *(
        st.fixed_dictionaries({"options": st.fixed_dictionaries({name: st.sampled_from(values)})})
        for name, values in {
            "turn_timer": [0, 30, 60, 120],
            "pace": ["slow", "fast"],
            "friendly": [True, False],
            "hints": [True, False],
        }.items()
    ),
)
own_commands = st.sampled_from(["leave", "resign", "claim_win", "come_back", "join"])
deeds = st.one_of(
    st.tuples(st.just("play"), st.integers(1, 12), st.sets(people, max_size=1)),
    st.tuples(st.just("wait"), st.sampled_from([8, 28, 30, 62, 130])),
    st.tuples(st.sampled_from(["connect", "disconnect", "sign_in"]), people),
    st.tuples(st.just("remove"), people, st.sampled_from([entries.Kicked, entries.Left])),
    st.tuples(st.just("command"), people, own_commands, st.just({})),
    st.tuples(st.just("command"), st.just(HOST), st.just("configure"), changes),
    st.tuples(st.just("command"), st.just(HOST), st.sampled_from(["pause", "resume"]), st.just({})),
    *(
        st.tuples(st.just("command"), st.just(HOST), st.just(kind), st.fixed_dictionaries(fields))
        for kind, fields in {
            "kick": {"player": people},
            "make_host": {"player": people},
            "stand_in": {"seat": st.integers(0, 3)},
        }.items()
    ),
)
tables = st.fixed_dictionaries(
    {
        "people": st.integers(2, 4),
        "visibility": st.sampled_from(["public", "approval", "private"]),
        "guests": st.sets(people, max_size=1),
        "turn_timer": st.sampled_from([30, 60]),
    }
)
# Around the fifth round, where leaving begins to cost.
rounds = st.sampled_from([6, 6, 6, 5, 4, 0])


def do(room, deed):
    match deed:
        case ("command", player, kind, fields):
            room.attempt(player or room.table.host, kind, **fields)
        case ("sign_in", player):
            room.accounts.pop(player, None)
        case (method, *arguments):
            getattr(room, method)(*arguments)


def opened(table, rounds):
    room = Rehearsal(**table).do(1, "start")
    return room.play(rounds and rounds * table["people"] + 1)


def end(room, how):
    """Those who are left play it out or, with `sweep`, close their tabs."""
    if how == "sweep":
        room.commit(endings.abandon(room.replica))
        return
    room.connect(99)
    room.commit([entries.Unpaused(), entries.Admitted(99)])
    for player in room.table.people:
        room.connect(player)
    room.play(10_000)
    assert room.table.status == "finished"


class Witness:
    """Works out from the moves alone who has had their turns, and who is really playing."""

    def __init__(self, room, guests):
        game = room.replica.game
        turns = {move.turn: move.seat for move in game.moves if 0 < move.turn < game.turn}
        had = Counter(turns.values())
        self.binding = all(had[seat] >= 5 for seat in range(len(room.table.seats)))
        movers = [
            {move.by for move in game.moves if move.seat == seat}
            for seat in range(len(room.table.seats))
        ]
        seats = list(zip(room.table.seats, movers, strict=True))
        self.never_moved = {seat.player for seat, by in seats if "player" not in by}
        self.playing = {seat.holder for seat, by in seats if by == {"player"}} - {None, *guests}


@seeded
@given(tables, rounds, st.lists(deeds, min_size=4, max_size=14), st.sampled_from(["play", "sweep"]))
def test_no_seat_escapes_a_loss_that_it_had_earned(table, rounds, deeds, how):
    room = opened(table, rounds)
    losers, kicks = set(), set()
    for deed in deeds:
        if not room.game:
            break
        before, seen = room.table, Witness(room, table["guests"])
        present, conduct = room.attendance.present, room.replica.conduct
        warned = {p for p in before.people if outlook.kick_is_loss(before, conduct, p, present)}
        do(room, deed)
        for gone in seen.playing.difference(room.table.people) if seen.binding else ():
            by_host = deed[:3] == ("command", HOST, "kick")
            if len(seen.playing) > 1 and not by_host:
                losers.add(gone)
            elif len(seen.playing) > 1 and gone in present:
                assert gone in warned or before.host not in seen.playing
                kicks.add((before.host if gone in warned else None, gone))
    if room.game:
        end(room, how)

    results = room.results() if room.table.verdict else {}
    for loser in losers:
        theirs = [result for (player, _), result in results.items() if player == loser]
        assert theirs
        assert (min(theirs), max(theirs) < 1) == (0, True)
    for host, kicked in kicks:
        assert host is None or results[host, kicked] == 0
        assert kicked not in {player for player, _ in results}


@seeded
@given(tables, rounds, st.sets(people, max_size=1), st.lists(deeds, max_size=12))
def test_nobody_is_rated_who_was_absent_went_early_or_was_not_rated_at_the_start(
    table, rounds, asleep, deeds
):
    room = Rehearsal(**table)
    for player in asleep:
        room.disconnect(player)
    room.do(room.table.host, "start")
    for player in asleep.intersection(room.table.people):
        room.commit([entries.Dropped(player)])
    room.play(rounds * table["people"])
    early, kicked = set(), set()
    for deed in deeds:
        if room.game:
            held, binding = set(room.table.people), Witness(room, ()).binding
            do(room, deed)
            gone = set() if binding else held.difference(room.table.people)
            (kicked if deed[:3] == ("command", HOST, "kick") else early).update(gone)
    if room.game:
        # As they are, so that whoever is away stays away.
        for player in set(room.table.people) - room.attendance.here:
            room.commit([entries.Dropped(player)])
        room.commit([entries.Unpaused(), entries.Admitted(99)])
        room.connect(99)
        room.play(10_000)

    unrated = Witness(room, ()).never_moved | early | table["guests"]
    assert not unrated.intersection(player for pair in room.results() for player in pair)
    assert not kicked.intersection(player for player, _ in room.results())


offers = st.tuples(st.just("haggle"), st.sampled_from([2, 8, 28]), st.booleans())


def haggle(room, seconds, answered):
    """The player on turn stalls for as long as free moves and an accomplice's answers allow."""
    for _ in range(12):
        if not room.game or room.game.view().phase != "main":
            return
        player = room.on_turn()
        hand = room.game.private_view(room.seat(player)).hand
        names = sorted(hand.__struct_fields__, key=lambda name: getattr(hand, name))
        offer = {"type": "offer_trade", "give": {names[-1]: 1}, "get": {names[0]: 1}}
        room.attempt(player, "act", seq=room.game.seq, action=offer)
        room.wait(seconds)
        for each in room.game.view().offers if room.game and answered else ():
            answer = {"type": "answer_trade", "offer": each.id, "accept": False}
            room.attempt(
                room.table.seats[room.game.awaited[0]].player,
                "act",
                seq=room.game.seq,
                action=answer,
            )


@seeded
@given(
    tables.filter(lambda table: table["visibility"] != "private"),
    st.lists(st.one_of(offers, offers, deeds), min_size=3, max_size=10),
)
def test_among_strangers_no_turn_outlasts_its_timers_and_the_host_adds_no_time(table, deeds):
    room = Rehearsal(game="island", **table).do(1, "start").play(2 * table["people"])
    room.commit([entries.Admitted(99)])
    room.connect(99)
    for deed in deeds:
        if not room.game:
            break
        before = dict(room.replica.timers.due), room.game.seq
        if deed[0] == "haggle":
            if room.game.view().phase == "roll":
                room.attempt(room.on_turn(), "act", seq=room.game.seq, action={"type": "roll"})
            haggle(room, *deed[1:])
        else:
            do(room, deed)
        if deed[:2] == ("command", HOST) and room.game.seq == before[1]:
            assert not room.table.paused
            assert all(due <= before[0][seat] for seat, due in room.replica.timers.due.items())

    game = room.replica.game
    ends = {0: 0} | {move.turn: move.at for move in game.moves}
    ends |= {game.turn: room.now} if room.game else {}
    longest = max((ends[turn] - ends[turn - 1] for turn in ends if turn), default=0)
    assert longest <= 3 * table["turn_timer"] + 2 * (10 + TICK)


@settings(seeded, max_examples=40)
@given(
    tables.filter(lambda table: table["visibility"] != "private"),
    rounds,
    st.lists(deeds, max_size=10),
)
def test_a_timed_game_among_strangers_ends_by_itself_and_reads_back_the_same(table, rounds, deeds):
    room = opened(table, rounds)
    for deed in deeds:
        if room.game:
            do(room, deed)
    again = Replica(room.log)
    assert (again.table, again.conduct) == (room.table, room.replica.conduct)
    assert again.timers.due == room.replica.timers.due
    assert math.inf not in again.timers.due.values()

    room.commit([entries.Admitted(99)])
    room.connect(99)
    room.wait(3600)
    assert room.table.status == "finished"
