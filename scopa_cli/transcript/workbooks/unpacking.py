"""Turns the workbook on standard input into lines of JSON: each worksheet's name and its text.

This runs as a program of its own, and imports nothing of the package. A workbook of a few bytes
can make the library ask for any amount of memory, and that ends the process that asks.
"""

import csv
import io
import json
import sys
from datetime import datetime, time, timedelta

# Exit statuses.
BROKEN, HAS_PASSWORD, TOO_LARGE = 10, 11, 12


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


def unpack(data: bytes, most_rows: int, most_cells: int) -> int:
    import python_calamine as calamine

    try:
        workbook = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in workbook.sheets_metadata:
            if about.typ != calamine.SheetTypeEnum.WorkSheet:
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            rows, columns = (last + 1 for last in sheet.end or (-1, -1))
            if rows > most_rows or rows * columns > most_cells:
                return TOO_LARGE
            text = io.StringIO()
            cells = (map(text_of, row) for row in sheet.to_python(skip_empty_area=False))
            csv.writer(text, delimiter="\t", lineterminator="\n").writerows(cells)
            print(json.dumps([about.name, text.getvalue()]))
    except calamine.PasswordError:
        return HAS_PASSWORD
    except calamine.CalamineError:
        return BROKEN
    except MemoryError:
        return TOO_LARGE
    return 0


def main(most_rows: int, most_cells: int, most_memory: int) -> int:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        allowed = resource.getrlimit(resource.RLIMIT_AS)[1]
        cap = most_memory if allowed == resource.RLIM_INFINITY else min(allowed, most_memory)
        resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    return unpack(sys.stdin.buffer.read(), most_rows, most_cells)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
