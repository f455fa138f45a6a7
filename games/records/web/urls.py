from django.urls import path

from games.records.web import api, pages, reports

urlpatterns = [
    path("me/", pages.profile, name="my-profile"),
    path("players/<int:player_id>/", pages.profile, name="profile"),
    path("leaderboard/", pages.leaderboard, name="leaderboard"),
    path("games/", pages.games, name="games"),
    path("games/<slug:game_id>/", pages.replay, name="replay"),
    path("api/games", api.games),
    path("api/games/<slug:game_id>", api.game),
    path("api/games/<slug:game_id>/record", api.game_record),
    path("api/players/<int:player_id>/games", api.games),
    path("api/my-stats", api.my_stats),
    path("api/leaderboard", api.leaderboard),
    path("api/me/data", api.download, name="my-data"),
    path("api/me/delete", api.delete),
    path("api/reports", reports.report_message),
    path("api/feedback", reports.send_feedback),
]
