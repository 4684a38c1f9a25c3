"""Turns a workbook into lines of JSON: each worksheet's name and its text, or null if hidden.

This runs as a program of its own, and imports nothing of the package. A workbook of a few bytes
can make the library ask for any amount of memory, and that ends the process that asks.
"""

import csv
import io
import json
import re
import sys
import zipfile
from collections.abc import Sequence
from datetime import datetime, time, timedelta
from pathlib import Path

# Exit statuses.
HAS_PASSWORD, TOO_LARGE = 11, 12

# The library gives a formula without a stored value as an empty cell, which would count as 0. So
# in an .xlsx and in an .ods, such a cell is first made to show the start of a formula.
_UNSTORED = (
    (
        rb'<c (r="\w+")(?![^>]*t="str")[^>]*+><f\b(?:[^>]*/>|[^<]*+</f>)(?:<v ?/>|<v></v>)?</c>',
        rb'<c \1 t="inlineStr"><is><t>=(...)</t></is></c>',
    ),
    (
        rb"<table:table-cell(?![^>]*value-type)"
        rb"( [^>]*table:formula=[^>]*)(?:/>|></table:table-cell>)",
        rb'<table:table-cell office:value-type="string" office:string-value="=(...)"\1/>',
    ),
)


def text_of(value: object) -> str:
    """A cell as a sheet would have it, on one line, so that a line is a row."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    if isinstance(value, datetime | time):
        return str(value.replace(microsecond=0)).removesuffix(" 00:00:00")
    # A cell with an error has its text, such as #REF!, as its `value`.
    return " ".join(str(getattr(value, "value", value)).split())


def texts_of(row: Sequence[object]) -> list[str]:
    """Without the empty cells at its end, of which one stray cell makes thousands."""
    end = next((len(row) - back for back, value in enumerate(reversed(row)) if value != ""), 0)
    return list(map(text_of, row[:end]))


def mark_unstored_formulas(path: str) -> None:
    """In the file itself, which is a copy. An .xls is not packed, and stores every value."""
    if Path(path).read_bytes()[:2] != b"PK":
        return
    marked = f"{path}.marked"
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(marked, "w") as new:
        for name in old.namelist():
            data = old.read(name)
            for pattern, shown in _UNSTORED if name.endswith(".xml") else ():
                data = re.sub(pattern, shown, data)
            new.writestr(name, data)
    Path(marked).replace(path)


def unpack(path: str, most_rows: int, most_cells: int, most_text: int) -> int:
    """Gives the exit status. Any other error ends the program, and means a broken workbook."""
    import python_calamine as calamine

    try:
        calamine.CalamineWorkbook.from_path(path).close()
    except calamine.PasswordError:
        return HAS_PASSWORD
    mark_unstored_formulas(path)
    workbook = calamine.CalamineWorkbook.from_path(path)
    for about in workbook.sheets_metadata:
        name = about.name
        if about.typ != calamine.SheetTypeEnum.WorkSheet:
            continue
        if about.visible != calamine.SheetVisibleEnum.Visible:
            print(json.dumps([name, None]))
            continue
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
        rows, columns = (last + 1 for last in sheet.end or (-1, -1))
        if rows > most_rows or rows * columns > most_cells:
            return TOO_LARGE
        text = io.StringIO()
        cells = map(texts_of, sheet.to_python(skip_empty_area=False, preserve_errors=True))
        csv.writer(text, delimiter="\t", lineterminator="\n").writerows(cells)
        # One string may stand in every cell, and be stored only once.
        if (most_text := most_text - text.tell()) < 0:
            return TOO_LARGE
        print(json.dumps([name, text.getvalue()]))
    return 0


def cap_memory(most: int) -> None:
    """Only Linux keeps to such a cap."""
    if sys.platform == "linux":
        import resource

        _, allowed = resource.getrlimit(resource.RLIMIT_AS)
        cap = most if allowed == resource.RLIM_INFINITY else min(allowed, most)
        resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


if __name__ == "__main__":
    *caps, most_memory = map(int, sys.argv[2:])
    cap_memory(most_memory)
    sys.exit(unpack(sys.argv[1], *caps))
