"""Puts the site together."""

import gzip
import hashlib
import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from scopa_cli.web.export import bundle
from scopa_cli.web.export.bundle import Files
from scopa_cli.web.export.folder import check_has_room, write_site
from scopa_cli.web.export.runtime import runtime_from
from scopa_cli.web.site import app_files, top_files

_SCRIPTS = Path(__file__).with_name("scripts")
# The names that a host's own files may have too. They are checked before the long wait.
_AT_THE_TOP = ("index.html", "manifest.json", "offline.js", "licences.txt")


class Site(NamedTuple):
    """Its size is with its scripts and style sheets compressed, as most hosts send them."""

    compressed_bytes: int
    is_compiled: bool


def export(folder: Path, given_runtime: Path | None = None) -> Site:
    check_has_room(folder, _AT_THE_TOP)
    has_node = shutil.which("node") is not None
    with TemporaryDirectory() as scratch:
        runtime = runtime_from(given_runtime, Path(scratch))
        stdlib = bundle.unzipped(runtime.files["python_stdlib.zip"])
        packages = bundle.package_files(runtime)
        if has_node:
            stdlib, packages = bundle.compiled(stdlib, packages, runtime, Path(scratch))
    # The large files are compressed here, since a host may not. Some would unpack a .gz, and
    # some do not know that .mjs is JavaScript.
    pyodide = {
        "wasm.bin": _gzipped(runtime.files["pyodide.asm.wasm"]),
        "stdlib.bin": _gzipped(bundle.zipped(stdlib)),
        "pyodide.js": runtime.files["pyodide.mjs"],
        "pyodide.asm.js": runtime.files["pyodide.asm.mjs"],
        "pyodide-lock.json": runtime.files["pyodide-lock.json"],
    }
    files = site_files(pyodide, _gzipped(bundle.end_to_end(packages)))
    files["licences.txt"] = bundle.licences(runtime).encode()
    write_site(folder, files)
    return Site(sum(len(gzip.compress(data, 6)) for data in files.values()), has_node)


def site_files(pyodide: Files, packages: bytes) -> Files:
    """Folders are named by their contents, so that no cache can mix two exports."""
    worker = (_SCRIPTS / "worker.js").read_bytes()
    own = app_files() | {"worker.js": worker, "packages.bin": packages}
    runtime, app = f"runtime-{_digest(pyodide)}", f"app-{_digest(own)}"
    files = {f"{runtime}/{name}": data for name, data in pyodide.items()}
    files |= {f"{app}/{name}": data for name, data in own.items()}
    size = sum(len(data) for name, data in files.items() if name.endswith(".bin"))
    files |= top_files(app, {"app": app, "runtime": runtime, "bytes": size})
    site = json.dumps({"version": _digest(files), "files": list(files)})
    offline = f"self.site = {site};\n".encode() + (_SCRIPTS / "offline.js").read_bytes()
    return files | {"offline.js": offline}


def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)


def _digest(files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:10]
