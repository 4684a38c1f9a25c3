"""What each finding says. A headline goes by kind; its help, by kind or else by code."""

from scopa_cli.kinds import Kind
from scopa_cli.render.language.catalogues import either, templates

HEADLINES: dict[Kind, str] = templates(
    {
        "card-not-on-table": "{player} took what was not on the table: {cards}",
        "card-not-on-table:twice": "{player} took {cards} twice in one play",
        "ace-must-take-all": "{player} played an ace that did not take what it must",
        "wrong-sum": "{player} took {takes} with {card}: that makes {sum}, not {right}",
        "wrong-sum:fifteen": "{player} took {takes} with {card}: together they do not make 15",
        "sum-over-match": "{player} took a sum while a card equal to {card} lay on the table",
        "not-fewest": "{player} took {takes} when {card} could take fewer cards",
        "missed-capture": "{player} left {card} on the table, though it could capture",
        "duplicate-card": "{card} has already appeared in this deal",
        "duplicate-card:table": "the opening table lists {cards} twice",
        "duplicate-card:pile": "the piles list {cards} twice",
        "missing-play": "a play is missing here: the deal has {count} of its {right}",
        "extra-play": "this play is one too many: the deal has {count}, not {right}",
        "extra-play:after-last": "this play comes after the deal's last, which is play {right}",
        "card-not-in-hand": "{player} played {card} from a hand recorded as {cards}",
        "out-of-turn": "{player} played when it was the turn of {due}",
        "false-scopa": "marked as a scopa, but {cards} stayed on the table",
        "false-scopa:no-capture": "marked as a scopa, but the card took nothing",
        "false-scopa:ace": "marked as a scopa, but under these rules an ace's sweep is none",
        "last-play-scopa": "marked as a scopa, but this is the deal's last play",
        "redeal-required": "play went on from a table that called for a new deal",
        "needless-redeal": "the deal was thrown in, though its table was good",
        "wrong-dealer": "{dealer} dealt when it was the turn of {due}",
        "wrong-deal-size": "the number of cards on the opening table is {count}, not {right}",
        "wrong-deal-size:hand": "{player} has a hand of {count}, not of {right}",
        "wrong-deal-size:rounds": "{player} has {count} hands in a deal of {right}",
        "wrong-leftovers": "the leftovers went to {side}, but {winner} captured last",
        "wrong-leftovers:dealer": "the leftovers went to {side}, but {winner} dealt",
        "incomplete-deal": "too little is recorded to score this deal",
        "incomplete-deal:plays": "the record has {count} of the deal's {right} plays",
        "incomplete-deal:piles": "the piles leave out {cards}",
        "incomplete-deal:counts": "the counts do not decide: {categories}",
        "incomplete-deal:gaps": "what was not noted can be filled in {count} legal ways",
        "incomplete-deal:scope": "the piles are known, but not who made the scope",
        "incomplete-deal:score": "the score leaves open: {categories}",
        "no-legal-reading": "this deal is not legal, however the rest is filled in",
        "wrong-sum:gap": "{player} took {takes}: whatever was not noted, the sum is wrong",
        "wrong-deal-size:fragment": "the number of cards on the opening table is {count}, "
        "not {right}",
        "impossible-score:run": "no deal can score {category} as {claims}",
        "impossible-score:result": "no match can end with {claims}",
        "wrong-total:several": "no outcome of this deal gives the totals written ({claims})",
        "wrong-match-total:gains": "the totals change ({claims}) unlike the deal",
        "wrong-match-total:several": "the totals are written as {claims}, but the deals "
        "make {points}",
        "wrong-match-total:open": "the deals cannot give the totals written ({claims})",
        "wrong-winner:open": "{side} is named as the winner, but cannot have won",
        "wrong-winner:drawn": "{side} is named as the winner, but the match was drawn ({points})",
        "wrong-winner:napoleone": "{side} is named as the winner, but {winner} won by taking all "
        "ten {denari}",
        "wrong-winner:no-draw": "the match is written as drawn, but it did not end level",
        "wrong-winner:no-draws": "the match is written as drawn, but these rules have no draws",
        "match-already-over:drawn": "the match was over before this deal: it was drawn ({points})",
        "match-already-over:napoleone": "the match was over before this deal: {winner} had won by "
        "taking all ten {denari}",
        "match-already-over:open": "the match was over before this deal, however the rest "
        "is filled in",
        "match-already-over:cumulative": "if the figures are each deal's points, the match was "
        "over before this deal",
        "incomplete-deal:budget": "too much of this deal was not noted for every possibility to "
        "be tried",
        "wrong-seating": "partners do not alternate in the order of play",
        "idle-setting": "the setting {key} has no effect, given the value of {other}",
        "wrong-pile": "the pile of {side} has {cards}, which the plays give to another side",
        "wrong-pile:lacking": "the pile of {side} lacks {cards}, which that side captured",
        "wrong-pile:twice": "the piles list {cards} twice",
        "wrong-count:primiera": "the primiera counted by {side} does not fit the cards {cards}",
        "odd-pile": "the pile of {side} adds up to {sum}, an odd number",
        "impossible-count:scope": "{count} scope are more than the {right} that a deal allows",
        "impossible-count": "no split of the pack gives all that was counted",
        "impossible-count:twice": "the best cards list {cards} twice",
        "wrong-count:together": "the counts do not fit the cards that are known",
        "impossible-score:together": "no split of the pack gives all these points at once",
        "impossible-score": "no deal can score {category} as {claims}",
        "impossible-score:scope": "{count} scope are more than the {right} that a deal allows",
        "impossible-score:totals": "no deal can score {claims}",
        "looks-cumulative": "these scores never fall, so they look like running totals",
        "wrong-total": "the total of {side} is written as {claim}, but its parts make {right}",
        "wrong-total:no-outcome": "no outcome of this deal gives {side} the {claim} written",
        "match-already-over": "the match was over before this deal: {winner} had won ({points})",
        "wrong-match-total": "{side} is written as having {claim}, but the deals make {right}",
        "wrong-match-total:gain": "the total of {side} changes by {claim}, unlike the deal",
        "wrong-winner": "{side} is named as the winner, but {winner} won ({points})",
        "wrong-winner:none": "{side} is named as the winner, but nobody has won ({points})",
        "wrong-answer": '"{word}" is not the answer',
        "legacy-encoding": either(
            "this is not UTF-8, so it was read as Windows-1252",
            "this file has an old way to write accents",
        ),
        "unread-text": '"{word}" is kept as a remark, and nothing in it was counted',
        "unread-text:column": 'the figures under "{word}" were not counted',
        "unread-text:sum": "this sum of {word} was not counted; the figures above make {count}",
        "unread-text:open": '"{word}" was not read, so whatever is not written of its deal is left '
        "open",
        "unread-text:list": '"{word}" is not a result, and was not counted',
        "unread-text:hidden": 'the worksheet "{word}" is hidden, and was passed over',
        "other-reading": "the figures are read as each deal's points; as running totals they "
        "would give {points}",
        "other-reading:points": "the figures are read as running totals; as each deal's points "
        "they would give {points}",
        "other-reading:sum": "this line is read as a deal; as the sum of those above it would "
        "give {points}",
        "other-reading:side": 'the column "{word}" is read as the numbers of the deals; as a '
        "side it would have {count}",
        "other-reading:winner-first": "the winner's figure is taken to be first, as in every "
        "row; in the order of the names it would be {points}",
    }
)

