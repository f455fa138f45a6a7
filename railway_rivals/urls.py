from django.contrib import admin
from django.urls import include, path

from accounts.web.middleware import limit_sign_in
from railway_rivals.web import client_errors, client_words, home_screen, language_choice

urlpatterns = [
    path("admin/login/", limit_sign_in(admin.site.login)),
    path("admin/", admin.site.urls),
    path("api/client-errors", client_errors.report),
    path("language", language_choice.choose, name="set_language"),
    path("words/<edition>/<language>/<part>.js", client_words.script, name="client-words"),
    path("manifest.webmanifest", home_screen.manifest, name="manifest"),
    path("service-worker.js", home_screen.service_worker),
    path("", include("accounts.urls")),
    # Before the rooms', where a code takes the rest of the path.
    path("", include("games.notices.urls")),
    path("", include("games.urls")),
    path("", include("games.records.web.urls")),
    path("", include("games.events.web.urls")),
    path("", include("games.daily.urls")),
    path("", include("games.quick_match.urls")),
    path("", include("games.reviews.urls")),
]

handler404 = "games.pages.not_found"
