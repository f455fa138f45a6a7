"""Live rooms for any game. Each package here imports only from those after it: sockets, live,
cluster, store, rules, protocol, state. docs/developers/moves.md follows a move through them."""
