import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_names"),
        ("games", "0011_slow_games"),
    ]

    operations = [
        migrations.CreateModel(
            name="Deal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "seed",
                    models.CharField(
                        help_text="A secret, which never leaves the server.", max_length=64
                    ),
                ),
                (
                    "opens_at",
                    models.FloatField(
                        help_text="From when anyone may look at its games. Unix seconds.", null=True
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="room",
            name="deal",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.deal",
            ),
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=6, unique=True)),
                ("title", models.CharField(blank=True, max_length=60)),
                ("game", models.CharField(max_length=20)),
                ("options", models.JSONField(help_text="The game's and the rooms'.")),
                ("rounds", models.PositiveSmallIntegerField(help_text="Not counting a final.")),
                (
                    "table_size",
                    models.PositiveSmallIntegerField(
                        help_text="Null for the board's most.", null=True
                    ),
                ),
                (
                    "bots",
                    models.CharField(
                        blank=True, help_text="The level that fills seats.", max_length=20
                    ),
                ),
                ("duplicate", models.BooleanField(default=False)),
                ("by_standing", models.BooleanField(default=False)),
                ("final", models.BooleanField(default=False)),
                (
                    "automatic",
                    models.BooleanField(default=False, help_text="Rounds follow by themselves."),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("signing_up", "Signing Up"),
                            ("playing", "Playing"),
                            ("between_rounds", "Between Rounds"),
                            ("finished", "Finished"),
                        ],
                        default="signing_up",
                        max_length=14,
                    ),
                ),
                (
                    "round",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="The latest to have started."
                    ),
                ),
                (
                    "byes",
                    models.JSONField(
                        default=list, help_text="For each round, the entrants who sat out."
                    ),
                ),
                ("closed", models.BooleanField(default=False, help_text="A moderator ended it.")),
                (
                    "edition",
                    models.PositiveIntegerField(default=0, help_text="Rises with each change."),
                ),
                (
                    "next_at",
                    models.FloatField(
                        db_index=True,
                        help_text="When the next round starts by itself. Unix seconds.",
                        null=True,
                    ),
                ),
                (
                    "attended_at",
                    models.FloatField(help_text="When someone who runs it last looked in."),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "deputy",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="accounts.player",
                    ),
                ),
                (
                    "organiser",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="accounts.player",
                    ),
                ),
                (
                    "previous",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="again",
                        to="games.event",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DealPass",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "deal",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="passes",
                        to="games.deal",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="accounts.player",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "deal passes",
                "constraints": [
                    models.UniqueConstraint(fields=("deal", "player"), name="one_pass")
                ],
            },
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("invited", "Invited"),
                            ("in", "In"),
                            ("left", "Left"),
                            ("removed", "Removed"),
                        ],
                        max_length=7,
                    ),
                ),
                (
                    "rank",
                    models.PositiveSmallIntegerField(
                        help_text="Once the event has finished.", null=True
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="accounts.player",
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entrants",
                        to="games.event",
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
                "constraints": [
                    models.UniqueConstraint(fields=("event", "player"), name="enters_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="EventMessage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        help_text="The sender's id for it, to know a repeat by.", max_length=64
                    ),
                ),
                ("text", models.TextField()),
                ("at", models.FloatField(help_text="Unix seconds.")),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="chat",
                        to="games.event",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="accounts.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "key"), name="said_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="EventTable",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.PositiveSmallIntegerField()),
                ("number", models.PositiveSmallIntegerField()),
                ("seats", models.JSONField(help_text="Each one's entrant, or null for a bot.")),
                ("over", models.BooleanField(default=False)),
                ("game_id", models.CharField(blank=True, max_length=32)),
                (
                    "result",
                    models.JSONField(
                        help_text="Each seat's place and score, if it has any.", null=True
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tables",
                        to="games.event",
                    ),
                ),
                (
                    "room",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.room",
                    ),
                ),
            ],
            options={
                "ordering": ("round", "number"),
                "indexes": [
                    models.Index(
                        condition=models.Q(("over", False)), fields=["event"], name="tables_in_play"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("event", "round", "number"), name="seated_once")
                ],
            },
        ),
    ]
