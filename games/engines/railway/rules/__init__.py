"""The rules, a file to each. `rulebook`, one level up, is their index."""