# A capture that nobody is named as making.
WITHOUT_A_PLAYER: dict[Kind, str] = templates(
    {
        "card-not-on-table": "the play took what was not on the table: {cards}",
        "card-not-on-table:twice": "one play took {cards} twice",
        "ace-must-take-all": "an ace did not take what it must",
        "wrong-sum": "{card} took {takes}: that makes {sum}, not {right}",
        "wrong-sum:fifteen": "{card} took {takes}: together they do not make 15",
        "wrong-sum:gap": "the play took {takes}: whatever was not noted, the sum is wrong",
        "sum-over-match": "a sum was taken while a card equal to {card} lay on the table",
        "not-fewest": "{card} took {takes}, though it could take fewer cards",
        "missed-capture": "{card} was left on the table, though it could capture",
    }
)

# A point that was wrongly given is worded by who should have it.
WRONG_POINT = templates(
    {
        "other": "{point} went to {sides}, but should go to {winner}",
        "withheld": "{point} went to nobody, but should go to {winner}",
        "nobody": "{point} went to {sides}, but should go to nobody",
        "undecided": "{point} is written as {claims}, which the other evidence rules out",
        "scope": "the scope should be {points}, but are written as {claims}",
        "scope:undecided": "the scope are written as {claims}, which the other evidence rules out",
        "napola": "the napola should be {points}, but is written as {claims}",
    }
)
# These two go by category.
WRONG_COUNT = templates(
    {
        "cards": "the count of cards for {side} is {right}, not {claim}",
        "coins": "the count of {denari} for {side} is {right}, not {claim}",
        "scope": "the count of scope for {side} is {right}, not {claim}",
        "primiera": "the primiera of {side} is {right}, not {claim}",
        "settebello": "the settebello was counted for {side}, but is in another pile",
        "settebello:denied": "the settebello was not counted for {side}, but is in that pile",
    }
)
IMPOSSIBLE_SUM = templates(
    {
        "cards": "the cards that were counted add up to {count}, but the pack has {right}",
        "coins": "the {denari} that were counted add up to {count}, but the pack has {right}",
        "settebello": "the settebello is counted for {count} sides, but exactly one has it",
    }
)

