"""Fits the win chances to games between bots."""
