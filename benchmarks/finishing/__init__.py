"""How long a game takes to finish, in a new room and in an old one."""
