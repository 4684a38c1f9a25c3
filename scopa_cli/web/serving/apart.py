"""A long request has a process of its own, so that it holds up nobody and can be stopped."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress

from scopa_cli.resources import PACKAGE
from scopa_cli.web.replying import reply
from scopa_cli.web.request import BadRequest


def lines_from_another_process(body: bytes) -> Iterator[str]:
    """Closing it, as the server does when the page stops listening, ends the process."""
    command, pipe = [sys.executable, "-m", __name__], subprocess.PIPE
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, cwd=PACKAGE.parent)
    with process:
        assert process.stdin and process.stdout and process.stderr
        try:
            with process.stdin:
                process.stdin.write(body)
            yield from map(bytes.decode, process.stdout)
            traceback = process.stderr.read().decode(errors="replace").strip()
            if process.wait():
                last_line = traceback.rpartition("\n")[2]
                raise ChildProcessError(last_line) from RuntimeError(traceback)
        finally:
            process.kill()


if __name__ == "__main__":
    with suppress(BadRequest, BrokenPipeError, KeyboardInterrupt):
        reply(sys.stdin.buffer.read(), lambda line: print(line, flush=True))
