"""The address at which other devices can reach this server."""

import io
import re
import socket
from ipaddress import IPv4Address, ip_address

import psutil
import segno
from msgspec import Struct
from starlette.requests import HTTPConnection
from starlette.responses import Response

from gamenight.refusals import BadRequest

_HOST = re.compile(r"([\w.-]{1,253}|\[[0-9a-fA-F:.]{2,45}\])(:\d{1,5})?", re.ASCII)
# Containers, virtual machines and VPNs have addresses too, but no phone is on their networks.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "tail", "wg")


class Invite(Struct, frozen=True):
    url: str
    reachable: bool
    """False when only this computer can open `url`."""


def lan_address() -> str | None:
    """This computer's likeliest address on the home network, found without sending anything."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    candidates = [
        (name.lower().startswith(_VIRTUAL), IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    ranked = [
        (virtual, not address.is_private, not str(address).startswith("192.168."), address)
        for virtual, address in candidates
        if not (address.is_loopback or address.is_link_local)
    ]
    return str(min(ranked)[-1]) if ranked else None


def is_this_computer(host: str | None) -> bool:
    try:
        address = ip_address(host or "")
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def invite(request: HTTPConnection, path: str) -> Invite:
    """The address that the asker used, unless that only works on this computer."""
    host = _HOST.fullmatch(request.headers.get("host", ""))
    if host is None:
        raise BadRequest("The request's Host header is not a name or an address.")
    origin = f"{request.scope['scheme']}://{host[0]}"
    if not is_this_computer(host[1].strip("[]").lower()):
        return Invite(origin + path, reachable=True)
    if request.app.state.lan and (address := lan_address()):
        return Invite(f"http://{address}:{request.app.state.port}{path}", reachable=True)
    return Invite(origin + path, reachable=False)


def qr_svg(url: str) -> Response:
    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", omitsize=True, border=2, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")
