from typing import Any

import regex
from django.db import migrations, models

INK = regex.compile(r"[^\p{Default_Ignorable_Code_Point}\p{Cf}\p{Mark}\p{Separator}]")


def name_the_blank(apps: Any, _: Any) -> None:
    """Some names that show as nothing used to be accepted."""
    players = apps.get_model("accounts", "Player").objects
    for pk in [pk for pk, name in players.values_list("pk", "name") if not INK.search(name)]:
        players.filter(pk=pk).update(name=f"Player {pk}")


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="named_at",
            field=models.FloatField(
                db_default=0,
                default=0,
                help_text="When they last took a new name, in Unix seconds.",
            ),
        ),
        migrations.AlterField(
            model_name="player",
            name="discord_name",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AlterField(
            model_name="player",
            name="name",
            field=models.CharField(max_length=200),
        ),
        migrations.RunPython(name_the_blank, migrations.RunPython.noop),
    ]
