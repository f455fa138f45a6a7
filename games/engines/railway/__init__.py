"""Railway Rivals: claim routes to join the cities on your tickets. Start reading at `rulebook`."""
