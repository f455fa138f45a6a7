"""How the admin writes a moment: with its zone."""

DATETIME_FORMAT = "j M Y, H:i T"
