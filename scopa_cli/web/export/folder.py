"""The folder of an export. It lists its own files, and touches no other, such as a host's CNAME."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from scopa_cli.render.language.problem import Problem

_LIST = "scopa-export.json"


def check_has_room(folder: Path, names: Iterable[str]) -> None:
    """Each of these must be missing, or be a file of an earlier export."""
    if folder.exists() and not folder.is_dir():
        raise Problem("{file} is a file. Give --export a folder.", file=folder)
    ours = _earlier_files(folder)
    for name in (_LIST, *names):
        if not _is_inside(folder, name) or ((folder / name).exists() and name not in ours):
            raise Problem(
                "{file} holds {word}, which is no part of an earlier export and would be written "
                "over. Move it, or give --export another folder.",
                file=folder,
                word=name,
            )


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """In order, and the old files go last, so that a folder that is being served stays whole."""
    check_has_room(folder, files)
    folder.mkdir(parents=True, exist_ok=True)
    old = _earlier_files(folder) - {_LIST, *files}
    # Should this be cut short, the next export still knows every file for its own.
    _write_list(folder, {*old, *files})
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for name in old:
        (folder / name).unlink(missing_ok=True)
    emptied = {folder / parent for name in old for parent in Path(name).parents}
    for path in sorted(emptied, reverse=True):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()
    _write_list(folder, files)


def _earlier_files(folder: Path) -> set[str]:
    try:
        listed = json.loads((folder / _LIST).read_bytes())["files"]
        return {_LIST, *(name for name in listed if _is_inside(folder, name))}
    except (OSError, ValueError, KeyError, TypeError):
        return set()


def _is_inside(folder: Path, name: str) -> bool:
    """Whether the name leads straight into the folder, by no link and no `..`."""
    path = folder.resolve() / name
    return path.resolve() == path and path.is_relative_to(folder.resolve())


def _write_list(folder: Path, names: Iterable[str]) -> None:
    (folder / _LIST).write_text(json.dumps({"files": sorted(names)}, indent=1), "utf-8")
