import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_names"),
        ("games", "0013_notices"),
    ]

    operations = [
        migrations.CreateModel(
            name="Queue",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DailyDeal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                ("day", models.DateField(help_text="In UTC.")),
                ("options", models.JSONField()),
                (
                    "sitting",
                    models.JSONField(
                        help_text="Each seat's bot's level, and null for the player's."
                    ),
                ),
                (
                    "deal",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.deal",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DailyTry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game_id", models.CharField(blank=True, max_length=32)),
                ("place", models.PositiveSmallIntegerField(null=True)),
                ("score", models.IntegerField(null=True)),
                (
                    "lead",
                    models.IntegerField(help_text="Their score less the best bot's.", null=True),
                ),
                ("finished_at", models.FloatField(help_text="Unix seconds.", null=True)),
                (
                    "daily",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tries",
                        to="games.dailydeal",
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
                    "room",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.room",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "daily tries",
            },
        ),
        migrations.CreateModel(
            name="QueuePlace",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                ("rating", models.FloatField()),
                ("since", models.FloatField(help_text="Unix seconds.")),
                (
                    "here_until",
                    models.FloatField(
                        db_index=True, help_text="Unless they ask again. Unix seconds."
                    ),
                ),
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="accounts.player",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.room",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="dailydeal",
            constraint=models.UniqueConstraint(fields=("game", "day"), name="one_deal_a_day"),
        ),
        migrations.AddConstraint(
            model_name="dailytry",
            constraint=models.UniqueConstraint(fields=("daily", "player"), name="one_try_each"),
        ),
    ]
