from django.urls import path

from accounts.views import discord, guests

urlpatterns = [
    path("api/guests", guests.create_token),
    path("api/me/transfer", guests.create_transfer),
    path("api/me/sign-out", guests.sign_out),
    path("accounts/discord/login/", discord.login, name="discord_login"),
    path("accounts/discord/login/callback/", discord.callback, name="discord_callback"),
    path("transfer/<slug:secret>", guests.transfer, name="transfer"),
]
