"""Whoever runs a test's site, signed in to its admin."""

import secrets
from contextlib import contextmanager

import httpx

from tests.harness.environment import DEADLINE


def create_superuser(server):
    """Gives the fields of the admin's sign-in form."""
    username, password = f"admin-{secrets.token_hex(4)}", secrets.token_urlsafe()
    server.environment["DJANGO_SUPERUSER_PASSWORD"] = password
    server.manage("createsuperuser", "--no-input", "--username", username, "--email", "a@b.test")
    return {"username": username, "password": password}


@contextmanager
def admin_of(server):
    """An HTTP client whose forms pass the CSRF check."""
    with httpx.Client(base_url=server.url, timeout=DEADLINE, trust_env=False, verify=False) as http:

        def keep_token(response):
            if token := response.cookies.get("csrftoken"):
                http.headers["X-CSRFToken"] = token

        http.event_hooks["response"].append(keep_token)
        http.get("/admin/login/")
        assert http.post("/admin/login/", data=create_superuser(server)).status_code == 302
        yield http
