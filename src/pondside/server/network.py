"""Where the server listens, and the addresses at which it can be reached."""

import errno
import re
import socket
from ipaddress import ip_address
from typing import Final
from urllib.parse import urlsplit

import ifaddr

from pondside.core.errors import shown
from pondside.server.routing import default_routes

USUAL_PORT: Final = 8765
PORTS: Final = (*range(USUAL_PORT, USUAL_PORT + 20), *range(USUAL_PORT + 100, USUAL_PORT + 3000, 100))
"""Windows reserves ports in blocks of a hundred. The order is fixed, since a browser keeps its token for one port."""
UNAVAILABLE: Final = (errno.EADDRINUSE, errno.EACCES, 10013)
"""The errors for a port that is taken or reserved. The last is Windows' own number."""
EVERYWHERE: Final = ("0.0.0.0", "::")
VPN: Final = re.compile(r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|tunnel|wintun|wireguard|tailscale|zerotier|anyconnect", re.I)
VIRTUAL: Final = re.compile(r"^(docker|br-|virbr|veth|vbox|vmnet|bridge)|virtual", re.I)


def listen(host: str, port: int | None) -> socket.socket:
    """Without a port, the first of `PORTS` that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    *spare, last = PORTS if port is None else [port]
    for number in spare:
        try:
            return socket.create_server((host, number), family=family)
        except OSError as error:
            if error.errno not in UNAVAILABLE:
                raise
    return socket.create_server((host, last), family=family)


def url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def lan_hosts(bound: str) -> list[str]:
    """Where others may reach a socket that listens everywhere, likeliest first. One on `::` takes only IPv6.

    The adapter with the default route comes first, unless it is a VPN's. Where that doesn't decide, home networks
    mostly use 192.168 and then 10, while containers use 172.
    """
    defaults, ranked = default_routes(), []
    for adapter in ifaddr.get_adapters():
        hosts = [ip.ip if isinstance(ip.ip, str) else ip.ip[0] for ip in adapter.ips]
        route = next((n for n, way in enumerate(defaults) if way in (adapter.name, *hosts)), len(defaults))
        rank = (bool(VPN.search(adapter.nice_name)), route, bool(VIRTUAL.search(adapter.nice_name)))
        for host in hosts:
            address = ip_address(host)
            if (":" in host) == (":" in bound) and not (address.is_loopback or address.is_link_local):
                ranked.append(((*rank, not host.startswith("192.168."), not host.startswith("10.")), host))
    return [host for _, host in sorted(ranked)]


def checked_public_url(text: str, flag: str = "--public-url") -> str:
    """
    >>> checked_public_url("https://example.org/pond")
    'https://example.org/pond/'
    """
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise ValueError(f"{flag} is an address such as https://example.org/pond/, not {shown(text)}")
    return text.rstrip("/") + "/"
