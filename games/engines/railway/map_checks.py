"""What any map must be for a game on it to work."""

from collections import defaultdict

from games.engines.railway.map_board import LONGEST_ROUTE, Board, Route, Ticket

TICKETS_EACH = 3
"""What each player is offered at the start, beside a long one."""


class MapError(ValueError):
    """A map that can't be played. The message names the place and the fix."""


def describe(key: str, index: int, *names: object) -> str:
    """An entry of a map's file: `routes[7] (Denver to Omaha)`."""
    return f"{key}[{index}] ({' to '.join(map(str, names))})"


def check_board(board: Board) -> None:
    _check_cities(board)
    _check_routes(board)
    _check_tickets(board)
    _check_joined(board)


def _refusal(board: Board, index: int, link: Route | Ticket, problem: str) -> MapError:
    key = "routes" if isinstance(link, Route) else "tickets"
    place = describe(key, index, board.cities[link.a].name, board.cities[link.b].name)
    return MapError(f"{place}: {problem}")


def _check_cities(board: Board) -> None:
    taken: dict[tuple[int, int], str] = {}
    for i, city in enumerate(board.cities):
        place = describe("cities", i, city.name)
        if not (0 < city.x < board.width and 0 < city.y < board.height):
            raise MapError(
                f"{place}: ({city.x}, {city.y}) is off the {board.width} by {board.height} board. "
                'Move it, or raise "width" and "height".'
            )
        if (other := taken.setdefault((city.x, city.y), city.name)) != city.name:
            raise MapError(f"{place}: it stands on {other}. Move one of them.")


def _check_routes(board: Board) -> None:
    earlier: dict[frozenset[int], list[Route]] = defaultdict(list)
    for i, route in enumerate(board.routes):
        halves = earlier[frozenset((route.a, route.b))]
        if problem := _route_problem(route, halves):
            raise _refusal(board, i, route, problem)
        halves.append(route)


def _route_problem(route: Route, halves: list[Route]) -> str | None:
    if route.a == route.b:
        return "it ends where it starts. Change one city."
    if not 1 <= route.length <= LONGEST_ROUTE:
        return f"its length is {route.length}. Use 1 to {LONGEST_ROUTE}."
    if not 0 <= route.ferry <= route.length:
        return f"its ferry needs {route.ferry} wilds. Use 0 to its length, {route.length}."
    if route.ferry and route.tunnel:
        return "it is both a ferry and a tunnel. Choose one."
    if len(halves) > 1:
        return "two routes join these cities already. Remove this one."
    for half in halves:
        for field in ("a", "length", "tunnel", "ferry", "bend", "ends"):
            if getattr(half, field) != getattr(route, field):
                return f'the halves of a double route may differ only in colour. Match "{field}".'
    return None


def _check_tickets(board: Board) -> None:
    pairs: set[frozenset[int]] = set()
    for i, ticket in enumerate(board.tickets):
        if ticket.a == ticket.b:
            raise _refusal(board, i, ticket, "it ends where it starts. Change one city.")
        if ticket.points < 1:
            raise _refusal(board, i, ticket, f"it is worth {ticket.points}. Use 1 or more.")
        if (pair := frozenset((ticket.a, ticket.b))) in pairs:
            raise _refusal(board, i, ticket, "another ticket joins these cities. Remove one.")
        pairs.add(pair)
    most, long = board.seats[1], sum(ticket.long for ticket in board.tickets)
    if (count := len(board.tickets) - long) < (needed := TICKETS_EACH * most):
        raise MapError(
            f"a full table needs {needed} tickets, and there are {count}. Add {needed - count}."
        )
    if 0 < long < most:
        raise MapError(
            f"a full table needs {most} long tickets, and there are {long}. Add {most - long}."
        )


def _check_joined(board: Board) -> None:
    groups = [{city} for city in range(len(board.cities))]
    for route in board.routes:
        joined = groups[route.a] | groups[route.b]
        for city in joined:
            groups[city] = joined
    main = max(groups, key=len)
    if apart := [city.name for i, city in enumerate(board.cities) if i not in main]:
        raise MapError(f"no route joins {', '.join(apart)} to the rest of the map. Add one.")
