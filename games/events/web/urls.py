from django.urls import include, path

from games.events.web import api, downloads, pages

of_one_event = [
    path("pulse", api.pulse),
    path("join", api.join),
    path("leave", api.leave),
    path("chat", api.say),
    path("report", api.report),
    path("plan", api.plan),
    path("next", api.next_round),
    path("end-table", api.end_table),
    path("finish", api.finish),
    path("deputy", api.deputy),
    path("remove", api.remove),
    path("webhook", api.webhook),
    path("again", api.again),
]

urlpatterns = [
    path("events/", pages.plan, name="plan-event"),
    path("e/<str:code>", pages.event, name="event"),
    path("e/<str:code>/qr.svg", downloads.qr_code, name="event-qr-code"),
    path("e/<str:code>/results.csv", downloads.results, name="event-results"),
    path("api/events", api.events),
    path("api/events/<str:code>", api.event),
    path("api/events/<str:code>/", include(of_one_event)),
]
