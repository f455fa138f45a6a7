from django.urls import path

from accounts import guests

urlpatterns = [
    path("api/guests", guests.create_token),
    path("api/me/transfer", guests.create_transfer),
    path("transfer/<slug:secret>", guests.transfer, name="transfer"),
]
