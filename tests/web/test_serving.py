"""The server, on the loopback address. What --lan would bind is tested without binding it."""

import io
import json
import os
import signal
import socket
import sys
import time
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from wsgiref.util import setup_testing_defaults

import pytest
import segno

from scopa_cli.web.jobs import reading
from scopa_cli.web.serving import apart, listening
from scopa_cli.web.serving.application import MOST_AT_LENGTH, application
from tests.making import fixture
from tests.web.hosts import serving

JSON = {"Content-Type": "application/json"}
REVIEW = {"job": "review", "written": {"text": fixture("clean-match")}}


def send(served, path="/", body=None, **headers):
    connection = HTTPConnection("127.0.0.1", served.port, timeout=30)
    sent = None if body is None else json.dumps(body)
    connection.request("GET" if body is None else "POST", path, sent, JSON | headers)
    return connection.getresponse()


def test_the_page_has_a_strict_policy(served):
    response = send(served)
    policy = response.headers["Content-Security-Policy"]
    assert response.status == 200 and b"<title>Scopa</title>" in response.read()
    assert policy.startswith("default-src 'none'; script-src 'self' 'sha256-")
    assert "unsafe" not in policy and "*" not in policy and "frame-ancestors 'self'" in policy
    assert response.headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:{}", 200), ("LOCALHOST:{}", 200), ("club.example:{}", 403), ("localhost:1", 403)],
)
def test_only_its_own_addresses_are_answered(served, host, status):
    host = host.format(served.port)
    assert send(served, Host=host).status == status
    assert send(served, "/ask", {"job": "learn"}, Host=host).status == status


@pytest.mark.parametrize("path", ["/app/../site.py", "/app/index.html", "/pyproject.toml", "//x"])
def test_no_file_is_served_but_the_pages_own(served, path):
    response = send(served, path)
    assert (response.status, response.read()) == (404, b"404 Not Found: There is no such page.\n")


def test_only_json_of_the_pages_own_kind_is_taken(served):
    assert send(served, "/ask", {"job": "learn"}, **{"Content-Type": "text/plain"}).status == 415
    assert send(served, "/ask", {"job": "none"}).status == 400


def test_a_request_of_over_eight_megabytes_is_refused_before_its_body(served):
    connection = HTTPConnection("127.0.0.1", served.port, timeout=30)
    connection.request("POST", "/ask", None, JSON | {"Content-Length": "8000001"})
    response = connection.getresponse()
    assert response.status == 413 and b"Too Large" in response.read()
    padding = 8_000_000 - len(json.dumps({"job": "learn", "topic": ""}))
    assert send(served, "/ask", {"job": "learn", "topic": "x" * padding}).status == 200


@pytest.mark.parametrize("open_files", [256, 1024], ids=["as on macOS", "as on Linux"])
def test_a_club_night_is_answered_while_every_idle_connection_is_still_open(open_files):
    with serving(open_files=open_files) as server, ExitStack() as phones:
        idle = [HTTPConnection("127.0.0.1", server.port, timeout=15) for _ in range(60 * 6)]
        for connection in idle:
            phones.callback(connection.close)
            connection.request("GET", "/manifest.json")
            connection.getresponse().read()
        assert send(server, "/ask", {"job": "capture"}).status == 200
        # So no answer had to wait for the server to drop one of them.
        idle[0].request("GET", "/manifest.json")
        assert idle[0].getresponse().status == 200


def test_the_process_of_a_cancelled_request_ends_though_it_has_nothing_to_say():
    def children():
        lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
        return [int(child) for each in lists for child in each.read_text().split()]

    with serving() as server:
        response = send(server, "/ask", REVIEW)
        [child] = children()
        os.kill(child, signal.SIGSTOP)
        # Whatever it had sent by then has been passed on, so no failed write tells the server.
        time.sleep(0.3)
        response.close()
        for _ in range(300):
            if children():
                time.sleep(0.05)
        assert children() == []


