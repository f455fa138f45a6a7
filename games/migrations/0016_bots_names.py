from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0015_reviews"),
    ]

    operations = [
        migrations.AddField(
            model_name="roomseat",
            name="bot_name",
            field=models.TextField(blank=True, db_default=""),
        ),
    ]
