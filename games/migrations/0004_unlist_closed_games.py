import json
from typing import Any

from django.db import migrations

AT_ONCE = 500


def unlist(apps: Any, _: Any) -> None:
    """Games used to be listed though their room needed approval, or had spectators off."""
    log = apps.get_model("games", "LogEntry").objects.exclude(kind="moved")
    log = log.filter(kind__in=["opened", "configured", "started", "finished"]).order_by("room", "n")
    closed, watchable, game_id = [], True, None
    for kind, data in log.values_list("kind", "data").iterator():
        if kind == "started":
            game_id = json.loads(data)["game_id"]
        elif kind != "finished":
            setup = json.loads(data)["setup"]
            spectators = setup["room_options"].get("spectators", True)
            watchable = setup["visibility"] == "public" and spectators
        elif not watchable:
            closed.append(game_id)
    for start in range(0, len(closed), AT_ONCE):
        ids = closed[start : start + AT_ONCE]
        apps.get_model("games", "Game").objects.filter(pk__in=ids).update(listed=False)
        apps.get_model("games", "Record").objects.filter(source__in=ids).update(listed=False)


class Migration(migrations.Migration):
    dependencies = [("games", "0003_namesakes_and_former_codes")]

    operations = [migrations.RunPython(unlist, migrations.RunPython.noop)]
