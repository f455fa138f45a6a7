"""Reading a map's file."""

import json
import unicodedata

import msgspec
import pytest

from games.engines.railway.map import (
    DEFAULT_MAP,
    MAPS,
    Board,
    City,
    MapError,
    Route,
    Rules,
    Ticket,
    load_map,
    read_map,
)
from games.engines.railway.map.checks import check_board
from tests.harness.maps import ring

TEXT = (MAPS / f"{DEFAULT_MAP}.json").read_text(encoding="utf-8")


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "ring-1.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return read_map(path)

    return read


@pytest.mark.parametrize("name", sorted(file.stem for file in MAPS.glob("*.json")))
def test_every_shipped_map_loads_once_and_survives_the_socket(name):
    board = read_map(MAPS / f"{name}.json")
    check_board(board)
    assert load_map(name) is load_map(name) == board
    assert msgspec.json.decode(msgspec.json.encode(board), type=Board) == board


@pytest.mark.parametrize("name", ["atlantis", "", f"../maps/{DEFAULT_MAP}"])
def test_an_unknown_map_is_refused_with_the_known_ones(name):
    with pytest.raises(MapError, match=f"The maps are: .*{DEFAULT_MAP}"):
        load_map(name)


def test_a_map_needs_no_scenery_or_geometry(read):
    board = read(ring())
    assert (board.routes[0].a, board.routes[0].b, board.scenery) == (5, 0, None)


SAVED_AS = {
    "a byte order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "Windows line ends": TEXT.replace("\n", "\r\n").encode(),
    "a decomposed accent": TEXT.replace("é", unicodedata.normalize("NFD", "é"), 1).encode(),
    "a whole number with a point": TEXT.replace("1600", "1600.0", 1).encode(),
    "a number in quotes": TEXT.replace("1600", '"1600"', 1).encode(),
    "American colours": TEXT.replace('"grey"', '"Gray"').encode(),
    "shouted colours": TEXT.replace('"grey"', '" GREY"').replace('"red"', '"RED"').encode(),
    "British fields": TEXT.replace('"color"', '"Colour "').encode(),
    "from and to": TEXT.replace('"a"', '"From"').replace('"b"', '"To"').encode(),
    "cities in capitals": TEXT.replace('"b": "New York"', '"b": "NEW-YORK"').encode(),
    "no accents": TEXT.replace('"b": "Québec"', '"b": "Quebec"').encode(),
    "a spreadsheet's switches": TEXT.replace("true", '"Yes"').encode(),
    "empty cells": TEXT.replace('"length"', '"ferry": "", "length"').encode(),
    "no ferry": TEXT.replace('"length"', '"ferry": false, "length"').encode(),
    "a drawing program's fractions": TEXT.replace('"x": 498', '"x": 497.625').encode(),
    "a decimal comma": TEXT.replace('"x": 498', '"x": "498,2"').encode(),
    "a real minus sign": TEXT.replace("-92", '"−92"').encode(),
    "an invisible space": TEXT.replace("Denver", "\u200bDenver", 1).encode(),
    "stray spaces": TEXT.replace('"New York"', '" New\u00a0York "', 1).encode(),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_however_an_editor_saves_it_the_map_is_the_same(read, way):
    assert SAVED_AS[way] != TEXT.encode()
    assert read(SAVED_AS[way]) == load_map(DEFAULT_MAP)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "line 1, column 1 is not JSON"),
        (b'{"cities": [\n{},\n]}', "is not JSON .* trailing comma"),
        ('{\n"title": "Québec"}'.encode("cp1252"), "line 2 is not UTF-8. Save the file as UTF-8"),
        (b"[]", "a map is one object"),
        (b"{}", '"cities" is missing'),
        (b"[" * 100_000, "nested far deeper"),
        (b" " * 1_000_001, "over the limit of 1,000,000 bytes"),
        (b'{"cities": ["Ash"]}', '"cities" must be a list of objects'),
        (b'{"cities": [{"name": "Ash", "x": 1, "X": 2}]}', 'Ash.: "x" is given twice'),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_file_that_is_not_a_map_is_refused(read, content, message):
    with pytest.raises(MapError, match=f"(?m)^ring-1.json: .*{message}"):
        read(content)


