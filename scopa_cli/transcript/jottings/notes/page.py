"""Reads the lines of some notes by the phrases: each is a score, a heading or a remark."""

from scopa_cli.findings import refusal
from scopa_cli.transcript import limits
from scopa_cli.transcript.jottings.entries import (
    REMARK,
    RESULT,
    RUNNING,
    SCORE,
    START,
    TOTAL,
    UNREAD,
    WINNER,
    Entry,
    Jotted,
)
from scopa_cli.transcript.jottings.notes.above import Above
from scopa_cli.transcript.jottings.notes.chat import (
    lacks_its_figures,
    may_be_another_win,
    may_end_in_a_count,
    may_hide_a_score,
    may_not_be_of_the_match,
    names_other_sides,
    says_who_won,
    takes_back,
    totals_told_in,
)
from scopa_cli.transcript.jottings.notes.keys import KeyLine
from scopa_cli.transcript.jottings.notes.lines import bullet_of, with_noughts, without_mark
from scopa_cli.transcript.jottings.notes.plays import faulty_play_in, play_in
from scopa_cli.transcript.jottings.phrases.labels import line_of_names
from scopa_cli.transcript.jottings.phrases.shares import leader_first
from scopa_cli.transcript.jottings.phrases.statements import (
    Statement,
    is_score,
    read_statement,
)
from scopa_cli.transcript.jottings.remarks import (
    add_remark,
    as_title,
    guess_no_target,
    is_remark,
    unread_entries,
)
from scopa_cli.transcript.jottings.sides.of_notes import Players
from scopa_cli.transcript.jottings.words.asides import with_slashes_as_scores
from scopa_cli.transcript.jottings.words.token import (
    AMOUNT,
    ASIDE,
    FIGURE,
    NAME,
    ORDINAL,
)
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.tree.nodes import Scalar, part_of, place_of, start_of

_OF_THE_MATCH = (START, RUNNING, TOTAL, RESULT)
# With a colon, these are surely meant as keys, and the tree's reader knows best what is wrong.
_SETTING_KEYS = ("rules", "pack", "from", "target", "dealer")


