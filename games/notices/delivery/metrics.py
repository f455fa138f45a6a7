"""What this process tells Prometheus about its notices."""

from prometheus_client import Counter

NOTICES = Counter("rivals_notices", "Tries at sending a notice.", ["service", "result"])
