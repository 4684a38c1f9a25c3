"""Which screen a game has: the edit under way, the deal that is open, or what is due next."""

from collections.abc import Iterator, Sequence

from scopa_cli.dialogue.game.spot import Editing, Spot
from scopa_cli.dialogue.game.table import EDITS, fits, label_of
from scopa_cli.record.edits import Edit
from scopa_cli.record.game import new_game
from scopa_cli.render.layout.blocks import Block, Heading, Paragraph
from scopa_cli.render.layout.markup import Html, tag
from scopa_cli.render.ruling.count import count_blocks
from scopa_cli.render.scenes.scoreboard import calls_in, faults_in, play_in_words, why_thrown_in
from scopa_cli.transcript.yaml_format.writer import as_yaml
from scopa_cli.web.holding import HeldDialogue, hold
from scopa_cli.web.screens.asking import asking, menu_of, news_of, talk_of
from scopa_cli.web.screens.buttons import (
    button,
    go_instead,
    go_over,
    icon_button,
    labelled,
    link_button,
    move,
    practise_button,
    row_of,
)
from scopa_cli.web.screens.game.board import THE_GAME, Board, edit, view
from scopa_cli.web.screens.game.plays import in_play, plays_of
from scopa_cli.web.screens.game.points import point_rows
from scopa_cli.web.screens.game.sheet import scoreboard, sheet
from scopa_cli.web.screens.screen import told
from scopa_cli.web.screens.titles import title_of_job
from scopa_cli.web.talk import Talk

_OF_A_PLAY = ("card", "taken", "player", "insert", "extra")


def game_body(
    board: Board,
    talk: Talk,
    held: HeldDialogue[Edit | None] | None,
    due: Spot | None,
    news: Sequence[Block],
) -> Html:
    game, last = board.game, board.game.next_deal - 1
    if held and talk.spot:
        return _editing(board, talk.spot, held, THE_GAME if talk.view is None else talk.view)
    if talk.view is not None and talk.view <= last:
        return _deal(board, talk.view, news, [_back(board)])
    if due is None:
        ending = row_of([*_views(board), _rematch(board)])
        return talk_of(_score_so_far(board, news), ending)
    if (
        game.report.verdict == "invalid"
        and due.edit == "tally"
        and not (game.is_begun or talk.view)
    ):
        # What is wrong comes before the next deal.
        onward = button(tag("span", board.voice.say("next deal")), view(game.next_deal))
        return talk_of(_score_so_far(board, news), row_of([onward], "choices"))
    if due.edit == "tally" or (talk.view is not None and not game.open_deal):
        return _next_points(board, news)
    if game.has_cards(last) and not (game.open_deal or game.was_just_thrown_in):
        onward = button(tag("span", board.voice.say("next deal")), edit(due), "main")
        return _deal(board, last, news, [onward])
    asked = EDITS[due.edit].ask(Editing(game, due, board.voice))
    return asking(_scene(board, news), hold(asked, (), board.voice).question, board.voice)


def game_tools(board: Board, due: Spot | None, *, can_undo: bool, can_redo: bool) -> Html:
    game, voice, _ = board
    undo = icon_button(
        "undo", voice.say("Undo"), move(undoes=True), disabled="" if can_undo else "disabled"
    )
    redo = [button(tag("span", voice.say("redo")), move(redoes=True))] * can_redo
    is_keeping_score = due is not None and due.edit == "tally"
    others = board.edits(
        ["illegal", "unseen"] * bool(game.table) + ["table", "play"] * is_keeping_score,
        game.next_deal,
    )
    if fits(game, Spot("tally", game.next_deal)) and not is_keeping_score:
        others.append(button(tag("span", label_of("tally", voice)), view(game.next_deal)))
    others += board.edits(["unknown"], game.next_deal)
    others += board.edits(["adjust"], game.next_deal - 1) + board.edits(["start", "name", "rules"])
    return undo + menu_of([*redo, *others, *_views(board)], voice)


