"""A long request has a process of its own, so that it holds up nobody and can be stopped."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from tempfile import TemporaryFile
from threading import Thread

from scopa_cli.resources import PACKAGE
from scopa_cli.web.replying import reply
from scopa_cli.web.request import BadRequest

IsCancelled = Callable[[], bool]
_LOOK_EVERY_SECONDS = 0.1


def lines_from_another_process(body: bytes, is_cancelled: IsCancelled) -> Iterator[str]:
    """The process ends when the request is cancelled, or when this is closed."""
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
            Thread(target=_end_if_cancelled, args=[process, is_cancelled], daemon=True).start()
            yield from map(bytes.decode, process.stdout)
            if process.wait() and not is_cancelled():
                errors.seek(0)
                traceback = errors.read().decode(errors="replace").strip()
                last_line = traceback.rpartition("\n")[2]
                raise ChildProcessError(last_line) from RuntimeError(traceback)
        finally:
            process.kill()


def _end_if_cancelled(process: "subprocess.Popen[bytes]", is_cancelled: IsCancelled) -> None:
    """The server itself would notice only at the next line, which may be long in coming."""
    while process.poll() is None and not is_cancelled():
        time.sleep(_LOOK_EVERY_SECONDS)
    process.kill()


if __name__ == "__main__":
    with suppress(BadRequest, BrokenPipeError, KeyboardInterrupt):
        reply(sys.stdin.buffer.read(), lambda line: print(line, flush=True))
