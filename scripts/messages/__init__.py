"""Gathers every message from the source, for translators and for the tests that check them."""
