"""The site's own Prometheus metrics, and their labels."""

from importlib import import_module
from typing import Any

from prometheus_client import REGISTRY

PREFIX = "rivals_"


def names() -> list[str]:
    import_module("railway_rivals.asgi")
    return sorted(each.name for each in REGISTRY.collect() if each.name.startswith(PREFIX))


def describe(name: str) -> dict[str, Any] | None:
    if name not in names():
        return None
    # A metric shows its labels only once it has been given a value.
    collector: Any = REGISTRY._names_to_collectors[name]
    return {"type": type(collector).__name__, "labels": list(collector._labelnames)}