# The categories that can be tied are worded from the rule in force, by `contest_rule`.
HELP: dict[Kind, str] = templates(
    {
        "card-not-on-table": "A card can take only cards that lie on the table.",
        "ace-must-take-all": "Under these rules an ace takes the whole table. If another ace lies "
        "there, the rules say whether it takes only that.",
        "wrong-sum": "A card takes one card of its own value, or cards that add up to it.",
        "wrong-sum:fifteen": "Under these rules, the card and those it takes must make 15.",
        "sum-over-match": "If a card of the same value lies on the table, the played card "
        "must take it and may not take a sum.",
        "not-fewest": "Under these rules, a card takes as few cards as it can.",
        "missed-capture": "A card that can capture must capture.",
        "duplicate-card": "The pack has one of each card.",
        "missing-play": "Every card that is not on the opening table is played once.",
        "extra-play": "Every card that is not on the opening table is played once.",
        "card-not-in-hand": "A player plays from the hand that was dealt for that round.",
        "out-of-turn": "The player after the dealer leads, and the turn passes in order.",
        "false-scopa": "A scopa is a capture that empties the table.",
        "false-scopa:ace": "An ace's sweep scores only where that was agreed.",
        "last-play-scopa": "A sweep on the very last play of a deal scores nothing.",
        "redeal-required": "With three or four kings on the opening table (or, where that was "
        "agreed, a total of 10 or less) the same dealer deals again.",
        "needless-redeal": "A deal is thrown in only if the rules call for a new one.",
        "wrong-dealer": "Whoever led one deal deals the next. A redeal keeps its dealer.",
        "wrong-deal-size": "The table and the hands get the number of cards that the rules set.",
        "wrong-leftovers": "The cards left after the last play go to whoever captured last.",
        "wrong-leftovers:dealer": "Under these rules the leftovers go to the dealer.",
        "incomplete-deal": "To be scored, a deal needs all its plays, or its piles, or its counts, "
        "or a score for every side.",
        "incomplete-deal:counts": "Add what each side counted there, or the piles, to settle it.",
        "incomplete-deal:scope": "Give each side's scope under counts to settle it.",
        "incomplete-deal:score": "Write who had each. If one was tied, write {key}: nobody.",
        "incomplete-deal:piles": "Add those cards to the piles, or give one pile as rest.",
        "incomplete-deal:gaps": "Name one of the cards, or add the piles, to settle it.",
        "no-legal-reading": "Each way to fill in what was not noted breaks a rule, or "
        "contradicts what is written.",
        "wrong-deal-size:fragment": "If these plays are from the middle of a deal, say so with "
        "from: unknown, or from: end. The table may then have any size.",
        "impossible-score:run": "A napola is worth from 3 to 10, and only one side can have it.",
        "impossible-score:scope": "After a scopa the next card must stay on the table, so at most "
        "every other play can be one.",
        "impossible-score:together": "The sides share one pack, so one point can rule out another.",
        "impossible-score:result": "The match ends with the first deal that puts a side at the "
        "target and ahead, and no deal is worth that much.",
        "wrong-seating": "Teams sit alternately. List the players in their order of play.",
        "idle-setting": "Some settings count only together with another. Remove one, or add one.",
        "wrong-pile": "A side's pile is what it captured, with the leftovers if it got them.",
        "wrong-count": "Counts must agree with the plays and the piles.",
        "wrong-answer": "An answer in a lesson is checked. Correct it or the position, or leave it "
        "out.",
        "odd-pile": "Each capture adds twice the played card's value to a pile, so a legal pile "
        "is even. A card is misplaced, or a capture was illegal.",
        "impossible-count": "The sides share one pack: 40 cards, ten of each suit. Count again.",
        "impossible-score": (
            "A deal gives out only the points that the rules have, and the settebello "
            "always goes to one side."
        ),
        "looks-cumulative": "A deal's own points go under score, and running totals under totals.",
        "wrong-settebello": "The side with the seven of {denari} scores 1.",
        "wrong-scope": "Each scopa scores 1.",
        "wrong-napola": "Where the napola is played, a run of {denari} from the ace, three or "
        "longer, scores 1 for each card. Otherwise it scores nothing.",
        "wrong-re-bello": "Where the re bello is played, the king of {denari} scores 1. "
        "Otherwise it scores nothing.",
        "wrong-total": "A deal's total is all its points added up, with 1 for each scopa.",
        "match-already-over": "A match ends with the deal that wins it. Later deals add nothing.",
        "match-already-over:drawn": "A drawn match is over. Later deals add nothing.",
        "wrong-winner:drawn": "Under these rules, leaders who end the match level have drawn.",
        "wrong-winner:no-draw": "Under these rules, leaders who end the match level have drawn.",
        "wrong-winner:no-draws": "A match goes on until a side has won, unless draws were agreed.",
        "wrong-winner:napoleone": "Under these rules, all ten {denari} win the match, whatever the "
        "totals.",
        "wrong-match-total": (
            "A running total is the one before it, plus the deal's points and any adjustment."
        ),
        "wrong-winner": (
            "A side wins if it is ahead when a deal ends, and has reached the target or "
            "played the agreed number of deals."
        ),
        "legacy-encoding": either(
            "Check that the names look right, and save the file as UTF-8.",
            "Check that the names look right.",
        ),
        "unread-text": "If it is part of the game, write it on a line of its own, such as "
        "target 16, start 9-8 or rules scopone. If not, put # before it.",
        "unread-text:column": "The verdict does not rest on them. Start the heading with x- to "
        "leave them out.",
        "unread-text:sum": "The verdict rests on the deals' own figures. Check the sum.",
        "unread-text:open": "If it gives a point, write it as the others are. If not, put # "
        "before it.",
        "unread-text:list": "If it is a match, write it as the others are. If not, put # "
        "before it.",
        "unread-text:hidden": "Unhide it if it is to count.",
        "other-reading": 'Write "running" or "points" above the figures, or add a last line with '
        "the total.",
        "other-reading:sum": 'Write "total" in front of it, or number the deals.',
        "other-reading:side": 'Head the column "deal", or if it is a side, add a first column '
        'headed "deal".',
        "other-reading:winner-first": "Give each side's figure a column of its own.",
        "cannot-read": "The file cannot be opened, or is not text.",
        "bad-yaml": "The text is not YAML, or uses a part of YAML that a transcript may not.",
        "too-large": "A document is over a limit on its size, its nesting or its lists.",
        "bad-card": "A word stands where a card should, and is no card, or could be two.",
        "bad-play": "The cards form no play. A play is one card, then perhaps x and what it took.",
        "unknown-player": "A name is neither among the players nor a team's.",
        "bad-structure": "A key or a value is not one that a transcript has in that place.",
    }
)
