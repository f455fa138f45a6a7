"""What this process tells Prometheus about its rooms."""

from prometheus_client import Counter, Gauge, Histogram

SOCKETS = Gauge("rivals_sockets", "Open sockets to rooms.")
ROOMS = Gauge("rivals_rooms", "Rooms that are live in this process.")
MOVE_SECONDS = Histogram(
    "rivals_move_seconds",
    "From receiving a person's move until it is committed and sent to this process's sockets.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
BOT_SECONDS = Histogram(
    "rivals_bot_seconds",
    "From asking a bot until it answers, with any wait for a worker.",
    ["game", "level"],
)
WATCHDOG_MOVES = Counter("rivals_watchdog_moves", "Moves made for bots that gave none in time.")
UNDERSTUDY_MOVES = Counter(
    "rivals_understudy_moves",
    "Decisions that a weaker level made, because a compiled one was not ready or not in time.",
    ["game", "level"],
)
