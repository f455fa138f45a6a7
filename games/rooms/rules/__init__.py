"""From a command to the entries that it adds to a room's log. No I/O and no clock."""
