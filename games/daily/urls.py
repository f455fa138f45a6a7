from django.urls import path

from games.daily import views

urlpatterns = [path("daily/", views.page, name="daily"), path("api/daily", views.daily)]
