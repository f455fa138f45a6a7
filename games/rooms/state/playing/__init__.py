"""A game in progress: its position, its timers and how its seats behave."""
