"""A small map to spoil or to play on."""

TOWNS = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Oak"]


def ring():
    """The least that a map must say: six towns in a ring, and a ticket for each pair."""
    return {
        "cities": [{"name": name, "x": 100 + 100 * i, "y": 100} for i, name in enumerate(TOWNS)],
        "routes": [
            {"a": TOWNS[i - 1], "b": name, "length": 2, "color": "red"}
            for i, name in enumerate(TOWNS)
        ],
        "tickets": [
            {"a": a, "b": b, "points": 4} for i, a in enumerate(TOWNS) for b in TOWNS[i + 1 :]
        ],
    }
