"""What a page says where a terminal speaks of typing, or of another command."""

from scopa_cli.render.language.catalogues import templates

_UNSAID = (
    'At any question, type ? if you do not know, "undo" to go back, "rules" for your house rules, '
    'or "help".',
    'Type "hint" for a nudge, "skip" to see the answer, or "quit" to stop.',
    "if that was mistyped, type: {commands}",
    "more: scopa explain {code}",
    "more: scopa explain {code}; what it was worth: scopa review",
)
_REWORDED = templates(
    {
        # Questions
        "Who is playing? Enter skips this.": "Who is playing?",
        "Players in order of play, the first dealer last (Anna, Bruno):": (
            "Who is playing? The first player leads, and the last deals."
        ),
        "What does the match go to: 11, 16, 21 or another number? Enter is 11.": (
            "What does the match go to?"
        ),
        "What did the players score for this deal ({sides})? Enter skips this.": (
            "What did the players score for this deal ({sides})?"
        ),
        "How many scope ({sides})? Enter is none.": "How many scope ({sides})?",
        "What is the primiera of {side}?": "{side}: what is the best card of each suit?",
        "Is there a further side? Type its cards, or press Enter.": "Is there a further side?",
        "What did the {card} take?": "What did it take?",
        'The match may be over. Play on? ("fix" fills in what is missing.)': (
            "The match may be over, but some points are not known. Play on?"
        ),
        "Which of these rules is different at your table? Enter keeps them all.": (
            "Which of these rules is different at your table?"
        ),
        "Deal {deal}, dealt by {dealer}. The table:": (
            "{dealer} deals. Which cards lie on the table?"
        ),
        "Play {number}, {player}:": "Which card does {player} play?",
        "Which one (1-{count}, or undo)?": "What did it take?",
        "Keep it as played? (yes/no)": "Keep it as played?",
        "Answer with each side's points in order, such as 3-1.": "Answer with each side's points.",
        # Choices
        "count": "count them",
        "a pile": "go through a pile",
        "counts": "the players' counts",
        # Remarks
        "If you play to more than {target}, type it as in: to 21.": (
            "If you play to more than {target}, change the rules."
        ),
        "That table calls for a new deal. If you play on anyway, type keep.": (
            "That table calls for a new deal."
        ),
        'Play {numbers} was legal before this mend. Mend it too, or type "undo".': (
            "Play {numbers} was legal before this. Correct it too, or undo."
        ),
        'Plays {numbers} were legal before this mend. Mend them too, or type "undo".': (
            "Plays {numbers} were legal before this. Correct them too, or undo."
        ),
        "{count} more findings are not shown; --format concise lists them all": (
            "Faults that are not shown: {count}."
        ),
        "Plays not shown: {count}. --all has every one.": "Plays not shown: {count}.",
        "If these are your rules, add {options}: {meanings}. Of the matches without a winner, "
        "that counts {count} of {total}.": (
            "If these are your rules, choose them in the settings: {meanings}. Of the matches "
            "without a winner, that counts {count} of {total}."
        ),
        # What cannot be read
        "A game needs players and deals. See scopa example.": "A game needs players and deals.",
        "Add it. See scopa example.": "Add it.",
        "For notes or a sheet, add --as notes or --as sheet. Or let scopa settle ask you.": (
            "For notes or a sheet, paste the text here, or save it as a .txt or .csv file."
        ),
        "Copy the names and the scores into notes, or let scopa settle ask you.": (
            "Copy just the names and the scores."
        ),
        "Start with a line such as Anna vs Bruno, or let scopa settle ask you.": (
            "Start with a line such as Anna vs Bruno."
        ),
        "See scopa example phone-note, or let scopa settle ask you.": (
            "Write a line for each deal, such as Anna 3, Bruno 1."
        ),
        "Write a line for each deal, such as Anna 3, Bruno 1, or let scopa settle ask you.": (
            "Write a line for each deal, such as Anna 3, Bruno 1."
        ),
        "Write them as figures, such as Anna 3, Bruno 1, or let scopa settle ask you.": (
            "Write them as figures, such as Anna 3, Bruno 1."
        ),
        "Give each match a row, such as Anna, Bruno, 11, 7, or let scopa settle ask you.": (
            "Give each match a row, such as Anna, Bruno, 11, 7."
        ),
        "See scopa example club-sheet, or let scopa settle ask you.": (
            "Put the sides' names in one row, and each deal in a row below."
        ),
        "Put the sides' names in one row, and each deal in a row below. Or let scopa settle ask "
        "you.": "Put the sides' names in one row, and each deal in a row below.",
    }
)
BY_TAPS: dict[str, str] = dict.fromkeys(_UNSAID, "") | _REWORDED
