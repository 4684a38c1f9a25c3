"""What each refusal of input says: the cause, and then the mend."""

from scopa_cli.kinds import Kind
from scopa_cli.render.language.catalogues import either, templates

REFUSALS: dict[Kind, tuple[str, str]] = templates(
    {
        "cannot-read": (
            "the file cannot be read ({detail})",
            "Check the path, and that you may read the file.",
        ),
        "cannot-read:missing": ("there is no such file", "Check the name and the folder."),
        "cannot-read:binary": (
            "this is not a text file",
            either(
                "Save the transcript as plain text, in UTF-8.",
                "Open a note, a sheet or a saved game, or paste its text.",
            ),
        ),
        "cannot-read:encoding": (
            "the text is in an unknown encoding",
            either(
                "Save the transcript as plain text, in UTF-8.",
                "Open a note, a sheet or a saved game, or paste its text.",
            ),
        ),
        "bad-yaml": (
            either("this is not valid YAML ({detail})", "this cannot be read as a saved game"),
            "Check the indentation, brackets and quotes here and on the line above.",
        ),
        "bad-yaml:tab": ("a tab is used to indent", "Indent with spaces."),
        "bad-yaml:fence": ("this is a code fence, copied along with the game", "Delete it."),
        "bad-yaml:unquoted-gap": (
            either("YAML cannot read ?? inside brackets", "?? cannot be read inside brackets"),
            'Put it in quotes, "??", or write unknown.',
        ),
        "bad-yaml:no-space": ("a colon has no space after it", "Put a space after the colon."),
        "bad-yaml:dash-space": (
            "this line does not start as an item of a list does",
            "Start it with a plain dash and a space.",
        ),
        "bad-yaml:colon": (
            "this line has a second colon",
            "Put the text in quotes, or start a new line.",
        ),
        "bad-yaml:unclosed": ("this bracket or quote is never closed", "Close it."),
        "bad-yaml:character": ("the text has a control character", "Delete it."),
        "bad-yaml:tag": (
            either("a transcript takes no YAML tags", "a transcript takes no tags"),
            "Remove the tag, or put text that starts with ! in quotes.",
        ),
        "bad-yaml:alias": (
            'no anchor in this game is called "{word}"',
            "Define it earlier in the same game, or put text that starts with * in quotes.",
        ),
        "bad-yaml:merge": ("only a mapping can be merged", "Point << at keys and values."),
        "too-large": (
            "this document is over {limit} bytes",
            "Put a line of --- between games, or use JSON Lines.",
        ),
        "too-large:nesting": ("the nesting is over {limit} deep", "Remove the nested data."),
        "too-large:nodes": (
            "this document has over {limit} values, with its aliases written out",
            "Put a line of --- between games, and use fewer aliases.",
        ),
        "too-large:list": ("{key} has over {limit} entries", "Split the record."),
        "too-large:text": ("this text is over {limit} characters", "Shorten it."),
        "too-large:faults": (
            "reading stopped after {limit} faults",
            "Mend those, and check again.",
        ),
        "bad-card": (
            '"{word}" is not a card',
            "Write the value and then the suit's letter, as in 7d. The suits are: {suits}.",
        ),
        "bad-card:spanish": (
            '"{word}" is a card of the Spanish numbering',
            "Write the capture value: 8 for the Fante, 9 for the Cavallo, 10 for the Re. A "
            "Spanish 10 is worth 8, so write that as 8 too.",
        ),
        "bad-card:donna": (
            '"{word}" is an 8 in some regions and a 9 in others',
            "Write the capture value: 8 for the Fante, 9 for the Cavallo, 10 for the Re.",
        ),
        "bad-card:not-italian": (
            '"{word}" has the French suit h among Italian cards',
            "Keep to one pack: d c s b, or d h s c with pack: french.",
        ),
        "bad-card:not-french": (
            '"{word}" has the Italian suit b among French cards',
            "Keep to one pack: d c s b, or d h s c with pack: french.",
        ),
        "bad-card:not-a-list": ('"{word}" is not just cards', "List only cards here."),
        "bad-card:gap": ("?? cannot be deduced here", "Name the card."),
        "bad-card:repeated": ("the same card is given twice: {cards}", "Give each card once."),
        "bad-play": (
            '"{word}" is not a play',
            "Write the card alone, or the card, x and what it took, as in 7s x 3d 4s.",
        ),
        "bad-play:one-card": ("exactly one card is played at a time", "Give one card."),
        "unknown-player": ('"{word}" is not at this table', "The names are: {choices}."),
        "bad-structure:no-game": (
            "the file holds no game",
            either(
                "A game needs players and deals. See scopa example.",
                "A game needs players and deals.",
            ),
        ),
        "bad-structure:not-a-game": (
            "this is not a game",
            either(
                "For notes or a sheet, add --as notes or --as sheet. Or let scopa settle ask you.",
                "For notes or a sheet, paste the text here, or save it as a .txt or .csv file.",
            ),
        ),
        "bad-structure:empty-folder": (
            "the folder holds no transcript",
            "Their names must end in .yaml, .yml, .json or .jsonl. Only scopa standings looks for "
            "sheets and notes too.",
        ),
        "bad-structure:version": (
            "the game is in format {word}, and this program reads format {limit}",
            "Upgrade scopa, or correct the number.",
        ),
        "bad-structure:unknown-key": (
            '"{word}" is not a key here',
            "The keys are: {choices}. A key of your own starts with x-.",
        ),
        "bad-structure:top-key": (
            '"{word}" is not a key here',
            "It belongs at the top, beside players.",
        ),
        "bad-structure:misplaced-key": ('"{word}" is not a key here', "It belongs under {other}."),
        "bad-structure:figures": (
            "{key} needs a figure for each side",
            "Write them as in 3-2, in this order: {choices}.",
        ),
        "bad-structure:drawn-and-won": (
            "this result has a winner, and is also drawn",
            "Keep the one that is true.",
        ),
        "bad-structure:forfeit": (
            "this forfeit does not say who won",
            'Name the winner, as in "Anna beat Bruno, forfeit", or under the heading "winner".',
        ),
        "bad-structure:result-order": (
            "the side that is named has the lower figure",
            "Name the winner, and put the winner's figure first.",
        ),
        "bad-structure:unequal-sides": (
            "the sides are not of one size",
            "Write them as in Anna and Carla vs Bruno and Dario.",
        ),
        "bad-structure:too-many-sides": (
            "that makes {count} sides, and these rules deal to {limit} at most",
            "Give each side's cards once.",
        ),
        "bad-structure:chat": (
            "this looks like a chat",
            either(
                "Copy the names and the scores into notes, or let scopa settle ask you.",
                "Copy just the names and the scores.",
            ),
        ),
        "bad-structure:no-players": (
            "these notes do not say who played",
            either(
                "Start with a line such as Anna vs Bruno, or let scopa settle ask you.",
                "Start with a line such as Anna vs Bruno.",
            ),
        ),
        "bad-structure:not-a-note": (
            '"{word}" is not a score, a play or a keyword with its value',
            "Write a deal as {example}, with start or total in front if it is one of those. "
            "If it is a remark, put # before it.",
        ),
        "bad-structure:not-notes": (
            "most of these lines are not notes of a game",
            either(
                "See scopa example phone-note, or let scopa settle ask you.",
                "Write a line for each deal, such as Anna 3, Bruno 1.",
            ),
        ),
        "bad-structure:not-a-sheet": (
            "most of these rows are not those of a score sheet",
            either(
                "See scopa example club-sheet, or let scopa settle ask you.",
                "Put the sides' names in one row, and each deal in a row below.",
            ),
        ),
        "bad-structure:sentences": (
            "this is written in sentences",
            either(
                "Write a line for each deal, such as Anna 3, Bruno 1, or let scopa settle ask you.",
                "Write a line for each deal, such as Anna 3, Bruno 1.",
            ),
        ),
        "bad-structure:tally": (
            "these are tally marks",
            either(
                "Write them as figures, such as Anna 3, Bruno 1, or let scopa settle ask you.",
                "Write them as figures, such as Anna 3, Bruno 1.",
            ),
        ),
        "bad-structure:cross-table": (
            "this is a table of everybody against everybody",
            either(
                "Give each match a row, such as Anna, Bruno, 11, 7, or let scopa settle ask you.",
                "Give each match a row, such as Anna, Bruno, 11, 7.",
            ),
        ),
        "bad-structure:another-game": (
            '"{word}" seems to begin another game',
            "Put a line with just --- above it. If it is a remark, put # before it.",
        ),
        "bad-structure:no-order": (
            'nothing says whose figure comes first in "{word}"',
            "Write it as {example}, or start with a line that names the sides in order.",
        ),
        "bad-structure:lone-figure": (
            'this deal has "{word}" for one side, but lacks a figure for another',
            "Give each side one in every deal, as in {example}. Write 0 for no points.",
        ),
        "bad-structure:second-figure": (
            '"{word}" says again, and differently, what has been said',
            "Keep one of the two. Give each deal its own line and number, as in deal 2: "
            "{example}, and put total before the totals.",
        ),
        "bad-structure:start-or-total": (
            '"{word}" could be the score before the deals, or their total',
            'Move it above the deals, or write it with just "total" in front.',
        ),
        "bad-structure:start-or-score": (
            "these figures could be the score before the deal, or its points",
            "Write start {example}, or this deal {example}.",
        ),
        "bad-structure:scope-in-points": (
            "the points beside these scope may or may not include them",
            'Call the points "this deal" if they do, and "pack points" if they do not.',
        ),
        "bad-structure:summary": (
            '"{word}" is more than this point is worth in one deal',
            "Write each deal by itself, or just the final score, as in result {example}.",
        ),
        "bad-structure:not-a-side": (
            '"{word}" is always the sum or the difference of two other sides',
            "If it is no side, start its heading with x-. If it is one, put it first.",
        ),
        "bad-structure:whole-matches": (
            "these figures are whole matches, and not the deals of one",
            either(
                "Give each match a row, such as Anna, Bruno, 11, 7, or let scopa settle ask you.",
                "Give each match a row, such as Anna, Bruno, 11, 7.",
            ),
        ),
        "bad-structure:unlikely-side": (
            '"{word}" has too many points in every deal to be taken for a side',
            "If it is none, start its heading with x-, or its lines with #. If it is one, begin "
            "with a line that has vs between the sides.",
        ),
        "bad-structure:unlikely-deal": (
            '"{word}" would be a deal of 13 points or more',
            'If it is one, write "this deal" in front of it, and if it is the totals, "total". If '
            "it is a date or a time, put # before it.",
        ),
        "bad-structure:guessed-side": (
            'the ruling depends on whether "{word}" is a side: if so it is {taken}, and if not '
            "{undone}",
            "If it is none, start its heading with x-, or its lines with #. If it is one, begin "
            "with a line that has vs between the sides.",
        ),
        "bad-structure:guessed-line": (
            'the ruling depends on whether "{word}" is part of the score: if so it is {taken}, '
            "and if not {undone}",
            'If it is, number the deals, or write "total" or "winner" in front of it. If not, put '
            "# before it.",
        ),
        "bad-structure:guessed-claim": (
            '"{word}" does not agree with the rest, which makes {undone}, and may be no part of '
            "the score",
            'If it is, number the deals, or write "total" or "winner" in front of it. If not, put '
            "# before it.",
        ),
        "bad-structure:guessed-target": (
            'the ruling depends on whether "{word}" makes the target {count}',
            'Write "target {count}" or "target {limit}" on a line of its own.',
        ),
        "bad-structure:misspelt": (
            '"{word}" is not one of the sides',
            "Spell each name in one way.",
        ),
        "bad-structure:guessed-scope": (
            "this deal's points are impossible, unless it had more scope than are noted here",
            "Give every side's scope, as in scope {example}.",
        ),
        "bad-structure:not-scopa": (
            '"{word}" is another game, which is not refereed here',
            "If this is scopa after all, put # before that line.",
        ),
        "bad-structure:taken-back": (
            '"{word}" takes back something that is written',
            "Leave only what counts, and put # before the rest.",
        ),
        "bad-structure:cell-error": (
            'the cell has an error, or a formula without its value: "{word}"',
            either(
                "Type the figure, or mend the formula in a spreadsheet and save the file again.",
                "Write the figure, or mend the formula in a spreadsheet and save the file again.",
            ),
        ),
        "bad-structure:status-and-winner": (
            "a match that has a status is neither won nor drawn",
            "Keep the one that is true.",
        ),
        "bad-structure:unlabelled-total": (
            "this line is about the sum of those above, so it could be a deal or the total",
            "Write total in front of it, or number the deals, as in deal 1: {example}.",
        ),
        "bad-structure:no-heading": (
            "the sheet needs a name above each column of figures",
            either(
                "Put the sides' names in one row, and each deal in a row below. Or let scopa "
                "settle ask you.",
                "Put the sides' names in one row, and each deal in a row below.",
            ),
        ),
        "bad-structure:whose-figures": (
            'nothing says what the figures under "{word}" are, or whose',
            "Head them with a side's name and what they are, or start the heading with x- to "
            "leave them out.",
        ),
        "bad-structure:row-label": (
            '"{word}" does not say what the figures beside it are',
            "Write the deal's number, a category, start or total. Remarks go under note.",
        ),
        "bad-structure:cell": (
            'the cell "{word}" is not a figure',
            "Write a whole number, or who had the point. Remarks go in a column headed note.",
        ),
        "bad-structure:became-a-date": (
            'the spreadsheet seems to have turned a score into the date or time "{word}"',
            either(
                "Format the column as text and type the score again, or give each side's figure "
                "a cell of its own.",
                "Give each side's figure a cell of its own.",
            ),
        ),
        "bad-structure:deal-number": (
            '"{word}" is not the number of the next deal',
            "Number the deals 1, 2, 3 without a gap, and label their sum total.",
        ),
        "bad-structure:number-or-side": (
            '"{word}" could be a side, or the numbers of the deals',
            "Add a first column headed deal, or rename this one to that.",
        ),
        "bad-structure:label-or-side": (
            '"{word}" could be a side, or the numbers of the deals',
            'If it numbers them, write "deal" in its place. If it is a side, begin with a line '
            "that has vs between the sides.",
        ),
        "bad-structure:two-ways": (
            "the figures could be each deal's points or running totals, and the winner "
            "depends on which",
            "Add a last line labelled total, with the final score.",
        ),
        "bad-structure:result-row": (
            "a result needs two names and two figures",
            "Complete the row. Other columns need a heading: round, table, date or note.",
        ),
        "bad-structure:standings": (
            "this is a table of standings, and holds no match",
            "Give the results that it was made from.",
        ),
        "cannot-read:workbook": (
            "this is a broken workbook, or another kind of packed file",
            "Save it again as .xlsx, .ods or .csv, or the text as a .txt file.",
        ),
        "cannot-read:in-browser": (
            "a workbook cannot be opened on this site",
            "Save the sheet as .csv and open that, or copy its cells and paste them here.",
        ),
        "cannot-read:password": (
            "this workbook has a password",
            "Save a copy without one, or save the sheet as .csv.",
        ),
        "too-large:words": (
            "this has more than {limit} words and figures, which is too many for one game",
            "Keep one match to a sheet, and put --- between the games in notes.",
        ),
        "too-large:workbook": (
            "this workbook is over {limit} MB unpacked, or has a cell beyond row {count} or far "
            "to the right",
            "Delete any stray cell (Ctrl+End finds the last), or save the sheet as .csv.",
        ),
        "bad-yaml:question-mark": (
            either("YAML cannot read a single ?", "a single ? cannot be read"),
            "For a card that nobody noted, write ??.",
        ),
        "bad-card:quadri": (
            '"{word}" mixes two sets of suit letters',
            "Keep to one: d c s b, or d h s c, or q c p f.",
        ),
        "bad-card:count-or-value": (
            '"{word}" may be two different cards, or several of one value',
            "Write each card's value in figures, as in 7 7 6 1.",
        ),
        "bad-card:fifth": (
            'there are more than four of "{word}"',
            "The pack has four of each value.",
        ),
        "bad-card:sevens": (
            "the sevens of all the sides come to {count}, but the pack has four",
            "Every seven is somebody's best card of its suit.",
        ),
        "bad-structure:repeated-key": (
            'the key "{word}" is given twice',
            "Keep one. A new deal starts with a dash, and a new game with a line of ---.",
        ),
        "bad-structure:repeated-side": (
            '"{word}" names a side or a player that {key} already has',
            "Keep one entry.",
        ),
        "bad-structure:repeated-name": (
            'the name "{word}" is used twice',
            "Give every player and team a name of its own.",
        ),
        "bad-structure:empty-name": (
            "a name is empty",
            "Give every player and team a name of its own.",
        ),
        "bad-structure:required": (
            "{key} is missing",
            either("Add it. See scopa example.", "Add it."),
        ),
        "bad-structure:shape": ("{key} cannot be read in this form", "Write it as in: {sample}"),
        "bad-structure:not-object": (
            "{key} must be keys with values",
            "Write each as key: value, indented on a line of its own.",
        ),
        "bad-structure:not-array": (
            "{key} must be a list",
            "Write [one, two], or put each entry on its own line after a dash.",
        ),
        "bad-structure:not-string": ("{key} must be plain text here", "Put the text in quotes."),
        "bad-structure:not-cards": ("{key} must be cards", "List only cards here."),
        "bad-structure:not-integer": (
            '{key} must be a whole number, not "{word}"',
            "Write it in digits.",
        ),
        "bad-structure:not-boolean": ('{key} cannot be "{word}"', "Write true or false."),
        "bad-structure:enum": ('{key} cannot be "{word}"', "The choices are: {choices}."),
        "bad-structure:minimum": ('{key} cannot be "{word}"', "It must be at least {limit}."),
        "bad-structure:maximum": ('{key} cannot be "{word}"', "It must be at most {limit}."),
        "bad-structure:count-as-point": (
            "{key} is worth one point, not {word}",
            "What was counted belongs under counts; score holds the points.",
        ),
        "bad-structure:no-space": (
            either('YAML reads "{word}" as one word', '"{word}" is read as one word'),
            "Put a space after the colon.",
        ),
        "bad-structure:comma": (
            'the comma ends the value, so "{word}" is read as a key',
            "Separate the cards with spaces, or put them in [ ].",
        ),
        "bad-structure:no-dashes": (
            "these plays run together",
            "Put each play on its own line, after a dash and a space.",
        ),
        "bad-structure:player-count": (
            "the number of players is {count}",
            "List 2, 3, 4 or 6 players.",
        ),
        "bad-structure:teams": (
            "the teams do not share out the players",
            "Name two or more teams, with every player in exactly one.",
        ),
        "bad-structure:uneven": (
            "hands of {hand_size} and a table of {table_size} do not deal out to {count} players",
            "Choose sizes that use up the 40 cards, or another preset.",
        ),
        "bad-structure:contradiction": ("{key} is given two different values", "Keep one entry."),
        "bad-structure:no-table": (
            "the plays cannot be judged without the table",
            "Add table, with ?? for each card that nobody noted, or [] if it was empty.",
        ),
        "bad-structure:scored-redeal": (
            "a deal that was thrown in cannot have {key}",
            "Remove that, or remove redeal.",
        ),
        "bad-structure:from": ("from needs one starting point", "Give either a round or a play."),
        "bad-structure:two-rests": (
            "only one pile can be the rest",
            "List the cards of the others.",
        ),
        "bad-structure:cards-missing": (
            "no pile has {cards}",
            'Add them to a pile, or give one more pile as "rest".',
        ),
        "bad-structure:pile-count": (
            "the piles and the scope do not fit 2, 3, 4 or 6 sides",
            "Give one pile and one number of scope for each side.",
        ),
        "bad-structure:quotes": (
            "each of these piles would be a single card",
            "Put quotes around each side's cards.",
        ),
        "bad-structure:table-or-play": (
            "it is not clear where the table ends and the play starts",
            'Put quotes around each, as in: "3 4 7" "7 takes 3 and 4".',
        ),
        "bad-structure:a-lesson": (
            "this is a lesson, and not a game",
            either("Open it with scopa learn --from.", "Open it under Learn."),
        ),
        "bad-structure:not-a-lesson": (
            "this is not a lesson",
            either(
                "A lesson has a title and questions: see scopa example lesson. To practise a game, "
                "use scopa quiz --from.",
                "A lesson has a title and questions. A game is opened with Check a note.",
            ),
        ),
        "bad-structure:no-position": (
            "there is no position here",
            "Give a table and a play, piles, best cards, counts or totals.",
        ),
        "bad-structure:two-positions": (
            "{key} and {other} cannot be in one position",
            "Take one out, or start another position with a dash.",
        ),
        "bad-structure:cannot-ask": (
            'this position cannot be asked about "{word}"',
            "The choices are: {choices}.",
        ),
        "bad-structure:undecided": (
            "this position does not decide: {categories}",
            "Add what each side has there, or choose one point with ask, as in ask: cards.",
        ),
        "bad-structure:no-total": (
            "these cards lack a suit, and so have no primiera total",
            "Add a card of that suit, or the other side's best cards.",
        ),
        "bad-structure:no-leftovers": (
            "these plays give the leftovers to nobody",
            "Start at the last capture, and leave a card on the table.",
        ),
        "bad-structure:plays-in-turn": (
            "these plays are not made in turn",
            "The order of play is: {choices}.",
        ),
        "bad-structure:needs-score": (
            "the last deal's points are needed for: {categories}",
            "Add them as in score: cards Anna, coins nobody, settebello Anna, primiera Bruno.",
        ),
        "bad-structure:answer": (
            '"{word}" does not answer the question that this position poses',
            "Write another answer, or choose another question with ask.",
        ),
        "bad-structure:needs-suits": (
            "these cards need their suits",
            "Values alone will do only for the best card of each suit, which is four at most.",
        ),
    }
)
