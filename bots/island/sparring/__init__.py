"""Bots for the arena only: the released master, and exploiters that hunt for weak spots."""
