"""Trains the network: first to move as the master does, and then to win."""
