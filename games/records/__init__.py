"""What is kept of finished games: stats, ratings, history and replays. Play needs none of it."""
