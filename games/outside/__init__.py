"""What a game from outside needs of the site. docs/adding-a-game.md says how to write one."""
