"""High Card: each player lays a card from a secret hand, and the highest takes the trick."""
