from django.contrib import admin
from django.urls import include, path

from accounts.middleware import limit_sign_in
from railway_rivals import client_errors

urlpatterns = [
    path("admin/login/", limit_sign_in(admin.site.login)),
    path("admin/", admin.site.urls),
    path("api/client-errors", client_errors.report),
    path("", include("accounts.urls")),
    path("", include("games.urls")),
    path("", include("games.records.urls")),
]

handler404 = "games.pages.not_found"
