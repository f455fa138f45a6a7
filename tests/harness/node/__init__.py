"""The checkers of the client that `npm ci` installs, asked about a few lines at a time."""
