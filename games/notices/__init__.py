"""Tells people what has happened while they are away, by Web Push and through Discord."""
