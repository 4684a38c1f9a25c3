"""The export, with a made-up runtime and no tools. The browser's tests run a real one."""

import gzip
import hashlib
import io
import json
import subprocess
import tarfile
from types import SimpleNamespace

import pytest

from scopa_cli.web.export import exporting, runtime
from scopa_cli.web.export.bundle import zipped
from tests.making import ROOT


@pytest.fixture
def given(tmp_path, monkeypatch):
    """A folder with npm's archive and the wheel, whose hashes are then the pinned ones."""
    files = {name: name.encode() for name in runtime._HASHES}
    files["python_stdlib.zip"] = zipped({"os.py": b""})
    wheel = zipped({"rpds/rpds.so": b"", "rpds_py.dist-info/licenses/LICENSE": b"Made up."})
    hashes = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    monkeypatch.setattr(runtime, "_HASHES", hashes)
    monkeypatch.setattr(runtime, "_WHEEL_HASH", hashlib.sha256(wheel).hexdigest())
    monkeypatch.setattr("shutil.which", lambda name: None)
    monkeypatch.setattr(subprocess, "run", pytest.fail)
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "given").mkdir()
    (folder / runtime._WHEEL).write_bytes(wheel)
    with tarfile.open(folder / runtime._ARCHIVE, "w:gz") as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    (tmp_path / "unpacked").mkdir()
    for name, data in {**files, runtime._WHEEL: wheel}.items():
        (tmp_path / "unpacked" / name).write_bytes(data)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_the_site_has_all_that_it_needs_and_its_licences(scopa, given, tmp_path):
    run = scopa("web", "--export", "site", "--runtime", given)
    assert run.status == 0 and "starts more slowly" in run.words
    site = contents(tmp_path / "site")
    kept = json.loads(site["offline.js"].partition(b"\n")[0][len("self.site = ") : -1])["files"]
    assert set(site) - set(kept) == {"offline.js", "licences.txt", "scopa-export.json"}
    [packages] = (gzip.decompress(site[name]) for name in site if name.endswith("packages.bin"))
    names = json.loads(packages.partition(b"\n")[0])
    assert {"scopa_cli/web/replying.py", "scopa_cli/schemas/transcript.schema.json"} <= set(names)
    assert [name for name in names if name.endswith(".so") or "/cli/" in name] == ["rpds/rpds.so"]
    assert {"yaml/__init__.py", "jsonschema/__init__.py"} <= set(names)
    assert b"'wasm-unsafe-eval'" in site["index.html"]
    _, *licences = site["licences.txt"].decode().split("\n==== ")
    assert len(licences) == 23 and all(len(text) > 300 for text in licences[:-1])


@pytest.mark.parametrize("place", ["unpacked", f"given/{runtime._ARCHIVE}"])
def test_the_runtime_may_be_the_archive_or_its_files(given, tmp_path, place):
    assert runtime.runtime_from(tmp_path / place, tmp_path) == runtime.runtime_from(given, tmp_path)


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", runtime._WHEEL])
def test_a_file_with_another_hash_is_refused(scopa, given, tmp_path, name):
    (tmp_path / "unpacked" / name).write_bytes(b"another")
    run = scopa("web", "--export", "site", "--runtime", "unpacked")
    assert run.status == 2 and "is not the file that was expected" in run.words
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("place", ["nowhere", ".", "unpacked/pyodide.mjs"])
def test_a_place_without_the_runtime_is_refused(scopa, given, place):
    run = scopa("web", "--export", "site", "--runtime", place)
    assert run.status == 2 and "does not hold Pyodide" in run.words


def test_without_npm_it_says_what_to_do(scopa, given):
    run = scopa("web", "--export", "site")
    assert run.status == 2 and "Install npm" in run.words and "--runtime" in run.words


def test_a_tool_that_fails_is_quoted(scopa, given, monkeypatch):
    failed = SimpleNamespace(returncode=1, stderr="no\nnetwork")
    monkeypatch.setattr("shutil.which", str)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failed)
    run = scopa("web", "--export", "site")
    assert run.status == 3 and f"npm pack pyodide@{runtime.PYODIDE} failed: no network" in run.words


def test_a_new_export_takes_the_place_of_the_old(given, tmp_path, monkeypatch):
    site = tmp_path / "site"
    exporting.export(site, given)
    first = contents(site)
    exporting.export(site, given)
    assert contents(site) == first
    monkeypatch.setattr(exporting.bundle, "package_files", lambda _: {"other.py": b""})
    exporting.export(site, given)
    exporting.export(tmp_path / "fresh", given)
    assert contents(site) == contents(tmp_path / "fresh") and len([*site.glob("app-*")]) == 1
    assert first["offline.js"] != contents(site)["offline.js"]


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


@pytest.mark.parametrize("was_exported", [False, True])
def test_the_hosts_own_files_are_left_alone(scopa, given, tmp_path, was_exported):
    site = tmp_path / "site"
    if was_exported:
        exporting.write_site(site, {"index.html": b"ours", "app-1/a.js": b"", "app-2/a.js": b""})
    theirs = dict.fromkeys(["CNAME", ".DS_Store", ".git/HEAD", "app-1/.DS_Store"], b"the club's")
    put(site, theirs)
    (site / ".git" / "refs").mkdir()
    (site / "photos").symlink_to(given)
    exporting.export(tmp_path / "fresh", given)
    assert scopa("web", "--export", site, "--runtime", given).status == 0
    assert (site / ".git" / "refs").is_dir() and not (site / "app-2").exists()
    (site / "photos").unlink()
    assert contents(site) == contents(tmp_path / "fresh") | theirs


@pytest.mark.parametrize("name", ["index.html", "manifest.json", "scopa-export.json"])
def test_a_file_of_the_hosts_is_not_written_over(scopa, given, tmp_path, name):
    put(tmp_path / "site", {name: b"the club's"})
    # With no runtime to be had, so it is refused before anything is fetched.
    run = scopa("web", "--export", "site")
    assert run.status == 2 and f"holds {name}, which" in run.words
    assert contents(tmp_path / "site") == {name: b"the club's"}


def test_a_list_that_leads_out_of_the_folder_deletes_nothing_there(tmp_path):
    outside = ["../mine.txt", str(tmp_path / "mine.txt"), "up/mine.txt"]
    listed = json.dumps({"files": outside}).encode()
    put(tmp_path, {"mine.txt": b"mine", "site/scopa-export.json": listed})
    (tmp_path / "site" / "up").symlink_to(tmp_path)
    exporting.write_site(tmp_path / "site", {"index.html": b"ours"})
    assert (tmp_path / "mine.txt").read_bytes() == b"mine"


def test_a_file_or_a_link_is_not_written_over(scopa, given, tmp_path):
    (tmp_path / "mine.html").write_text("mine")
    assert "is a file" in scopa("web", "--export", "mine.html").words
    exporting.write_site(tmp_path / "site", {"index.html": b"ours"})
    (tmp_path / "site" / "index.html").unlink()
    (tmp_path / "site" / "index.html").symlink_to(tmp_path / "mine.html")
    assert scopa("web", "--export", "site", "--runtime", given).status == 2
    assert (tmp_path / "mine.html").read_text() == "mine"


def test_the_manual_fetches_the_runtime_that_is_pinned():
    manual = (ROOT / "docs" / "web.md").read_text("utf-8")
    assert f"pyodide@{runtime.PYODIDE}\n" in manual
    assert f"{runtime._PLATFORM} rpds-py=={runtime._RPDS}\n" in manual
