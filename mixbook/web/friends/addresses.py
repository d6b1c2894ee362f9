"""Where a request comes from, and where other devices find this machine."""

import ipaddress
import socket
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import urlsplit

import psutil
from tornado.httputil import HTTPServerRequest

# Bridges of containers and virtual machines, and tunnels: no phone on the Wi-Fi is behind these.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "tun", "utun", "wg")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def is_own_machine(origin: str) -> bool:
    host = urlsplit(origin).hostname or ""
    return is_loopback(host) or host in ("0.0.0.0", "::")


def visitor_of(request: HTTPServerRequest) -> str:
    """Only a proxy on this machine is believed. An IPv6 network counts as one address."""
    peer = request.connection.context.address[0]  # type: ignore[union-attr]
    address = ipaddress.ip_address(request.remote_ip or peer if is_loopback(peer) else peer)
    if address.version == 4:
        return str(address)
    return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))


def network_address(sockets: Sequence[socket.socket]) -> str | None:
    """The host and port for a phone on the same network; None if none can get in."""
    for listening in sorted(sockets, key=lambda one: one.family != socket.AF_INET):
        host, port = listening.getsockname()[:2]
        if ipaddress.ip_address(host).is_unspecified:
            up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
            interfaces = {name: all_ for name, all_ in psutil.net_if_addrs().items() if name in up}
            host = likeliest(interfaces, listening.family)
        if host and not is_loopback(host):
            return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    return None


def likeliest(interfaces: Mapping[str, Sequence[Any]], family: int) -> str | None:
    """Of psutil's addresses by interface, the one that a home network would have given."""
    found = [
        (name.lower().startswith(_VIRTUAL), not one.address.startswith("192.168."), address)
        for name, addresses in interfaces.items()
        for one in addresses
        if one.family == family
        and not (address := ipaddress.ip_address(one.address)).is_loopback
        and not address.is_link_local
    ]
    return str(min(found, key=lambda entry: entry[:2])[2]) if found else None
