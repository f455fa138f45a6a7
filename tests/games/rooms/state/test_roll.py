from accounts.identity import Person
from games.rooms.state.roll import Roll


def test_a_process_that_loads_a_room_later_gives_the_same_labels():
    people = {n: Person(n, "Ada", None, False, named_at=at) for n, at in enumerate([0, 9, 0, 0], 1)}
    following, arrivals = Roll(people), {}
    for player, at in [(1, 1), (2, 2), (3, 3), (4, 10)]:
        arrivals[player] = at
        so_far = following.call(arrivals, [])
    assert so_far == Roll(people).call(arrivals, [])
    assert [so_far[player].number for player in people] == [1, 3, 2, 4]
