"""How honest the coach is, on games that it was not fitted to."""
