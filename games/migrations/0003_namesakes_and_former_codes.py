from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_hints"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="former_code",
            field=models.CharField(
                db_index=True,
                help_text="The code that it had, once closed.",
                max_length=4,
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="seatrecord",
            name="namesake",
            field=models.PositiveIntegerField(
                help_text="The number after their name at the table, where 1 is none.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="game",
            name="listed",
            field=models.BooleanField(help_text="Whether strangers could watch it."),
        ),
        migrations.AlterField(
            model_name="record",
            name="listed",
            field=models.BooleanField(help_text="Whether strangers could watch it."),
        ),
    ]
