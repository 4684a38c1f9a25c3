"""The folder of an export, which holds nothing else."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from scopa_cli.render.language.problem import Problem

_LIST = "scopa-export.json"


def check_is_ours(folder: Path) -> None:
    """It may be missing, or empty, or hold only what an earlier export lists."""
    if folder.exists() and not folder.is_dir():
        raise Problem("{file} is a file. Give --export a new or empty folder.", file=folder)
    listed = _listed(folder)
    for name, path in _files_in(folder).items():
        if name not in listed or path.is_symlink():
            raise Problem(
                "{file} holds {word}, which is no part of an earlier export. Give --export a new "
                "or empty folder.",
                file=folder,
                word=name,
            )


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """In order, and the old files go last, so that a folder that is being served stays whole."""
    check_is_ours(folder)
    folder.mkdir(parents=True, exist_ok=True)
    old = _files_in(folder)
    # Should this be cut short, the next export still knows every file for its own.
    _write_list(folder, {*old, *files})
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for name in old.keys() - {_LIST, *files}:
        old[name].unlink()
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()
    _write_list(folder, files)


def _files_in(folder: Path) -> dict[str, Path]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_symlink() or not path.is_dir())
    return {path.relative_to(folder).as_posix(): path for path in paths}


def _listed(folder: Path) -> list[str]:
    try:
        return [_LIST, *json.loads((folder / _LIST).read_bytes())["files"]]
    except (OSError, ValueError, KeyError, TypeError):
        return []


def _write_list(folder: Path, names: Iterable[str]) -> None:
    (folder / _LIST).write_text(json.dumps({"files": sorted(names)}, indent=1), "utf-8")
