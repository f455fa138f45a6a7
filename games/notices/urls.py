from django.urls import path

from games.notices import api

urlpatterns = [
    path("api/me/push", api.push),
    path("api/rooms/<str:code>/webhook", api.webhook),
    path("api/rooms/<str:code>/sight", api.sight),
]
