"""Which form a file is in, and whether it is plainly none of them."""

import re

from scopa_cli.transcript.notation.lexicon import words_for
from scopa_cli.transcript.source import Source

FORMS = ("yaml", "notes", "sheet")

SIGNATURE_BYTES = 4
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CHAT_LINE = (
    r"(?m)^\W{0,2}\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?,? (?:klo )?\d{1,2}[:.]\d\d.{0,60}?: "
)
# No space after a comma, or a figure alone before one.
_IN_CELLS = r"[,;]\S|(?:^|[,;]) *+\d++ *+[,;]"
# `Anna: 3,2,5` or `Anna 3, 2, 5`, as against `Hand 1,3,2`.
_A_ROW_OF_NOTES = r"[^,;]*[^\d,;](?:: ?\d++[,;]| \d++[,;] )"
_MARKDOWN_TABLE = rb"(?m)^ *+\|.*\n *+\|[ :|]*+-[- :|]*+$"
_DEALS_KEY = (
    rb"(?im)^(?:\xef\xbb\xbf)?[ \xc2\xa0]*+[\"']?(?:%b)[\"']? *+:"
    % "|".join(words_for(["deals"])).encode()
)
# Notes may start with a dash too, but only a list of games goes on to such a key.
_STARTS_AS_DATA = (
    rb"(?is)(?:\xef\xbb\xbf)?(?:-{3,})?(?:\s++|#[^\n]*+)*+(?:\{|\[\s*+[{\]]|-\s.*?(?:%b)[\"']? *+:)"
    % "|".join(words_for(["players", "teams"])).encode()
)


def is_sheet(file: str, head: bytes, asked: str | None) -> bool:
    is_notes = asked == "notes" or (not asked and file.lower().endswith(".txt"))
    if is_notes and is_markdown_table(head):
        return True
    if asked:
        return asked == "sheet"
    is_yaml = re.search(_DEALS_KEY, head) or head.lstrip().startswith((b"{", b"[{"))
    is_saved_with_tabs = file.lower().endswith(".txt") and _is_table_of_tabs(head)
    return (file.lower().endswith((".csv", ".tsv")) or is_saved_with_tabs) and not is_yaml


def is_markdown_table(head: bytes) -> bool:
    return len(re.findall(_MARKDOWN_TABLE, head)) == 1


def _is_table_of_tabs(head: bytes) -> bool:
    """A spreadsheet gives every row the same number of tabs, which nobody does by hand."""
    tabs = [line.count(b"\t") for line in head.split(b"\n")[:20] if line]
    return len(tabs) > 1 and len(set(tabs)) == 1 and tabs[0] > 1


def name_for_pasted(text: str) -> str:
    """Pasted text has no file's name to go by, so it is a sheet if most of it is in cells."""
    lines = [line for line in text.splitlines()[:20] if line.strip() and line[0] != "#"]
    in_cells = [
        line for line in lines if re.search(_IN_CELLS, line) and not re.match(_A_ROW_OF_NOTES, line)
    ]
    return "pasted.csv" if 2 * len(in_cells) > len(lines) else "pasted.txt"


def form_of(file: str, document: bytes, asked: str | None) -> str:
    """Whether a document that is no sheet is yaml or notes."""
    if asked or not file.lower().endswith(".txt"):
        return asked or "yaml"
    is_yaml = re.match(_STARTS_AS_DATA, document) or re.search(_DEALS_KEY, document)
    return "yaml" if is_yaml else "notes"


def is_workbook(head: bytes) -> bool:
    return head.startswith(_WORKBOOK_STARTS)


def is_chat(text: str) -> bool:
    return bool(re.search(_CHAT_LINE, text[:200]))


def has_comments(source: Source) -> bool:
    unquoted = re.sub(r""""(?:[^"\\\n]|\\.)*+"|(?<!\w)'[^'\n]*+'""", "", source.text)
    return source.form != "sheet" and bool(re.search(r"(?<!\S)#", unquoted))
