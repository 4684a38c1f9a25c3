"""Short ways to read a note or a sheet. A `|` stands for the end of a line."""

from scopa_cli import check_text


def games(text, form):
    return check_text(text.replace("|", "\n"), form=form)


def notes(text):
    [report] = games(text, "notes")
    return report


def sheet(text):
    [report] = games(text, "sheet")
    return report


def said(report):
    """Each finding's code and line."""
    return [(each["code"], each["line"]) for each in report["findings"] if not each["follows"]]


def messages(report):
    return " ".join(each["message"] for each in report["findings"])
