"""Where the package runs, and where the files that travel with it are."""

from pathlib import Path
from sys import platform

PACKAGE = Path(__file__).parent
# It is not among the fixtures, so that their folder holds nothing but games.
EXAMPLE_LESSON = PACKAGE / "teach" / "example.yaml"


def shipped_folder(name: str) -> Path:
    """`schemas` or `fixtures`: inside an installed package, beside it in a checkout."""
    installed = PACKAGE / name
    return installed if installed.is_dir() else PACKAGE.parent / name


def examples() -> dict[str, Path]:
    """The example games by name."""
    paths = sorted(shipped_folder("fixtures").iterdir())
    return {path.stem: path for path in paths if path.suffix in (".yaml", ".txt", ".csv")}


def on_windows() -> bool:
    return platform == "win32"


def in_a_browser() -> bool:
    return platform == "emscripten"
