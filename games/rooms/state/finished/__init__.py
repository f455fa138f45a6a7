"""A finished game: its replay, and the moves that it keeps."""
