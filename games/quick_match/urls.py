from django.urls import path

from games.quick_match import api

urlpatterns = [path("api/queue", api.place), path("api/queue/away", api.away)]
