"""The master. Start reading at `player`."""
