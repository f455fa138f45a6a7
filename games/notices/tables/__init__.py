"""What rooms have to tell: turns, deadlines, starts and results."""
