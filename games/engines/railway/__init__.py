"""Railway Rivals: claim routes between cities to join the ones on your tickets."""
