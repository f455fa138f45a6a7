from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0005_verdicts")]

    operations = [
        migrations.AddField(
            model_name="game",
            name="moves",
            field=models.BinaryField(
                help_text="Compressed: the deal, and each move with its dice and draws.", null=True
            ),
        ),
    ]
