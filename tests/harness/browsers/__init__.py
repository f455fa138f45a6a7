"""Real browsers: Chromium for most tests, and Firefox and WebKit for a short game."""
