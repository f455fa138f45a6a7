"""Rooms in the database."""
