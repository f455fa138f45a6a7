import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_daily_deals_and_queue"),
    ]

    operations = [
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="games.game",
                    ),
                ),
                (
                    "version",
                    models.PositiveIntegerField(help_text="The coach's, for this kind of game."),
                ),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("graph", "Graph"),
                            ("judging", "Judging"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                            ("moves_lost", "Moves Lost"),
                        ],
                        db_index=True,
                        max_length=12,
                    ),
                ),
                ("asked_at", models.FloatField(help_text="Unix seconds.")),
                (
                    "holder",
                    models.CharField(
                        default="", help_text="Who is working on its stage.", max_length=32
                    ),
                ),
                (
                    "held_until",
                    models.FloatField(
                        default=0, help_text="Unix seconds. Nobody else works on it before then."
                    ),
                ),
                (
                    "tries",
                    models.PositiveSmallIntegerField(default=0, help_text="At its present stage."),
                ),
                (
                    "judged",
                    models.FloatField(
                        default=0, help_text="The share of the judging that is done."
                    ),
                ),
                (
                    "graph",
                    models.BinaryField(
                        help_text="Compressed: the chances and turning points.", null=True
                    ),
                ),
                (
                    "seats",
                    models.BinaryField(
                        help_text="Compressed: each seat's luck and mistakes.", null=True
                    ),
                ),
            ],
        ),
    ]
