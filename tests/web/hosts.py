"""The two ways to run the page, on the loopback address."""

import re
import resource
import signal
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import NamedTuple

from tests.making import ROOT


class Served(NamedTuple):
    url: str
    process: subprocess.Popen

    @property
    def port(self):
        return int(self.url.rstrip("/").rpartition(":")[2])


@contextmanager
def serving(port=0, open_files=None):
    """`scopa web`, as a process of its own."""

    def prepare():
        # A background job is born with Ctrl-C ignored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        if open_files:
            _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
            resource.setrlimit(resource.RLIMIT_NOFILE, (open_files, most))

    command = [sys.executable, "-m", "scopa_cli", "web", "--no-open", "--port", str(port)]
    options = {"stdout": subprocess.PIPE, "text": True, "cwd": ROOT, "preexec_fn": prepare}
    with subprocess.Popen(command, **options) as process:
        try:
            yield Served(re.search(r"http://\S+", process.stdout.readline())[0], process)
        finally:
            process.kill()


class _PlainHost(SimpleHTTPRequestHandler):
    """It knows nothing of wasm, as many hosts do not."""

    def guess_type(self, path):
        return "text/plain" if str(path).endswith((".wasm", ".mjs")) else super().guess_type(path)

    def log_message(self, *_):
        pass


@contextmanager
def hosting(site):
    """An export in a folder of some club's site. It gives the address."""
    handler = partial(_PlainHost, directory=site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        finally:
            server.shutdown()
