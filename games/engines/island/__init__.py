"""Island Rivals: settle, trade and build on an island of hexes. Start reading at `rulebook`."""
