"""Trains the value network by self-play: `python -m bots.island.grandmaster.training`."""
