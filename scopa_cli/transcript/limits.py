"""The bounds that keep any input quick and small."""

DOCUMENT_BYTES = 1 << 20
NESTING = 20
NODES = 200_000
DEALS = 1000
PLAYS = 100
# The examples of a lesson, and its questions.
POSITIONS = 200
NAME_LENGTH = 200
CARDS_TEXT_LENGTH = 2000
UNREADABLE_PLACES = 1000
# Of notes or a sheet: the words and signs of one line or cell, and the words or cells of a game.
LINE_WORDS = 400
JOTTED_WORDS = 30_000
WORKBOOK_BYTES = 50 << 20  # unpacked
WORKBOOK_ROWS = 200_000
WORKBOOK_CELLS = 2_000_000
WORKBOOK_MEMORY = 400 << 20
WORKBOOK_SECONDS = 20
