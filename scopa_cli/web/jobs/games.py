"""The games that a browser keeps. Each tap makes one of the edits, or answers its question."""

from dataclasses import dataclass, field

from scopa_cli.dialogue.game.opening import start_game
from scopa_cli.dialogue.game.spot import Editing, Spot
from scopa_cli.dialogue.game.table import EDITS, edit_due, fits
from scopa_cli.record.edits import Edit, edited, last_entry_undone
from scopa_cli.record.game import Game
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.scenes.scoreboard import assumed_rules
from scopa_cli.transcript.fair_copies import read_back, written_out
from scopa_cli.transcript.model import Transcript, nowhere
from scopa_cli.web.holding import HeldDialogue, hold
from scopa_cli.web.jobs.reading import reports_on
from scopa_cli.web.links import Link
from scopa_cli.web.request import Request
from scopa_cli.web.screens.asking import asking, scene_of
from scopa_cli.web.screens.buttons import go, labelled
from scopa_cli.web.screens.game.board import Board
from scopa_cli.web.screens.game.kept import to_keep
from scopa_cli.web.screens.game.screens import game_body, game_tools
from scopa_cli.web.screens.screen import Screen, told
from scopa_cli.web.screens.titles import title_of_job
from scopa_cli.web.talk import Talk

# So much of a note that was refused is kept beside its sheet.
_LONGEST_NOTE = 1000


def score(request: Request) -> Screen:
    voice, note = request.voice, {}
    today = {"date": request.today} if request.today else {}
    if request.transcript:
        game = read_back(request.transcript.encode())
        if request.topic == "rematch":
            return _started(request, game._replace(about=today))
        return _Visit(request, game).screen()
    for report in reports_on(request, suggest=False) if request.written else ():
        if report.number == request.number and report.transcript:
            return _started(request, report.transcript._replace(place_of=nowhere))
        if report.number == request.number and report.source.text.strip():
            note = {"note": report.source.text.strip()[:_LONGEST_NOTE]}
    answers = [] if request.answer is None else [request.answer]
    held = hold(start_game(request.table.rules, voice), answers, voice)
    if held.outcome:
        # Nobody has said when the game of a note was played.
        return _started(request, held.outcome._replace(about=note or today))
    rules = labelled("settings", voice.say("Change the rules"), go("settings"), "quiet")
    scene = told([assumed_rules(request.table.rules, voice)]) + rules + scene_of(held)
    return Screen(title_of_job(request.job, voice), asking(scene, held.question, voice))


# They differ only in how the first deal is told.
record = score


def _started(request: Request, game: Transcript) -> Screen:
    return _Visit(request._replace(answer=None, transcript=""), game).screen()


@dataclass
class _Visit:
    """One tap on a game."""

    request: Request
    transcript: Transcript
    news: list[Block] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.game, self.talk = Game(self.transcript), self.request.talk
        self.history = self.talk.history_of(self.request.transcript or _text_of(self.game))

    @property
    def voice(self) -> Voice:
        return self.request.voice_at(self.game.transcript)

    @property
    def due(self) -> Spot | None:
        game = self.game
        by_plays = game.has_cards(game.next_deal - 1) or (
            not game.next_deal and self.request.job == "record"
        )
        return edit_due(game, by_plays=by_plays and not game.is_begun)

    def screen(self) -> Screen:
        held = self._tap()
        game, voice, talk = self.game, self.voice, self.talk.with_history(self.history)
        board = Board(game, voice, self.request.job)
        body = game_body(board, talk, held, self.due, self.news)
        can_undo = bool(held or talk.past or last_entry_undone(game))
        tools = game_tools(board, self.due, can_undo=can_undo, can_redo=bool(talk.undone))
        kept = to_keep(game, self.history.now, voice)
        return Screen(
            title_of_job(board.job, voice),
            body,
            tools,
            talk,
            kept,
            files={"game": kept.file or kept.transcript, "told": kept.transcript},
            occasion=kept.occasion,
            link=Link(_view_for_a_link(game), kept.transcript).as_fragment(),
        )

    def _tap(self) -> HeldDialogue[Edit | None] | None:
        """Gives the edit that is under way after it, if one is."""
        request, (_, answers, spot, view, *_) = self.request, self.talk
        if request.spot or request.view is not None:
            spot, answers = request.spot, ()
            view = view if request.view is None else request.view
        elif request.undoes or request.redoes:
            if not spot:
                self._go_back()
            spot, answers = None, ()
        if request.answer is not None:
            spot, answers = spot or self.due, (*answers, request.answer)
        held, deals = None, self.game.next_deal
        if spot and fits(self.game, spot):
            asked = EDITS[spot.edit].ask(Editing(self.game, spot, self.voice))
            held = hold(asked, answers, self.voice)
            if held.question is None:
                self._apply(held, spot)
                is_done_with = (
                    spot.edit == "deal" or view == deals or spot.edit in ("table", "play")
                )
                held, view = None, None if is_done_with else view
        is_there = view is not None and 0 <= view <= self.game.next_deal
        self.talk = Talk(
            answers=held.answers if held else (),
            spot=spot if held else None,
            view=view if is_there else None,
        )
        return held

    def _apply(self, held: HeldDialogue[Edit | None], spot: Spot) -> None:
        before, self.news = self.game, held.news
        if held.outcome is not None:
            self.game = Game(edited(before, held.outcome).transcript)
            self.history = self.history.then(_text_of(self.game))
            if news := EDITS[spot.edit].news:
                self.news += news(before, self.game, spot.deal, self.voice)

    def _go_back(self) -> None:
        history = self.history
        earlier = None if history.past else last_entry_undone(self.game)
        moved = (
            history.redo()
            if self.request.redoes
            else history.undo(_text_of(earlier) if earlier else None)
        )
        if moved:
            self.history, self.game = moved, Game(read_back(moved.now.encode()))


def _text_of(game: Game) -> str:
    return written_out(game.transcript).decode()


def _view_for_a_link(game: Game) -> str:
    """The last play, in the middle of a deal, and otherwise the ruling."""
    deal = game.open_deal
    if deal and deal.record.plays:
        return f"deal-{deal.number}-play-{game.play_number - 1}"
    return "ruling"
