"""What is in the box: the islands, the cards, and what they are called."""
