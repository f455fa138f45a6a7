"""How long a browser keeps its player, whatever happens in the admin."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.identity import SESSION_KEY
from accounts.sessions import ADMIN_COOKIE
from tests.games.records.played import browser_of, guests, post

pytestmark = pytest.mark.django_db

DAY = 24 * 60 * 60
COOKIE = "rivals_session"


@pytest.fixture
def ada():
    return browser_of(guests("Ada")[0])


def name_of(browser):
    return (browser.get("/api/me").json()["player"] or {}).get("name")


def is_admin(browser):
    return browser.get("/admin/").status_code == 200


def log_in(browser, user):
    return browser.post("/admin/login/", {"username": user.username, "password": "password"})


@pytest.mark.parametrize("end", ["logout", "expiry", "new password"])
def test_an_admins_sign_in_is_short_and_its_end_leaves_the_player(ada, admin_user, end):
    cookie = log_in(ada, admin_user).cookies[ADMIN_COOKIE]
    row = Session.objects.filter(pk=cookie.value)
    assert (is_admin(ada), name_of(ada), cookie["max-age"]) == (True, "Ada", DAY / 3)
    assert row.get().expire_date < timezone.now() + timedelta(hours=8)

    if end == "logout":
        ada.post("/admin/logout/")
    elif end == "expiry":
        row.update(expire_date=timezone.now())
    else:
        admin_user.set_unusable_password()
        admin_user.save()
    assert (is_admin(ada), name_of(ada)) == (False, "Ada")


def test_a_players_sign_out_leaves_the_admin_signed_in(ada, admin_user):
    log_in(ada, admin_user)
    post(ada, "/api/me/sign-out")
    assert (is_admin(ada), name_of(ada)) == (True, None)


def test_a_session_that_held_both_keeps_only_its_player(client, admin_user):
    client.force_login(admin_user)
    session = client.session
    session[SESSION_KEY] = guests("Ada")[0].pk
    session.save()
    assert (is_admin(client), name_of(client)) == (False, "Ada")


@pytest.mark.parametrize("route", ["/", "/api/me"])
def test_a_visit_renews_the_player_with_one_write_a_day(ada, route):
    Session.objects.update(expire_date=timezone.now() + timedelta(hours=1))
    assert ada.get(route).cookies[COOKIE]["max-age"] == 400 * DAY
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=399)

    with CaptureQueriesContext(connection) as queries:
        assert ada.get("/").cookies[COOKIE]["max-age"] == 400 * DAY
        assert name_of(ada) == "Ada"
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
