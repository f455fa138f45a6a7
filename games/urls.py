from django.urls import path

from games import api, pages

urlpatterns = [
    path("", pages.home, name="home"),
    path("r/<str:code>", pages.room, name="room"),
    path("r/<str:code>/qr.svg", pages.room_qr_code, name="room-qr-code"),
    path("r/<path:code>", pages.room),
    path("how-to-play/<slug:game>/", pages.how_to_play, name="how-to-play"),
    path("api/catalog", api.catalog),
    path("api/me", api.me),
    path("api/rooms", api.rooms),
    path("api/rooms/<path:code>", api.room),
]
