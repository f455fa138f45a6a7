"""English dates put the day first, as the browser's do. The admin gives a moment its zone."""

DATE_FORMAT = "j M Y"
DATETIME_FORMAT = "j M Y, H:i T"
