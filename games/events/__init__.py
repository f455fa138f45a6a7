"""Game nights and leagues: rounds of tables under one link. Rooms know nothing of them."""