@pytest.mark.parametrize(
    ("key", "change", "message"),
    [
        ("cities", {"name": "Ash"}, "(Ash): every city needs a name of its own"),
        ("cities", {"name": " "}, '(no name): "name" is missing'),
        ("cities", {"x": 100}, "(Birch): it stands on Ash"),
        ("cities", {"x": 5000}, "(Birch): (5000, 100) is off the 1600 by 1020 board"),
        ("cities", {"x": "west"}, '(Birch): "x" is "west". Use a plain number'),
        ("cities", {"x": "1,200"}, "could be 1200 or about 1"),
        ("cities", {"x": 1.234}, "could be 1234 or about 1"),
        ("cities", {"x": float("nan")}, "Use a plain number"),
        ("cities", {"name": "B\ud800"}, "a character that can't be shown"),
        ("cities", {"name": "B" * 41}, "41 characters, over the limit of 40"),
        ("routes", {"b": "Brich"}, 'no city called "Brich". Did you mean "Birch"?'),
        ("routes", {"b": 1}, 'no city called "1". Use a name from "cities"'),
        ("routes", {"b": "Ash"}, "(Ash to Ash): it ends where it starts"),
        ("routes", {"length": 7}, '(Ash to Birch): "length" is 7. Use 1 to 6'),
        ("routes", {"length": 0}, '"length" is 0'),
        ("routes", {"length": 2.5}, "Use a whole number"),
        ("routes", {"ferry": True}, "doesn't say how many wilds"),
        ("routes", {"ferry": 3}, "needs 3 wilds, and its length is 2"),
        ("routes", {"tunnel": "maybe"}, "Use true or false"),
        ("routes", {"bend": 10**6}, "Use -1000 to 1000"),
        ("routes", {"color": "pink"}, '"pink", which is not a colour. Use one of red, orange'),
        ("routes", {"tunel": True}, '"tunel" is not a field here. Did you mean "tunnel"?'),
        ("routes", {"a": "Oak", "b": "Ash", "length": 3}, 'only in colour. Match "length"'),
        ("routes", {"a": "Ash", "b": "Oak", "ferry": 1}, 'only in colour. Match "ferry"'),
        ("tickets", {"b": "Ash"}, "it ends where it starts"),
        ("tickets", {"a": "Birch", "b": "Ash"}, "another ticket joins these cities"),
        ("tickets", {"points": 0}, '(Ash to Cedar): "points" is 0'),
    ],
)
def test_a_bad_entry_is_named_with_its_fix(read, key, change, message):
    data = ring()
    data[key][1] |= change
    with pytest.raises(MapError) as refusal:
        read(data)
    assert str(refusal.value).startswith(f"ring-1.json: {key}[1] ")
    assert message in refusal.value.faults[0]


def test_a_third_route_between_two_cities_is_refused(read):
    data = ring()
    data["routes"] += [data["routes"][0]] * 2
    with pytest.raises(MapError, match=r"routes\[7\] \(Oak to Ash\): two routes join"):
        read(data)


def test_a_city_that_no_route_reaches_is_refused(read):
    data = ring()
    del data["routes"][:2]
    with pytest.raises(MapError, match="no route joins Ash to the rest"):
        read(data)


def test_too_few_tickets_for_a_full_table_are_refused(read):
    data = ring()
    del data["tickets"][:2]
    with pytest.raises(MapError, match=r"needs 15 tickets, and there are 13\. Add 2"):
        read(data)


def test_a_map_carries_its_rules_ferries_and_long_tickets(read):
    data = ring() | {"rules": {"trains": 20, "wilds": 9}, "seats": [2, 3], "minutes": 10}
    data["routes"][0]["ferry"] = 1
    for ticket in data["tickets"][:3]:
        ticket["long"] = True
    board = read(data)
    assert (board.rules, board.seats, board.minutes) == (Rules(trains=20, wilds=9), (2, 3), 10)
    assert [route.ferry for route in board.routes] == [1, 0, 0, 0, 0, 0]
    assert sum(ticket.long for ticket in board.tickets) == 3


def test_a_board_that_was_stored_without_rules_has_the_first_releases():
    stored = {
        "cities": [],
        "routes": [{"a": 0, "b": 1, "length": 2, "color": "red"}],
        "tickets": [{"a": 0, "b": 1, "points": 2}],
    }
    board = msgspec.convert(stored, Board)
    assert (board.rules, board.seats) == (Rules(45, 3, 100, 12, 14), (2, 5))
    assert (board.routes[0].ferry, board.tickets[0].long) == (0, False)


