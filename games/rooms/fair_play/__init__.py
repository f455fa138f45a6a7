"""The rules that keep a result honest and a table moving, as pure functions of a room's log."""
