"""Reads records: histories, leaderboards and stats."""