def test_a_short_request_that_is_cancelled_stops_at_its_next_game(monkeypatch):
    examined = []
    monkeypatch.setattr(reading, "examine", lambda game, _: examined.append(game) or [])
    games = {"job": "check", "written": {"text": "---\nplayers: [A, B]\n" * 10}}
    status, lines = post(application(["127.0.0.1"], pytest.fail), games, lambda: len(examined) > 2)
    assert (status, len(examined)) == (200, 3) and b"screen" not in b"".join(lines)


def test_a_review_streams_its_progress(served):
    *progress, last = map(json.loads, send(served, "/ask", REVIEW))
    assert progress[0] == {"progress": 0} and "No play that was" in last["screen"]["html"]


def post(app, body, is_cancelled=bool):
    """The status, and the lines, which are made only as they are read."""
    data, statuses = json.dumps(body).encode(), []
    environ = {"REQUEST_METHOD": "POST", "PATH_INFO": "/ask", "wsgi.input": io.BytesIO(data)}
    environ |= {"CONTENT_TYPE": "application/json", "CONTENT_LENGTH": str(len(data))}
    environ["waitress.client_disconnected"] = is_cancelled
    setup_testing_defaults(environ)
    lines = app(environ, lambda status, *_: statuses.append(status))
    return int(statuses[0].split()[0]), lines


def test_reviews_hold_up_no_answer_and_end_when_nobody_listens(monkeypatch):
    processes, popen = [], apart.subprocess.Popen

    def noted(*command, **options):
        processes.append(popen(*command, **options))
        return processes[-1]

    monkeypatch.setattr(apart.subprocess, "Popen", noted)
    app = application(["127.0.0.1"], pytest.fail)
    with ExitStack() as listeners:
        for _ in range(MOST_AT_LENGTH):
            listeners.callback(post(app, REVIEW)[1].close)
            # So that it is still at work, however quick the machine.
            processes[-1].send_signal(signal.SIGSTOP)
        assert post(app, REVIEW)[0] == 503
        assert post(app, {"job": "capture"})[0] == 200 and len(processes) == MOST_AT_LENGTH
    assert [process.returncode for process in processes] == [-signal.SIGKILL] * MOST_AT_LENGTH
    large = {"job": "check", "written": {"text": "# x\n" * 15_000 + fixture("clean-match")}}
    assert b"Anna has won" in b"".join(post(app, large)[1]) and len(processes) > MOST_AT_LENGTH


def test_a_fault_in_the_program_is_told_without_a_traceback(monkeypatch):
    monkeypatch.setattr("scopa_cli.web.replying.screen_for", lambda request: 1 / 0)
    faults = []
    status, lines = post(application(["127.0.0.1"], faults.append), {"job": "learn"})
    assert (status, [*map(type, faults)]) == (500, [ZeroDivisionError])
    assert b"Division" not in b"".join(lines)


def test_a_fault_in_a_review_is_told_in_the_same_way(monkeypatch, capfd):
    popen, faults = apart.subprocess.Popen, []
    failing = [sys.executable, "-c", "input(); print('{}'); 1 / 0"]
    monkeypatch.setattr(apart.subprocess, "Popen", lambda _, **options: popen(failing, **options))
    app = application(["127.0.0.1"], faults.append)
    # One more than may run at once, so each has given up its place.
    for _ in range(MOST_AT_LENGTH + 1):
        assert [line.strip() for line in post(app, REVIEW)[1]] == [b"{}"]
    assert {str(fault) for fault in faults} == {"ZeroDivisionError: division by zero"}
    assert "Traceback" in str(faults[0].__cause__) and capfd.readouterr().err == ""


