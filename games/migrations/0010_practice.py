from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_max_seats"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="practice",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Whether it began at another game's position, or had a turn taken back.",
            ),
        ),
        migrations.AlterField(
            model_name="record",
            name="exclusion",
            field=models.CharField(
                blank=True,
                choices=[
                    ("bots", "Bots played in it"),
                    ("practice", "It was a practice game"),
                    ("kicked", "A player was removed"),
                    ("deserted", "Fewer than two people finished it"),
                    ("voided", "A moderator voided it"),
                ],
                help_text="Why it doesn't count, if so.",
                max_length=10,
            ),
        ),
    ]
