"""What the settings are made from, and the checks on them."""
