"""Each of the site's own games supplies `KIT` in `<key>_kit.py` here."""

import importlib


def kit_for(key):
    return importlib.import_module(f"tests.games.engines.conformance.{key}_kit").KIT
