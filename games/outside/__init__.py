"""What a game from outside needs of the site. See docs/developers/outside-games.md."""
