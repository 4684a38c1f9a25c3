"""Imports point down the list of layers, and the package's metadata names every folder."""

import ast
import re
import tomllib
from collections import Counter

import pytest

from scopa_cli.engine.rules import CHOICES
from tests.making import ROOT

LAYERS = [
    *(
        "__main__",
        "__init__",
        "cli",
        "web",
        "dialogue",
        "api",
        "results",
        "render",
        "teach",
        "record",
        "settle",
        "analysis",
        "simulate",
    ),
    *("audit", "transcript", "engine", "findings", "kinds", "resources", "seals"),
]
PACKAGE = ROOT / "scopa_cli"


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


@pytest.mark.parametrize(
    "layer",
    sorted(path.stem for path in PACKAGE.iterdir() if path.stem not in ("py", "__pycache__")),
)
def test_imports_point_down(layer):
    below = LAYERS[LAYERS.index(layer) :]
    for path in [*PACKAGE.glob(f"{layer}.py"), *PACKAGE.glob(f"{layer}/**/*.py")]:
        for name in imports_of(path):
            package, *inside = name.split(".")
            assert package != "scopa_cli" or inside[0] in below, f"{path} imports {name}"
            assert package != "click" or layer == "cli", f"{path} imports {name}"


def test_every_folder_is_packaged():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    folders = (path for path in PACKAGE.rglob("*") if path.is_dir() and path.name != "__pycache__")
    assert {".".join(path.relative_to(ROOT).parts) for path in folders} <= set(listed)


def test_the_model_and_the_audit_know_no_parser():
    for path in [PACKAGE / "transcript" / "model.py", *PACKAGE.glob("audit/**/*.py")]:
        assert not [name for name in imports_of(path) if re.search(r"yaml|\.tree\.", name)], path


def test_only_the_engine_reads_how_a_setting_is_set():
    # The sizes, the match's length and the lead are figures, which views may quote.
    settings = "|".join(key for key in CHOICES if key not in ("target", "deals", "lead"))
    for path in set(PACKAGE.rglob("*.py")) - set(PACKAGE.glob("engine/**/*.py")):
        assert not re.findall(rf"\brules\.(?:{settings})\b", path.read_text("utf-8")), path


def types_in(path):
    for node in ast.parse(path.read_text("utf-8")).body:
        if isinstance(node, ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias":
            yield node.target.id


def test_no_two_types_share_a_name():
    names = Counter(name for path in PACKAGE.rglob("*.py") for name in types_in(path))
    assert [name for name in names if names[name] > 1 and not name.startswith("_")] == []
