"""Writes records and ratings: as each game finishes, and when the past changes."""
