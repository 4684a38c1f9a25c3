"""Fetches what cannot be copied from this Python, and checks it against its hashes.

To change Pyodide, set its version, the wheel's and their hashes here and in docs/web.md, and go
over runtime-licences.txt.
"""

import hashlib
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from scopa_cli.render.language.problem import Problem

# The last that turns wasm-gc off on iOS. With it on, as in 314.0.8, Pyodide crashed on iOS 18.3
# (its issues 5428 and 5670), and we know of no release of iOS from which it is safe. A test looks
# for the workaround. Pyodide's Python decides which wheel fits.
PYODIDE = "314.0.7"
_HASHES = {
    "pyodide.mjs": "6f1d60f7bf529beb300f0f47983c921d3982363640ba20af0e38efdddbc66109",
    "pyodide.asm.mjs": "f7cdc8ece80678ceb712f8e65ebe6d3a83203a180c399865f49612a051693635",
    "pyodide.asm.wasm": "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6",
    "python_stdlib.zip": "fa1957e5777068fc4f7437f96d860ae2fbe9c19732ba06c84e004ec16dd7dd7a",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
# jsonschema needs it, and it is the one compiled library in the site.
_RPDS, _PLATFORM = "2026.12.2", "pyemscripten_2026_0_wasm32"
_WHEEL = f"rpds_py-{_RPDS}-cp314-cp314-{_PLATFORM}.whl"
_WHEEL_HASH = "6fc6708368acfc35278c267228c1276ad9de9e00dcc4900771984c2a4bf6f7fd"
_ARCHIVE = f"pyodide-{PYODIDE}.tgz"


class Runtime(NamedTuple):
    """Pyodide's files by name, and the wheel of rpds-py."""

    files: dict[str, bytes]
    wheel: bytes


def runtime_from(given: Path | None, scratch: Path) -> Runtime:
    """`given` is npm's archive, or a folder with it or its files. The wheel may lie there too."""
    place = given or _fetch_pyodide(scratch)
    archive = place / _ARCHIVE if (place / _ARCHIVE).is_file() else place
    try:
        files = _in_archive(archive) if archive.is_file() else _in_folder(place)
    except (OSError, EOFError, KeyError, tarfile.TarError):
        raise Problem(
            "{file} does not hold Pyodide {version}. Give the file that npm pack "
            "pyodide@{version} makes.",
            file=place,
            version=PYODIDE,
        ) from None
    for name, data in files.items():
        _check(name, data, _HASHES[name])
    beside = (place if place.is_dir() else place.parent) / _WHEEL
    wheel = (beside if beside.is_file() else _fetch_wheel(scratch)).read_bytes()
    _check(_WHEEL, wheel, _WHEEL_HASH)
    return Runtime(files, wheel)


def run_tool(command: Sequence[str | Path], what: str) -> None:
    """`what` names the step, should it fail."""
    run = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if run.returncode:
        said = " ".join(run.stderr.split())
        raise Problem("{command} failed: {detail}", 3, command=what, detail=said[-400:])


def _in_archive(archive: Path) -> dict[str, bytes]:
    with tarfile.open(archive) as packed:
        members = {name: packed.extractfile(f"package/{name}") for name in _HASHES}
        return {name: member.read() if member else b"" for name, member in members.items()}


def _in_folder(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in _HASHES}


def _check(name: str, data: bytes, expected: str) -> None:
    if hashlib.sha256(data).hexdigest() != expected:
        raise Problem(
            "{file} is not the file that was expected for Pyodide {version}, so nothing is "
            "written. Fetch it again.",
            file=name,
            version=PYODIDE,
        )


def _fetch_pyodide(folder: Path) -> Path:
    npm = shutil.which("npm")
    if npm is None:
        raise Problem(
            "the export needs Pyodide {version}. Install npm, which fetches it, or give it with "
            "--runtime.",
            version=PYODIDE,
        )
    wanted = f"pyodide@{PYODIDE}"
    run_tool([npm, "pack", wanted, "--pack-destination", folder], f"npm pack {wanted}")
    return folder


def _fetch_wheel(folder: Path) -> Path:
    wanted = f"rpds-py=={_RPDS}"
    options = ["--no-deps", "--only-binary=:all:", "--python-version=3.14", "--platform", _PLATFORM]
    command = [sys.executable, "-m", "pip", "download", *options, "--dest", str(folder), wanted]
    run_tool(command, f"pip download {wanted}")
    return folder / _WHEEL