def faults(read, data):
    with pytest.raises(MapError) as refusal:
        read(data)
    return [fault.removeprefix("ring-1.json: ") for fault in refusal.value.faults]


def test_every_fault_is_listed_at_once_even_in_one_entry(read):
    data = ring() | {"rules": {"trains": 0}, "titel": "Ring"}
    data["cities"][2]["y"] = 9000
    data["routes"][1] |= {"b": "Brich", "color": "pink", "length": 9}
    data["tickets"][3]["points"] = -1
    found = faults(read, data)
    for part in ("titel", '"trains" is 0', "9000", "Brich", "pink", '"length" is 9', "is -1"):
        assert sum(part in fault.rpartition("): ")[2] for fault in found) == 1, part
    assert len(found) == 7


def test_a_name_that_fits_two_cities_is_not_guessed(read):
    data = ring()
    data["cities"].append({"name": "ASH", "x": 50, "y": 50})
    data["routes"].append({"a": "ASH", "b": "Ash", "length": 1, "color": "red"})
    assert read(data).routes[-1].a == 6
    data["routes"][1]["a"] = "ash"
    assert faults(read, data) == [
        'routes[1] (ash to Birch): "ash" could be "Ash" or "ASH". Spell it as that city does.'
    ]


def test_a_double_route_may_be_typed_there_and_back(read):
    data = ring()
    data["routes"][1] |= {"bend": 9, "ends": [20, 30]}
    data["routes"].append(
        data["routes"][1] | {"a": "Birch", "b": "Ash", "bend": -9, "ends": [30, 20]}
    )
    routes = read(data).routes
    assert routes[-1] == routes[1]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"cities": [{}] * 5000}, '"cities" has 5,000 entries, over the limit of 200'),
        ({"routes": [{}] * 401}, "over the limit of 400"),
        ({"tickets": [{}] * 201}, "over the limit of 200"),
        ({str(n): n for n in range(5000)}, "5,003 fields are over the limit"),
        ({"width": 10**8}, "Use 200 to 8000"),
        ({"seats": [1, 5]}, "Use 2 to 6"),
        ({"seats": [4, 3]}, "Give the fewest players first"),
        ({"seats": [2, 6]}, "needs 18 tickets"),
        ({"rules": {"cards": 1}}, '"cards" is 1. Use 6 to 40'),
        ({"rules": {"stations": 9}}, "Use 0 to 3"),
        ({"scenery": "../../api/me"}, "only the name of a file"),
    ],
)
def test_a_map_past_a_limit_is_refused_for_that_alone(read, change, message):
    [fault] = faults(read, ring() | change)
    assert message in fault


def test_rules_that_could_never_be_met_are_refused(read):
    data = ring() | {"rules": {"wilds": 0}, "seats": [2, 3]}
    data["routes"][0]["ferry"] = 1
    data["tickets"][0]["long"] = True
    ferry, long = faults(read, data)
    assert "the deck has 0" in ferry
    assert "needs 3 long tickets, and there are 1" in long


def test_a_network_that_would_take_the_rules_too_long_is_refused(read):
    data = ring() | {"rules": {"trains": 46}}
    for n in range(46):
        data["cities"].append({"name": f"Halt {n}", "x": 10 + n, "y": 10})
        data["routes"].append({"a": "Ash", "b": f"Halt {n}", "length": 1, "color": "red"})
    trains, hub = faults(read, data)
    assert "(Ash): routes join it to 48 cities, over the limit of 16" in hub
    assert "own over 45 routes, which is the limit. Use at most 45" in trains


@pytest.mark.parametrize("junk", [None, True, "", "x", -1, 1e300, [], [[]], [1, {}], {}, {"a": 1}])
def test_any_value_anywhere_gives_a_board_or_its_faults(read, junk):
    parts = [
        (Board, None),
        (Rules, "rules"),
        (City, "cities"),
        (Route, "routes"),
        (Ticket, "tickets"),
    ]
    for kind, key in parts:
        for field in kind.__struct_fields__:
            data = ring() | {"rules": {}}
            part = data[key] if key else data
            (part[0] if isinstance(part, list) else part)[field] = junk
            try:
                outcome = read(data)
            except MapError as error:
                outcome = error.faults
            assert outcome if isinstance(outcome, list) else msgspec.json.encode(outcome)
