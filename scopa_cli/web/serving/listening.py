"""Where the server listens, and by what addresses it is known."""

import errno
import logging
import socket
from collections.abc import Callable
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr
from waitress.server import create_server

from scopa_cli.render.language.problem import Problem
from scopa_cli.web.request import MOST_BYTES
from scopa_cli.web.serving.application import MOST_AT_LENGTH, OnFault, application

LOOPBACK, EVERY_INTERFACE = "127.0.0.1", "0.0.0.0"
# Phones cannot reach these, which are made for containers, virtual machines and tunnels.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun")
_QUICK_THREADS = 4


class Listening(NamedTuple):
    """`run` serves until Ctrl-C. `lan` has the addresses for phones, the likeliest first."""

    url: str
    lan: list[str]
    run: Callable[[], None]


def listen(port: int, on_fault: OnFault, *, on_lan: bool) -> Listening:
    addresses = lan_addresses() if on_lan else []
    if on_lan and not addresses:
        raise Problem("this computer is on no network that a phone could share. Leave out --lan.")
    listener = _bound(EVERY_INTERFACE if on_lan else LOOPBACK, port)
    port = listener.getsockname()[1]
    names = [LOOPBACK, "localhost", *addresses]
    # A queue of requests is nothing that a player can mend.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        application({*names, *(f"{name}:{port}" for name in names)}, on_fault),
        sockets=[listener],
        threads=MOST_AT_LENGTH + _QUICK_THREADS,
        # It refuses a body of this very size, and does so from the headers alone.
        max_request_body_size=MOST_BYTES + 1,
        # So that it notices when the page has cancelled a review.
        channel_request_lookahead=1,
        ident="scopa",
    )
    url, *lan = (f"http://{address}:{port}/" for address in (LOOPBACK, *addresses))
    return Listening(url, lan, server.run)


def lan_addresses() -> list[str]:
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [
        (is_virtual, ip) for is_virtual, ip in found if not (ip.is_loopback or ip.is_link_local)
    ]
    usable.sort(key=lambda each: (each[0], not each[1].is_private))
    return [str(ip) for _, ip in usable]


def _bound(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Problem(
                "port {port} is in use, perhaps by another scopa web. Stop that, or choose another "
                "with --port.",
                port=port,
            ) from None
        raise Problem(
            "port {port} cannot be used: {detail}. Choose another with --port.",
            port=port,
            detail=error.strerror,
        ) from None
