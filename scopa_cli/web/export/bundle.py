"""This package and its libraries, as they are installed here, packed for the browser."""

import io
import json
import shutil
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path, PurePosixPath
from typing import TypeAlias

from scopa_cli.resources import PACKAGE, shipped_folder
from scopa_cli.web.export.runtime import Runtime, run_tool

# What the page's jobs import, and what those import in turn.
_LIBRARIES = (
    *("beautifulsoup4", "soupsieve", "typing_extensions", "polib", "PyYAML", "MarkupSafe"),
    *("jsonschema", "attrs", "referencing", "jsonschema-specifications"),
)
_NOT_FOR_THE_BROWSER = (
    *("__main__.py", "cli", "fixtures"),
    *("web/assets", "web/export", "web/serving", "web/site.py"),
)
_NOT_NEEDED = ("..", "__pycache__", "tests", "benchmarks")
_COMPILED_HERE = (".so", ".pyd", ".pyc", ".pyi")
_HERE = Path(__file__).parent

Files: TypeAlias = dict[str, bytes]


def package_files(runtime: Runtime) -> Files:
    """All that goes into site-packages, by its path there."""
    files = dict(_own_files())
    for library in _LIBRARIES:
        paths = metadata.files(library) or ()
        files |= {path.as_posix(): path.read_binary() for path in paths if _is_code(path)}
    wheel = unzipped(runtime.wheel)
    return files | {name: data for name, data in wheel.items() if name.startswith("rpds/")}


def licences(runtime: Runtime) -> str:
    """Those of the runtime, and then each library's own."""
    parts = [(_HERE / "runtime-licences.txt").read_text("utf-8")]
    for library in _LIBRARIES:
        paths = (path for path in metadata.files(library) or () if _is_licence(path))
        texts = "\n".join(path.read_text("utf-8") for path in paths)
        parts.append(f"==== {library} {metadata.version(library)} ====\n\n{texts}")
    for name, data in unzipped(runtime.wheel).items():
        if _is_licence(PurePosixPath(name)):
            parts.append(f"==== rpds-py ====\n\n{data.decode()}")
    return "\n\n".join(parts)


def zipped(files: Files) -> bytes:
    """With no dates in it, so that the same files give the same bytes.

    Bytecode is read at every start, and so is not compressed.
    """
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            method = zipfile.ZIP_STORED if name.endswith(".pyc") else zipfile.ZIP_DEFLATED
            archive.writestr(zipfile.ZipInfo(name), files[name], method)
    return packed.getvalue()


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def end_to_end(files: Files) -> bytes:
    """A line of JSON with each file's name and size, and then the files.

    The worker's script takes this apart far sooner than Python would unzip it.
    """
    sizes = {name: len(files[name]) for name in sorted(files)}
    return b"".join([json.dumps(sizes).encode(), b"\n", *(files[name] for name in sizes)])


def compiled(stdlib: Files, packages: Files, runtime: Runtime, scratch: Path) -> list[Files]:
    """The two with bytecode for their sources, which only the runtime's own Python can make."""
    folder, work = scratch / "pyodide", scratch / "archives"
    archives = {"stdlib.zip": zipped(stdlib), "packages.zip": zipped(packages)}
    for place, files in ((folder, runtime.files), (work, archives)):
        place.mkdir()
        for name, data in files.items():
            (place / name).write_bytes(data)
    # Node takes a script for a module by this ending.
    script = shutil.copy(_HERE / "scripts" / "compile.js", folder / "compile.mjs")
    run_tool([shutil.which("node") or "node", script, work, _HERE / "bytecode.py"], "node")
    return [unzipped((work / name).read_bytes()) for name in archives]


def _own_files() -> Iterator[tuple[str, bytes]]:
    folders = {"scopa_cli": PACKAGE, "scopa_cli/schemas": shipped_folder("schemas")}
    for name, folder in folders.items():
        for path in folder.rglob("*"):
            inside = PurePosixPath(path.relative_to(folder).as_posix())
            is_wanted = not any(map(inside.is_relative_to, _NOT_FOR_THE_BROWSER))
            if is_wanted and path.is_file() and _is_code(inside):
                yield f"{name}/{inside}", path.read_bytes()


def _is_code(path: PurePosixPath) -> bool:
    is_about = path.parts[0].endswith(".dist-info")
    is_unneeded = any(part in _NOT_NEEDED for part in path.parts)
    return not (is_about or is_unneeded or path.suffix in _COMPILED_HERE)


def _is_licence(path: PurePosixPath) -> bool:
    is_named_so = path.name.upper().startswith(("LICEN", "COPYING"))
    return is_named_so and path.parts[0].endswith(".dist-info")
