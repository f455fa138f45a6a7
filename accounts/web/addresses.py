"""Where a request came from, and where people should be sent to reach this site."""

import logging
from collections.abc import Mapping
from functools import cache
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host

logger = logging.getLogger(__name__)

ONLY_THIS_MACHINE = [".localhost", "127.0.0.1", "[::1]", "0.0.0.0", "[::]"]


def client_address(peer: str, forwarded_for: str | None) -> str:
    """Each trusted proxy adds one address on the right; the rest is whatever the client sent."""
    if forwarded_for and not settings.TRUSTED_PROXIES:
        _warn_of_proxy()
    elif forwarded_for:
        peer = forwarded_for.split(",")[-settings.TRUSTED_PROXIES :][0].strip()
        # Some proxies add the client's port, which differs for every connection.
        peer = split_domain_port(peer)[0].strip("[]") or peer
    try:
        ip = ip_address(peer)
    except ValueError:
        return peer
    if isinstance(ip, IPv6Address):
        # One household holds a whole /64.
        return str(ip.ipv4_mapped or ip_network((int(ip), 64), strict=False))
    return peer


def visitor_address(peer: str, headers: Mapping[str, str]) -> str:
    """`headers` are asked for in lower case."""
    if not (name := settings.CLIENT_ADDRESS_HEADER):
        return client_address(peer, headers.get("x-forwarded-for"))
    if not (named := headers.get(name.lower())):
        _warn_of_no_header()
    # A proxy that adds its own, where it should replace the client's, adds it last.
    return client_address((named or peer).split(",")[-1].strip(), None)


def request_address(request: HttpRequest) -> str:
    return visitor_address(request.META.get("REMOTE_ADDR", ""), request.headers)


def site_url(request: HttpRequest) -> str:
    """The start of any link that is meant for another device."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    host = request.get_host()
    if settings.LAN_URL and validate_host(split_domain_port(host)[0], ONLY_THIS_MACHINE):
        return str(settings.LAN_URL)
    return f"{request.scheme}://{host}"


@cache
def _warn_of_proxy() -> None:
    logger.warning(
        "A request came with X-Forwarded-For, which is ignored. If a proxy sent it, set "
        "TRUSTED_PROXIES to the number of proxies, or all visitors will share one rate limit."
    )


@cache
def _warn_of_no_header() -> None:
    logger.warning(
        "A request came without %s, which CLIENT_ADDRESS_HEADER names. If the proxy doesn't send "
        "it, all visitors will share one rate limit.",
        settings.CLIENT_ADDRESS_HEADER,
    )
