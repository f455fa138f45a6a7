"""Which address to give to the other devices on a home network."""

import socket
from collections.abc import Iterable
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


def lan_address() -> str:
    found = [
        (adapter.nice_name, IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return best_address(found) or socket.gethostname()


def best_address(adapters: Iterable[tuple[str, IPv4Address]]) -> str | None:
    """The one most like a home router's: on a real adapter, private, and in 192.168."""
    ranked = [
        (name.lower().startswith(VIRTUAL_ADAPTERS), not ip.is_private, ip.packed[0] != 192, ip)
        for name, ip in adapters
        if not ip.is_loopback and not ip.is_link_local
    ]
    return str(min(ranked)[-1]) if ranked else None
