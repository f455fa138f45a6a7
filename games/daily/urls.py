from django.urls import path

from games.daily import api

urlpatterns = [path("daily/", api.page, name="daily"), path("api/daily", api.daily)]
