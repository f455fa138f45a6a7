from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_openers_and_pruning"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="max_seats",
            field=models.PositiveSmallIntegerField(
                help_text="What its options allow. Null for the game's usual number.", null=True
            ),
        ),
    ]
