"""Runs `scopa standings` on a few rows, and reads its table."""

import json


def standings(scopa, rows, *options, form="sheet"):
    return scopa("standings", "-", "--as", form, *options, stdin="\n".join(rows.split("; ")))


def table(scopa, rows, *options, form="sheet"):
    return json.loads(standings(scopa, rows, "--format", "json", *options, form=form).out)[
        "standings"
    ]


def records(rows):
    """By side: won, drawn, lost, for and against."""
    keys = "won", "drawn", "lost", "for", "against"
    return {row["side"]: tuple(row[key] for key in keys) for row in rows}