def _score_so_far(board: Board, news: Sequence[Block]) -> Html:
    return scoreboard(board) + news_of(news) + sheet(board)


def _scene(board: Board, news: Sequence[Block]) -> Html:
    """What is most needed comes first, since the pack leaves little room on a small screen."""
    if deal := board.game.open_deal:
        return in_play(board, deal) + news_of(news)
    reason = told(why_thrown_in(board.game, board.voice))
    return reason + news_of(news) + scoreboard(board) + sheet(board)


def _editing(board: Board, spot: Spot, held: HeldDialogue[Edit | None], before: int) -> Html:
    game, voice, _ = board
    cancel = button(tag("span", voice.say("Cancel")), view(before), "quiet")
    if spot.edit in _OF_A_PLAY:
        said = Paragraph(play_in_words(game.report.deals[spot.deal], spot.play, game, voice))
        others = board.edits(
            (name for name in _OF_A_PLAY if name != spot.edit), spot.deal, spot.play
        )
        scene = told([said]) + row_of([*others, cancel], "choices other-edits") + news_of(held.news)
    elif spot.edit == "play" and game.open_deal:
        scene = _scene(board, held.news) + row_of([cancel], "choices other-edits")
    else:
        scene = news_of(held.news) + row_of([cancel], "choices other-edits") + scoreboard(board)
    return asking(scene, held.question, voice)


def _next_points(board: Board, news: Sequence[Block]) -> Html:
    game, voice, _ = board
    dealer = game.transcript.seating.players[game.next_dealer]
    title = voice.say("Deal {deal}: {dealer} deals", deal=game.next_deal + 1, dealer=dealer)
    rows = tag("h2", title, id="prompt", tabindex=-1) + point_rows(board, game.next_deal)
    return talk_of(_score_so_far(board, news), rows, "keeping")


def _deal(board: Board, index: int, news: Sequence[Block], onward: list[Html]) -> Html:
    """One that is on the sheet, with all that was told of it."""
    game, voice, _ = board
    deal = game.report.deals[index]
    title = Heading(voice.say("Deal {deal}", deal=deal.number))
    calls = dict(calls_in(deal, game, voice))
    called = (button(tag("span", said), edit(Spot(name, index))) for name, said in calls.items())
    faults = told(faults_in(deal, game.report, voice)) + row_of(called, "choices other-edits")
    unsaid = (name for name in ("score", "adjust", "deal") if name not in calls)
    others = row_of(board.edits(unsaid, index), "choices other-edits")
    if not game.has_cards(index):
        rows = tag("h2", title.text, id="prompt", tabindex=-1) + point_rows(board, index)
        scene = scoreboard(board) + faults + news_of(news)
        return talk_of(scene, rows + others + row_of(onward, "choices lesser"), "keeping opened")
    count = () if deal is game.open_deal else count_blocks(deal, game.transcript, voice)
    plays = row_of(plays_of(board, deal), "plays")
    scene = (
        scoreboard(board) + told([title]) + faults + news_of(news) + plays + told(count) + others
    )
    return talk_of(scene + sheet(board), row_of(onward, "choices"))


def _back(board: Board) -> Html:
    return button(tag("span", board.voice.say("Back to the game")), view(THE_GAME), "main")


def _rematch(board: Board) -> Html:
    seating, rules, *_ = game = board.game.transcript
    tap = go_instead(
        board.job, topic="rematch", transcript=as_yaml(new_game(seating, rules, game.pack))
    )
    return labelled(board.job, board.voice.say("Rematch"), tap, "main")


def _views(board: Board) -> Iterator[Html]:
    game, voice = board.game.finished, board.voice
    jobs = ["ruling"] * bool(game.deals) + ["replay", "review"] * game.has_plays
    yield from (labelled(job, title_of_job(job, voice), go_over(job)) for job in jobs)
    if game.deals and board.game.is_over:
        yield practise_button(voice)
    yield link_button(voice)
    yield labelled("download", voice.say("Download"), {"download": "game"})
