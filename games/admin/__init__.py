"""The admin. Nothing here shows a move's log entry, since that holds a running game's secrets."""

from allauth.account import admin as allauth_accounts
from allauth.socialaccount import admin as allauth_social
from django.contrib import admin

from games.admin import events, players, records, reports, rooms  # noqa: F401 - each registers itself

admin.site.site_header = admin.site.site_title = "Railway Rivals admin"
admin.site.index_title = "Overview"
admin.site.index_template = "admin/overview.html"

# allauth only runs the exchange with Discord, so its tables stay empty.
admin.site.unregister(
    [
        allauth_accounts.EmailAddress,
        allauth_social.SocialAccount,
        allauth_social.SocialApp,
        allauth_social.SocialToken,
    ]
)