def test_a_traceback_longer_than_a_pipe_holds_does_not_stall_the_review(monkeypatch):
    popen = apart.subprocess.Popen
    # The timer ends a process that is stuck, so that the test fails and does not hang.
    script = """
import os, sys, threading
timer = threading.Timer(20, os._exit, [1]); timer.daemon = True; timer.start()
sys.stdin.read(); sys.exit("frame\\n" * 100_000 + "RecursionError")
"""
    failing = [sys.executable, "-c", script]
    monkeypatch.setattr(apart.subprocess, "Popen", lambda _, **options: popen(failing, **options))
    with pytest.raises(ChildProcessError, match=r"^RecursionError$"):
        list(apart.lines_from_another_process(b"{}", bool))


def test_a_port_in_use_is_a_clear_error(scopa, served):
    run = scopa("web", "--no-open", "--port", served.port)
    assert run.status == 2 and f"port {served.port} is in use" in run.words and not run.out


def test_ctrl_c_stops_it():
    with serving() as server:
        assert send(server).status == 200
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 130


def adapter(name, *addresses):
    return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in addresses])


@pytest.fixture
def network(monkeypatch):
    """A made-up computer, on which nothing is bound and the server returns at once."""
    seen = SimpleNamespace(opened=[], bound=None, hosts=None)
    seen.adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("eth0", "169.254.3.4"),
        adapter("wlan0", ("fe80::1", 0, 3), "192.168.1.20"),
    ]

    def bind(address):
        seen.bound = address
        return SimpleNamespace(getsockname=lambda: address)

    def at_once(target, args, daemon):
        return SimpleNamespace(start=lambda: target(*args))

    monkeypatch.setattr(socket, "create_server", bind)
    monkeypatch.setattr(listening.ifaddr, "get_adapters", lambda: seen.adapters)
    monkeypatch.setattr(listening, "application", lambda hosts, _: setattr(seen, "hosts", hosts))
    monkeypatch.setattr(listening, "create_server", lambda *_, **__: SimpleNamespace(run=int))
    monkeypatch.setattr("webbrowser.open", seen.opened.append)
    monkeypatch.setattr("scopa_cli.cli.commands.web.Thread", at_once)
    return seen


def test_it_listens_to_this_computer_alone_and_opens_the_browser(scopa, network):
    run = scopa("web")
    assert (network.bound, network.opened) == (("127.0.0.1", 8711), ["http://127.0.0.1:8711/"])
    assert "192.168" not in f"{run.out} {network.hosts}"


def test_lan_says_so_and_gives_the_likeliest_address_as_a_code(scopa, network):
    run, code = scopa("web", "--lan", "--no-open", "--port", 9000), io.StringIO()
    segno.make_qr("http://192.168.1.20:9000/").terminal(code, compact=True)
    assert (network.bound, network.opened) == (("0.0.0.0", 9000), [])
    assert "open to everyone on this network" in run.words and code.getvalue() in run.out
    assert "go to: http://192.168.1.20:9000/ http://172.17.0.1:9000/ █" in run.words
    assert "192.168.1.20:9000" in network.hosts and "169.254.3.4:9000" not in network.hosts


@pytest.mark.parametrize(
    "virtual",
    [
        "VirtualBox Host-Only Ethernet Adapter",
        "Hyper-V Virtual Ethernet Adapter",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "TAP-Windows Adapter V9",
        "WireGuard Tunnel",
    ],
)
def test_on_windows_the_wifi_comes_before_a_virtual_adapter(network, virtual):
    wifi = adapter("Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.1.20")
    network.adapters = [adapter(virtual, "192.168.56.1"), wifi]
    assert listening.lan_addresses() == ["192.168.1.20", "192.168.56.1"]


def test_lan_needs_a_network(scopa, network):
    del network.adapters[1:]
    run = scopa("web", "--lan")
    assert (run.status, network.bound) == (2, None) and "on no network" in run.words


@pytest.mark.parametrize("options", ["--runtime x", "--export x --lan", "--export x --port 0"])
def test_options_that_do_not_go_together_are_refused(scopa, network, options):
    run = scopa("web", *options.split())
    assert (run.status, network.bound) == (2, None) and "--export" in run.err
