"""Reading a map's file."""

import json
import unicodedata

import msgspec
import pytest

from games.engines.railway.map import DEFAULT_MAP, MAPS, Board, MapError, Rules, load_map, map_names
from games.engines.railway.map_file import read_map

TEXT = (MAPS / f"{DEFAULT_MAP}.json").read_text(encoding="utf-8")
TOWNS = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Oak"]


def ring():
    """The least that a map must say: six towns in a ring, and a ticket for each pair."""
    return {
        "cities": [{"name": name, "x": 100 + 100 * i, "y": 100} for i, name in enumerate(TOWNS)],
        "routes": [
            {"a": TOWNS[i - 1], "b": name, "length": 2, "color": "red"}
            for i, name in enumerate(TOWNS)
        ],
        "tickets": [
            {"a": a, "b": b, "points": 4} for i, a in enumerate(TOWNS) for b in TOWNS[i + 1 :]
        ],
    }


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "ring-1.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return read_map(path)

    return read


@pytest.mark.parametrize("name", map_names())
def test_every_shipped_map_loads_once_and_survives_the_socket(name):
    board = load_map(name)
    assert load_map(name) is board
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
    "stray spaces": TEXT.replace('"New York"', '" New\u00a0York "', 1).encode(),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_however_an_editor_saves_it_the_map_is_the_same(read, way):
    assert read(SAVED_AS[way]) == load_map(DEFAULT_MAP)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "line 1, column 1 is not JSON"),
        (b'{"cities": [\n{},\n]}', "is not JSON .* trailing comma"),
        ('{\n"title": "Québec"}'.encode("cp1252"), "line 2 is not UTF-8. Save the file as UTF-8"),
        (b"[]", "a map is one object"),
        (b"{}", '"cities" must be a list of objects'),
        (b'{"cities": ["Ash"]}', '"cities" must be a list of objects'),
        (b'{"cities": [{"name": "Ash", "x": 1, "x": 2}]}', '"x" is given twice in .*Ash'),
    ],
)
def test_a_file_that_is_not_a_map_is_refused(read, content, message):
    with pytest.raises(MapError, match=f"^ring-1.json: .*{message}"):
        read(content)


@pytest.mark.parametrize(
    ("key", "change", "message"),
    [
        ("cities", {"name": "Ash"}, "(Ash): every city needs a name of its own"),
        ("cities", {"name": " "}, "(no name): every city needs a name of its own"),
        ("cities", {"x": 100}, "(Birch): it stands on Ash"),
        ("cities", {"x": 5000}, "(Birch): (5000, 100) is off the 1600 by 1020 board"),
        ("cities", {"x": "west"}, "(Birch): Expected `int`, got `str` for `x`"),
        ("routes", {"b": "BIRCH"}, 'no city called "BIRCH". Did you mean "Birch"?'),
        ("routes", {"b": 1}, 'no city called 1. Use a name from "cities"'),
        ("routes", {"b": "Ash"}, "(Ash to Ash): it ends where it starts"),
        ("routes", {"length": 7}, "(Ash to Birch): its length is 7. Use 1 to 6"),
        ("routes", {"length": 0}, "its length is 0"),
        ("routes", {"color": "gray"}, '"gray" is not a colour. Use one of red, orange'),
        ("routes", {"tunel": True}, '"tunel" is not a field here. Did you mean "tunnel"?'),
        ("routes", {"a": "Oak", "b": "Ash", "length": 3}, 'only in colour. Match "length"'),
        ("routes", {"a": "Ash", "b": "Oak"}, 'only in colour. Match "a"'),
        ("tickets", {"b": "Ash"}, "it ends where it starts"),
        ("tickets", {"a": "Birch", "b": "Ash"}, "another ticket joins these cities"),
        ("tickets", {"points": 0}, "(Ash to Cedar): it is worth 0"),
    ],
)
def test_a_bad_entry_is_named_with_its_fix(read, key, change, message):
    data = ring()
    data[key][1] |= change
    with pytest.raises(MapError) as refusal:
        read(data)
    assert str(refusal.value).startswith(f"ring-1.json: {key}[1] ")
    assert message in str(refusal.value)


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
