"""The games' rules: pure functions of state, action and chance, with no Django, I/O or clock."""
