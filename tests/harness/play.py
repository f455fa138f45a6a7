"""Playing games through sockets."""

import random


def seated(server, connect, names=("Ada", "Bob"), *, start=True, bots=(), **fields):
    """A room with these people at it, the first being its host. Gives their sockets."""
    guests = [server.guest(name) for name in names]
    code = server.open_room(guests[0], **fields)
    sockets = [connect(code, guest, on=server) for guest in guests]
    for socket in sockets[1:]:
        socket.do("join")
    for level in bots:
        sockets[0].do("add_bot", level=level)
    if start:
        sockets[0].do("start")
    in_step(sockets)
    return sockets


def in_step(sockets):
    """Wait until each socket has had all that any of them has."""
    seq = max(socket.seq for socket in sockets)
    for socket in sockets:
        socket.do("ping")
        socket.until(lambda socket=socket: socket.seq >= seq)


def eager(state, rng):
    """Any listed action, but building in preference, so that games end soon."""
    legal = state["legal"]
    for wanted in ("claim_route", "build_city", "build_settlement", "pay_tunnel", "draw_deck"):
        if best := [action for action in legal if action["type"] == wanted]:
            return rng.choice(best)
    idle = ("pass", "end_turn", "draw_tickets")
    return rng.choice([action for action in legal if action["type"] not in idle] or legal)


def next_to_move(sockets):
    """The socket whose move it is, once the bots have had theirs; None when the game is over."""
    first = sockets[0]
    for socket in sockets:
        socket.until(lambda socket=socket: socket.room["game_id"] == first.room["game_id"])
    people = {socket.seat: socket for socket in sockets}
    seq = max(socket.seq for socket in sockets)

    def position():
        state = first.state
        ready = state["result"] or people.keys() & state["awaited"]
        return state["seq"] >= seq and ready and state

    state = first.until(position)
    for socket in sockets:
        socket.until(lambda socket=socket: socket.seq >= state["seq"])
    return next((people[seat] for seat in state["awaited"] if seat in people), None)


def play(sockets, moves=5000, seed=0):
    """Make this many moves for the people, or as many as finish the game."""
    rng = random.Random(seed)
    for _ in range(moves):
        if (socket := next_to_move(sockets)) is None:
            return
        socket.act(eager(socket.state, rng))
    next_to_move(sockets)