class Page:
    def __init__(self, jotted: Jotted, players: Players, has_cards: bool) -> None:
        self.jotted, self.sides, self.count = jotted, players.sides, len(players.sides.names)
        self.has_cards, self.has_slashes = has_cards, players.has_slashes
        self.above = Above(self.count, has_order=players.line is not None)
        # The title lasts until the first deal begins.
        self.is_above_players, self.is_in_title = players.line is not None, True
        self.last_bullet = self.words_read = 0
        self.scores: list[Statement] = []
        # A remark that has a side and a figure. Only after the last deal can it not be a score.
        self.half_read: Scalar | None = None

    def read(self, line: Scalar) -> Statement:
        tokens = self.sides.tokenize(line.value)
        self.words_read += len(tokens) + 1
        if self.words_read > limits.JOTTED_WORDS:
            place = place_of(line, self.jotted.source)
            raise refusal("too-large:words", place, limit=limits.JOTTED_WORDS)
        if self.has_slashes and not self.is_above_players:
            tokens = with_slashes_as_scores(tokens)
        tokens = as_title(tokens) if self.is_in_title else tokens
        return read_statement(line, tokens, self.above.heading, self.count)

    def add(self, line: Scalar) -> None:
        unmarked = without_mark(with_noughts(line, self.count))
        statement = self._without_bullet(unmarked)
        if self._numbers_columns(line):
            return
        if may_not_be_of_the_match(statement, self.is_in_title):
            self.jotted.guess("bad-structure:guessed-line", statement.text)
        if takes_back(statement) and (statement.has_score or not self.is_in_title):
            self.jotted.refuse("bad-structure:taken-back", statement.text)
        elif statement.has_score or statement.fault:
            has_bullet = start_of(statement.text) > start_of(unmarked)
            self._add_score(statement, is_numbered=has_bullet)
        elif not self.is_in_title and lacks_its_figures(statement):
            self._add_unknown_deal(statement)
        elif not self._add_heading(statement):
            self._add_words(statement)

    def add_entries(self, entries: list[Entry]) -> None:
        self.jotted.rows.append(entries)
        self.is_in_title &= not any(map(_is_of_a_deal, entries))

    def _numbers_columns(self, line: Scalar) -> bool:
        """`1 2 3` or `H1 H2 H3` above a row for each side."""
        if not self.is_in_title or self.above.heading.order:
            return False
        words = ("deal", "round", "short deal", "total", "player", "side", "deal in a phrase")
        others = [token for token in self.sides.tokenize(line.value) if not token.means(*words)]
        numbers = [t.number if t.means(FIGURE, ORDINAL) and t.sign != "-" else None for t in others]
        return len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))

    def finish(self) -> None:
        """`Anna 3-1` over `Bruno 2-1` may be two deals, or a row for each side."""
        led = [score for score in self.scores if score.phrases[:1] == [leader_first.name]]
        leaders = {score.entries[0].side for score in led}
        if len(self.scores) == len(leaders) == self.count:
            self.jotted.refuse("bad-structure:not-a-note", led[0].text)

    def _without_bullet(self, line: Scalar) -> Statement:
        """A number at the start is a bullet, if the line cannot be read with it."""
        whole, bullet = self.read(line), bullet_of(line)
        if not bullet or whole.is_understood:
            return whole
        rest = self.read(with_noughts(bullet.rest, self.count))
        is_next = bullet.number in (1, self.last_bullet + 1) or self.has_cards
        if not bullet.is_marked and not (is_next and (rest.is_understood or self.has_cards)):
            return whole
        if not is_next and self.last_bullet and rest.has_score:
            number = part_of(line, 0, len(line.value) - len(bullet.rest.value))
            self.jotted.refuse("bad-structure:deal-number", number)
        self.last_bullet = bullet.number
        return rest

    def _add_score(self, statement: Statement, is_numbered: bool) -> None:
        standing = statement.standing(self.count)
        is_a_deal = any(is_score(e) and e.measure not in _OF_THE_MATCH for e in statement.entries)
        if standing == "unread" or (self.is_above_players and is_a_deal):
            self._add_unread(statement)
            return
        if standing != "whole" and names_other_sides(statement.left_over):
            self.jotted.refuse("bad-structure:another-game", statement.text)
        if is_a_deal and self.half_read:
            self.jotted.refuse("bad-structure:not-a-note", self.half_read)
            self.half_read = None
        entries = self.above.follow(statement)
        if statement.is_bare and not is_numbered:
            self.jotted.bare_lines[start_of(statement.text)[0]] = statement.text
        elif may_end_in_a_count(statement) or not all(t.in_brackets for t in statement.leading):
            self.jotted.guess("bad-structure:guessed-line", statement.text)
        if standing == "doubtful":
            self.jotted.warn("unread-text", statement.left_over)
            guess_no_target(self.jotted, statement)
            entries = [*entries, Entry(UNREAD, statement.left_over)]
        self.add_entries(entries)
        self.scores.append(statement)
        if standing != "whole" and self.is_in_title:
            self.jotted.title.append(statement.text)
        elif standing != "whole":
            self.jotted.rows[-1].append(Entry(REMARK, statement.left_over))

    def _add_unknown_deal(self, statement: Statement) -> None:
        """Only its number shows that it is a deal, which is then left open."""
        if statement.entries:
            self.add_entries([*statement.entries, Entry(REMARK, statement.text)])
        else:
            self.jotted.refuse("bad-structure:not-a-note", statement.text)

    def _add_heading(self, statement: Statement) -> bool:
        """A name, a category or a label that has the line to itself heads the lines below."""
        if any(token.means(AMOUNT) for token in statement.tokens) and not statement.entries:
            # `3 coffees so far` says nothing of the figures below.
            return False
        words = [token for token in statement.tokens if not token.means(ASIDE)]
        alone = words[0] if len(words) == 1 and not self.is_above_players else None
        if alone and alone.means(NAME):
            self.above.head(side=alone.called.side)
        elif alone and alone.category:
            self.above.head(measure=alone.category)
        else:
            return statement.is_understood and self._add_labels(statement)
        return True

    def _add_labels(self, statement: Statement) -> bool:
        """Above the players, `Round 2` is the game's title, and so is `Final` above the deals."""
        new, old = statement.heading, self.above.heading
        labels = [entry for entry in statement.entries if entry.is_label]
        if self.is_above_players and any(e.measure != "deal" or e.figure is None for e in labels):
            return False
        if self.is_in_title and new.measure in (RESULT, TOTAL):
            new = new._replace(measure=old.measure if new.measure == RESULT else RUNNING)
        says_points = self.is_in_title and new.measure == SCORE
        if says_points:
            self.jotted.is_headed_points, new = True, new._replace(measure=None)
        is_heading = says_points or new != old or line_of_names.name in statement.phrases
        if not (statement.entries or is_heading):
            return False
        if self.is_in_title and any(token.means(ASIDE, "heading") for token in statement.tokens):
            self.jotted.title.append(statement.text)
        side = None if labels or new.measure != old.measure else old.side
        self.above.head(measure=new.measure, side=side, order=new.order)
        self.above.has_labels |= bool(labels)
        self.add_entries(statement.entries)
        return True

    def _add_words(self, statement: Statement) -> None:
        """A line with no score in it."""
        if not self.is_in_title and says_who_won(statement):
            self.add_entries([*statement.entries, Entry(REMARK, statement.text)])
            if statement.leaves_what_matters:
                self.jotted.warn("unread-text", statement.left_over)
            if may_be_another_win(statement):
                self.jotted.guess("bad-structure:guessed-line", statement.text)
        elif not self.is_in_title and names_other_sides(statement.text):
            self.jotted.refuse("bad-structure:another-game", statement.text)
        elif statement.is_understood:
            add_remark(self.jotted, statement, self.is_in_title)
        else:
            self._add_unread(statement)

    def _add_unread(self, statement: Statement) -> None:
        is_words = is_remark(statement, self.is_in_title)
        if entry := self._as_setting(statement.text) or self._as_play(statement.text, is_words):
            self.add_entries([entry])
        elif is_words or (self.is_above_players and not statement.is_understood):
            self._add_remark(statement)
        elif totals := totals_told_in(statement, self.count, self.is_in_title):
            self.add_entries([*totals, Entry(REMARK, statement.text)])
            self.jotted.guess("bad-structure:guessed-line", statement.text)
        else:
            self.jotted.refuse_unread(statement.fault or "bad-structure:not-a-note", statement.text)

    def _as_setting(self, line: Scalar) -> Entry | None:
        key = KeyLine.of(line)
        if not (key and key.key in _SETTING_KEYS and key.value.value):
            return None
        is_meant = key.has_colon or (self.has_cards and not self.is_above_players)
        return key.entry(self.jotted.source, self.sides) if is_meant else None

    def _as_play(self, line: Scalar, is_words: bool) -> Entry | None:
        """In notes without a table, only a whole play is one, to be told that it needs that."""
        if self.is_above_players:
            return None
        if self.has_cards:
            return faulty_play_in(line, self.sides)
        return None if is_words else play_in(line, self.sides)

    def _add_remark(self, statement: Statement) -> None:
        """`Hand 2, after the tea` still begins a deal, and `Friday (running)` heads the rest."""
        first = statement.entries[0] if statement.entries else None
        is_opening = first and start_of(first.node) == start_of(statement.text)
        if first and is_opening and first.measure == "deal" and first.figure is not None:
            self.above.head(side=None)
            self.add_entries([first])
        is_said = any(
            t.means("running") and (t.in_brackets or " " in t.text) for t in statement.tokens
        )
        if is_said and self.is_in_title and not statement.has_score:
            self.above.head(measure=RUNNING)
        add_remark(self.jotted, statement, self.is_in_title)
        if not self.is_in_title:
            self.jotted.rows[-1] += unread_entries(statement.text, statement.tokens)
        is_unread = self.jotted.has_warned_of(statement.text)
        if is_unread and may_hide_a_score(statement, self.count, self.is_in_title):
            self.half_read = self.half_read or statement.text


def _is_of_a_deal(entry: Entry) -> bool:
    if entry.is_verbatim:
        return entry.measure in properties("deal")
    return entry.measure not in (START, RESULT, WINNER)
