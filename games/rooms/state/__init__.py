"""A room's log, and all that follows from it. No I/O and no clock."""
