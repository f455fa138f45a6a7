"""The ways to become a player: as a guest, or with Discord."""
