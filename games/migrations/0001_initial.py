import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("game", models.CharField(max_length=20)),
                ("version", models.PositiveSmallIntegerField()),
                ("options", models.JSONField()),
                ("listed", models.BooleanField(help_text="Whether strangers could find its room.")),
                (
                    "seats",
                    models.JSONField(help_text="Who held each seat at the end, by player id."),
                ),
                ("result", models.JSONField()),
                (
                    "recorded",
                    models.BooleanField(
                        default=False, help_text="Whether its stats have been taken."
                    ),
                ),
                ("replay", models.BinaryField(help_text="Compressed frames.")),
                ("started_at", models.DateTimeField()),
                ("finished_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Ladder",
            fields=[
                ("game", models.CharField(max_length=20, primary_key=True, serialize=False)),
                (
                    "edition",
                    models.PositiveIntegerField(
                        default=0, help_text="Rises when the past changes."
                    ),
                ),
                (
                    "built",
                    models.PositiveIntegerField(
                        default=0, help_text="The edition that ratings reflect."
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Process",
            fields=[
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("expires_at", models.FloatField(help_text="Unix seconds.")),
            ],
        ),
        migrations.CreateModel(
            name="Presence",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("room_id", models.BigIntegerField(db_index=True)),
                (
                    "visitor",
                    models.BigIntegerField(
                        help_text="A player's id, or below zero with no identity."
                    ),
                ),
                (
                    "process",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="games.process"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Record",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                ("listed", models.BooleanField(help_text="Whether strangers could find its room.")),
                (
                    "exclusion",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("bots", "Bots played in it"),
                            ("kicked", "A player was removed"),
                            ("deserted", "Fewer than two people finished it"),
                            ("voided", "A moderator voided it"),
                        ],
                        help_text="Why it doesn't count, if so.",
                        max_length=10,
                    ),
                ),
                ("moves", models.PositiveIntegerField()),
                ("watchdog_moves", models.PositiveIntegerField()),
                ("finished_at", models.DateTimeField(db_index=True)),
                (
                    "source",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="record",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "verbose_name": "finished game",
            },
        ),
        migrations.CreateModel(
            name="Room",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=4, null=True, unique=True)),
                ("game", models.CharField(max_length=20)),
                ("visibility", models.CharField(max_length=10)),
                ("status", models.CharField(default="lobby", max_length=10)),
                ("options", models.JSONField(default=dict)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "host",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="accounts.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("message", "Reported message"), ("feedback", "Feedback")],
                        max_length=10,
                    ),
                ),
                ("text", models.TextField()),
                (
                    "page",
                    models.CharField(
                        blank=True, help_text="Where feedback was sent from.", max_length=200
                    ),
                ),
                (
                    "n",
                    models.PositiveIntegerField(
                        help_text="The message's place in its room's log.", null=True
                    ),
                ),
                ("resolved", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="sent")),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="accounts.player",
                    ),
                ),
                (
                    "sender",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="accounts.player",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.room",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LogEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("n", models.PositiveIntegerField()),
                ("at", models.FloatField(help_text="Unix seconds.")),
                ("kind", models.CharField(max_length=20)),
                ("data", models.TextField(help_text="JSON. A move's holds secrets.")),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="log",
                        to="games.room",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "log entries",
            },
        ),
        migrations.AddField(
            model_name="game",
            name="room",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="games", to="games.room"
            ),
        ),
        migrations.CreateModel(
            name="RoomSeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveSmallIntegerField()),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="accounts.player",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.room",
                    ),
                ),
            ],
            options={
                "ordering": ("position",),
            },
        ),
        migrations.CreateModel(
            name="SeatRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("bot", models.CharField(blank=True, help_text="A bot's level.", max_length=20)),
                ("bot_number", models.PositiveSmallIntegerField(default=0)),
                ("place", models.PositiveSmallIntegerField()),
                (
                    "forfeited",
                    models.BooleanField(help_text="They left, or a stand-in played for too long."),
                ),
                ("score", models.IntegerField()),
                (
                    "rated",
                    models.BooleanField(help_text="Whether they could hold a rating at the time."),
                ),
                ("rating", models.FloatField(help_text="After this game.", null=True)),
                ("rating_change", models.FloatField(null=True)),
                ("provisional", models.BooleanField(default=False)),
                ("stats", models.JSONField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="accounts.player",
                    ),
                ),
                (
                    "record",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.record",
                    ),
                ),
            ],
            options={
                "verbose_name": "seat",
            },
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                ("rating", models.FloatField()),
                ("games", models.PositiveIntegerField()),
                ("wins", models.PositiveIntegerField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="accounts.player",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        fields=["game", "-rating", "player"], name="games_ratin_game_654d35_idx"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "game"), name="one_rating")
                ],
            },
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                condition=models.Q(("listed", True)), fields=["game", "id"], name="listed_records"
            ),
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                fields=["status", "visibility"], name="games_room_status_b572a4_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.UniqueConstraint(
                fields=("room", "n", "sender"), name="one_report_each"
            ),
        ),
        migrations.AddIndex(
            model_name="logentry",
            index=models.Index(
                condition=models.Q(("kind", "moved"), _negated=True),
                fields=["kind", "at"],
                name="not_moves",
            ),
        ),
        migrations.AddConstraint(
            model_name="logentry",
            constraint=models.UniqueConstraint(fields=("room", "n"), name="one_entry_at_a_time"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("recorded", False)),
                fields=["finished_at"],
                name="unrecorded_games",
            ),
        ),
        migrations.AddIndex(
            model_name="seatrecord",
            index=models.Index(fields=["player", "record"], name="games_seatr_player__f7a4a1_idx"),
        ),
        migrations.AddConstraint(
            model_name="seatrecord",
            constraint=models.UniqueConstraint(fields=("record", "seat"), name="one_per_seat"),
        ),
    ]
