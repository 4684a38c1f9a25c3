"""Where the server listens, and by what addresses it is known."""

import errno
import logging
import re
import socket
import sys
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
# Windows gives an adapter's description, and other systems its short name.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vbox|vmnet|u?tun|tap|wg|zt)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|tailscale|zerotier",
    re.IGNORECASE,
)
_QUICK_THREADS = 4
# A browser holds up to six, so this is for 80 phones. Windows can watch no more than 512.
MOST_CONNECTIONS = 500
_IDLE_SECONDS = 20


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
    _allow_open_files(2 * MOST_CONNECTIONS)
    server = create_server(
        application({*names, *(f"{name}:{port}" for name in names)}, on_fault),
        sockets=[listener],
        threads=MOST_AT_LENGTH + _QUICK_THREADS,
        # It refuses a body of this very size, and does so from the headers alone.
        max_request_body_size=MOST_BYTES + 1,
        connection_limit=MOST_CONNECTIONS,
        channel_timeout=_IDLE_SECONDS,
        cleanup_interval=_IDLE_SECONDS // 4,
        # So that it notices when the page has cancelled a request.
        channel_request_lookahead=1,
        ident="scopa",
    )
    url, *lan = (f"http://{address}:{port}/" for address in (LOOPBACK, *addresses))
    return Listening(url, lan, server.run)


def lan_addresses() -> list[str]:
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [
        (is_virtual, ip) for is_virtual, ip in found if not (ip.is_loopback or ip.is_link_local)
    ]
    usable.sort(key=lambda each: (each[0], not each[1].is_private))
    return [str(ip) for _, ip in usable]


def _allow_open_files(count: int) -> None:
    """Each connection is one, and macOS starts a program with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < count else count, hard))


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
