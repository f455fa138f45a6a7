"""A queue that seats strangers of similar rating together."""
