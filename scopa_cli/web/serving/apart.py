"""A long request has a process of its own, so that it holds up nobody and can be stopped."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from tempfile import TemporaryFile

from scopa_cli.resources import PACKAGE
from scopa_cli.web.replying import reply
from scopa_cli.web.request import BadRequest


def lines_from_another_process(body: bytes) -> Iterator[str]:
    """Closing it, as the server does when the page stops listening, ends the process."""
    command, pipe = [sys.executable, "-m", __name__], subprocess.PIPE
    with (
        # Not a pipe: nobody reads it until the end, and a long traceback would fill it.
        TemporaryFile() as errors,
        subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=errors, cwd=PACKAGE.parent
        ) as process,
    ):
        assert process.stdin and process.stdout
        try:
            with process.stdin:
                process.stdin.write(body)
            yield from map(bytes.decode, process.stdout)
            if process.wait():
                errors.seek(0)
                traceback = errors.read().decode(errors="replace").strip()
                last_line = traceback.rpartition("\n")[2]
                raise ChildProcessError(last_line) from RuntimeError(traceback)
        finally:
            process.kill()


if __name__ == "__main__":
    with suppress(BadRequest, BrokenPipeError, KeyboardInterrupt):
        reply(sys.stdin.buffer.read(), lambda line: print(line, flush=True))
