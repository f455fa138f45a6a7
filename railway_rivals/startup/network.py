"""Which address to give to the other devices on a home network."""

import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

VIRTUAL_ADAPTERS = (
    "br-",
    "bridge",
    "docker",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vmnet",
    "wg",
)


# Reserved for documentation, so only the default route leads to it.
ELSEWHERE = ("192.0.2.1", 9)


def lan_address() -> str:
    found = [
        (adapter.nice_name, IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return best_address(found, _routed_address()) or socket.gethostname()


def best_address(
    adapters: Iterable[tuple[str, IPv4Address]], routed: IPv4Address | None = None
) -> str | None:
    """The one on the default route, unless that is a tunnel. Failing that, the one most like a
    home router's: private, and in 192.168."""
    ranked = [
        (_is_virtual(name), ip != routed, not ip.is_private, ip.packed[0] != 192, ip)
        for name, ip in adapters
        if not ip.is_loopback and not ip.is_link_local
    ]
    return str(min(ranked)[-1]) if ranked else None


def _is_virtual(adapter: str) -> bool:
    return adapter.lower().startswith(VIRTUAL_ADAPTERS)


def _routed_address() -> IPv4Address | None:
    """Connecting a UDP socket only asks the routing table, and sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(ELSEWHERE)
        return IPv4Address(probe.getsockname()[0])
    return None
