from django.urls import path

from games.reviews import api

urlpatterns = [path("api/games/<slug:game_id>/review", api.review)]
