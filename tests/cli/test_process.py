"""What only a real process shows: pipes, signals, terminals and workers."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest

from tests.making import FIXTURES, ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses /proc, /dev/full and ptys")
SCOPA = [sys.executable, "-m", "scopa_cli"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": ROOT}


def run(*arguments, **options):
    return subprocess.run(
        [*SCOPA, *map(str, arguments)], timeout=120, check=False, **PIPES | options
    )


@cache
def games():
    return run("simulate", "--games", 60, "--faults", 0.2).stdout


@pytest.fixture(autouse=True)
def ctrl_c_is_heard():
    """A shell's background job ignores Ctrl-C, and so would every process that it starts."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def archive(tmp_path):
    listed = b'--- [{"players": ["A", "B"], "deals": []}, {}]\n---\n---\noops: [\n'
    (tmp_path / "games.yaml").write_bytes(games() + listed + games())
    return tmp_path / "games.yaml"


@pytest.fixture
def busy(tmp_path):
    """A check with two workers, which has begun and is stuck on its full output pipe."""
    (tmp_path / "many.yaml").write_bytes(games() * 30)
    command = [*SCOPA, "check", "--jobs", "2", "--format", "jsonl", tmp_path / "many.yaml"]
    env = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, start_new_session=True, env=env, **PIPES) as process:
        process.stdout.readline()
        yield process
        process.kill()


def descendants(pid):
    children = map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())
    return [some for child in children for some in (child, *descendants(child))]


def in_terminal(*arguments, keys="", **variables):
    """What the program writes to a terminal."""
    import pty

    ours, theirs = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    env, seen = os.environ | {"TERM": "xterm"} | variables, b""
    with subprocess.Popen([*SCOPA, *map(str, arguments)], cwd=ROOT, env=env, **streams):
        os.close(theirs)
        with suppress(OSError):
            while chunk := os.read(ours, 1 << 16):
                seen += chunk
                if keys and b"q: quit" in seen:
                    os.write(ours, keys.encode())
                    keys = ""
    os.close(ours)
    return seen.decode()


@pytest.mark.parametrize("command", [("check",), ("check", "--format", "json"), ("stats",)])
def test_output_is_the_same_for_any_number_of_jobs(archive, command):
    one, three = (run(*command, archive, FIXTURES, "--jobs", jobs) for jobs in (1, 3))
    assert (one.returncode, one.stdout, one.stderr) == (2, three.stdout, three.stderr)


def test_ctrl_c_stops_every_process(busy):
    os.killpg(busy.pid, signal.SIGINT)
    assert (busy.communicate(timeout=30)[1], busy.returncode) == (b"", 130)


def test_workers_end_when_their_parent_is_killed(busy, tmp_path):
    busy.kill()
    # The pipes close only once every process that inherited them has gone.
    said = busy.communicate(timeout=30)[1]
    # Where workers are not forked, Python itself clears the pool's semaphores, and says so.
    assert re.sub(rb".*resource_tracker: .* leaked semaphore .*\n.*\n", b"", said) == b""
    # The folder of a fork server's socket is Python's own too.
    assert [name for name in os.listdir(tmp_path) if not name.startswith("pymp-")] == ["many.yaml"]


def test_a_worker_that_dies_is_an_error(busy):
    os.kill(descendants(busy.pid)[-1], signal.SIGKILL)
    assert b"a worker process died" in busy.communicate(timeout=30)[1]
    assert busy.returncode == 3


def test_a_closed_pipe_is_quiet(busy):
    busy.stdout.close()
    assert (busy.stderr.read(), busy.wait(timeout=30)) == (b"", 141)


def test_a_failed_write_is_status_three():
    with open("/dev/full", "wb") as full:
        done = run("example", "clean-match", stdout=full)
    assert (done.returncode, done.stderr) == (3, b"scopa: cannot write: No space left on device\n")


def test_a_console_without_the_characters_gets_the_nearest():
    done = run(
        "captures", "Kc 3h", "Ks", "--lang", "fi", env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, rb"- p\xf6yt\xe4: 3h Kc")
    unset = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}
    assert "3♥ K♣".encode() in run("captures", "Kc 3h", env=os.environ | unset).stdout


