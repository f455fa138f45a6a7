"""How fast the records answer with many stored games."""
