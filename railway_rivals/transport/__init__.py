"""Daphne, and all that the site changes in it, in Autobahn and in Twisted."""