def test_colour_only_on_a_terminal_that_wants_it():
    path = FIXTURES / "wrong-sum.yaml"
    assert "\x1b[1;31merror" in in_terminal("check", path)
    assert (
        "\x1b" not in in_terminal("check", path, NO_COLOR="1") + run("check", path).stdout.decode()
    )


def test_a_clean_check_loads_no_slow_library():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *SCOPA[1:], "check", FIXTURES / "clean-match.yaml"],
        check=True,
        **PIPES,
    )
    assert not any(
        name in done.stderr for name in (b"jsonschema", b"tabulate", b"polib", b"multiprocessing")
    )


@pytest.mark.parametrize(
    "arguments", [["check", "--nonsense"], ["captures", "7z"], ["score", "gone.yaml"], []]
)
def test_a_failed_write_to_standard_error_is_status_three(arguments):
    with open("/dev/full", "wb") as full:
        assert run(*arguments, stderr=full).returncode == 3


def test_ctrl_c_while_starting_is_quiet():
    script = (
        "import sys\n"
        "class Interrupt:\n"
        "    def find_spec(self, name, *_):\n"
        "        if name == 'click': raise KeyboardInterrupt\n"
        "sys.meta_path.insert(0, Interrupt())\n"
        "from scopa_cli.__main__ import run\n"
        "run()"
    )
    done = subprocess.run([sys.executable, "-c", script], check=False, **PIPES)
    assert (done.returncode, done.stderr) == (130, b"")


def test_ctrl_c_while_a_worker_starts_is_quiet(archive, tmp_path):
    (tmp_path / "start.py").write_text(
        "import multiprocessing, os, signal\n"
        "from scopa_cli.__main__ import run\n"
        "if __name__ == '__main__':\n"
        "    multiprocessing.set_start_method('spawn')\n"
        "    run()\n"
        "os.killpg(0, signal.SIGINT)"
    )
    command = [sys.executable, tmp_path / "start.py", "check", "--jobs", "2", archive]
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        command, check=False, start_new_session=True, timeout=60, env=env, **PIPES
    )
    assert (done.returncode, done.stderr) == (130, b"")


def test_pipes_are_utf_8_whatever_the_machine_prefers():
    script = (
        "import sys\n"
        "for stream in sys.stdin, sys.stdout: stream.reconfigure(encoding='cp1252')\n"
        "from scopa_cli.__main__ import run\n"
        "run()"
    )
    typed = "1\nVäinö, Ω\n\n0\n1\n7♦ 7♠\n".encode()
    done = subprocess.run(
        [sys.executable, "-c", script, "settle"], input=typed, check=False, **PIPES
    )
    assert all(text.encode() in done.stdout for text in ("(Väinö - Ω)", "Väinö has 7♦"))


DIES_WHILE_ANSWERING = """
import os, select, sys
from multiprocessing.connection import Connection
from scopa_cli.cli.batch.workers import in_parallel
from scopa_cli.render.language.problem import Problem

send = Connection._send

def send_or_die(pipe, data):
    # The system writes a message whole unless it is longer than this.
    if len(data) > select.PIPE_BUF:
        os.write(pipe.fileno(), data[: select.PIPE_BUF])
        os._exit(1)
    send(pipe, data)

class Fatal:
    def __reduce__(self):
        os._exit(1)

def task(number):
    Connection._send = send_or_die
    return "answer" * 100_000, Fatal() if number == 7 else None

if __name__ == "__main__":
    try:
        list(in_parallel(task, iter(range(20)), 2))
    except Problem:
        sys.exit(3)
"""


def test_a_worker_that_dies_halfway_through_its_answer_does_not_hang(tmp_path):
    (tmp_path / "dies.py").write_text(DIES_WHILE_ANSWERING)
    env = os.environ | {"PYTHONPATH": str(ROOT), "TMPDIR": str(tmp_path)}
    command = [sys.executable, tmp_path / "dies.py"]
    done = subprocess.run(command, timeout=30, check=False, env=env, **PIPES)
    assert (done.returncode, done.stderr, os.listdir(tmp_path)) == (3, b"", ["dies.py"])
