"""Turns a workbook into lines of JSON: each worksheet's name and its text.

This runs as a program of its own, and imports nothing of the package. A workbook of a few bytes
can make the library ask for any amount of memory, and that ends the process that asks.
"""

import csv
import io
import json
import sys
from datetime import datetime, time, timedelta

# Exit statuses.
HAS_PASSWORD, TOO_LARGE = 11, 12


def text_of(value: object) -> str:
    """A cell as a sheet would have it, on one line, so that a line is a row."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    if isinstance(value, datetime | time):
        return str(value.replace(microsecond=0)).removesuffix(" 00:00:00")
    return " ".join(str(value).split())


def unpack(path: str, most_rows: int, most_cells: int, most_text: int) -> int:
    """Gives the exit status. Any other error ends the program, and means a broken workbook."""
    import python_calamine as calamine

    try:
        workbook = calamine.CalamineWorkbook.from_path(path)
    except calamine.PasswordError:
        return HAS_PASSWORD
    kinds = ((about.name, about.typ) for about in workbook.sheets_metadata)
    for name in [name for name, kind in kinds if kind == calamine.SheetTypeEnum.WorkSheet]:
        sheet = workbook.get_sheet_by_name(name)
        rows, columns = (last + 1 for last in sheet.end or (-1, -1))
        if rows > most_rows or rows * columns > most_cells:
            return TOO_LARGE
        text = io.StringIO()
        cells = (map(text_of, row) for row in sheet.to_python(skip_empty_area=False))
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
