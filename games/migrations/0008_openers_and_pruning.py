import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_names"),
        ("games", "0007_fill_moves"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="opened_from",
            field=models.CharField(
                db_index=True,
                help_text="A digest of the address, while open.",
                max_length=32,
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="opener",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="accounts.player",
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="pruned",
            field=models.BooleanField(
                db_default=False, default=False, help_text="Whether its log has been deleted."
            ),
        ),
        migrations.AlterField(
            model_name="room",
            name="code",
            field=models.CharField(max_length=5, null=True, unique=True),
        ),
        migrations.AlterField(
            model_name="room",
            name="former_code",
            field=models.CharField(
                db_index=True,
                help_text="The code that it had, once closed.",
                max_length=5,
                null=True,
            ),
        ),
    ]
