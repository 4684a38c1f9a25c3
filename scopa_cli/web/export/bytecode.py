"""Compiles the archives of the site. It runs in Pyodide, under Node.

Without bytecode, a browser would compile at every start. But bytecode is the larger, so a module
that nothing imports stays as its source.
"""

import pkgutil
import py_compile
import site
import sys
import zipfile
from importlib import import_module
from pathlib import Path

_ARCHIVES = Path("/archives")
_SOURCE, _COMPILED = Path("/tmp/source.py"), Path("/tmp/source.pyc")
# The package imports these only when it needs them.
_LATE = ("bs4", "jsonschema", "polib", "encodings.cp1252", "encodings.cp437")


def modules_in_use() -> set[str]:
    with zipfile.ZipFile(_ARCHIVES / "packages.zip") as packages:
        packages.extractall(site.getsitepackages()[0])
    own = pkgutil.walk_packages(import_module("scopa_cli").__path__, "scopa_cli.")
    for name in (*_LATE, *(module.name for module in own)):
        import_module(name)
    return set(sys.modules)


def compile_archive(path: Path, modules: set[str]) -> None:
    with zipfile.ZipFile(path) as sources:
        files = {name: sources.read(name) for name in sources.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            if name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") in modules:
                name, data = f"{name}c", _bytecode(name, data)
            archive.writestr(name, data)


def _bytecode(name: str, source: bytes) -> bytes:
    _SOURCE.write_bytes(source)
    undated = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(_SOURCE), str(_COMPILED), name, doraise=True, invalidation_mode=undated)
    return _COMPILED.read_bytes()


if __name__ == "__main__":
    in_use = modules_in_use()
    for each in _ARCHIVES.iterdir():
        compile_archive(each, in_use)
