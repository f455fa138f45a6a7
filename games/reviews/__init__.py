"""The coach's reviews of finished games: asked for, worked out once, stored and served."""
