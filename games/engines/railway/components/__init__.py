"""What is played with: the cards, what they pay for, and a map's track."""
