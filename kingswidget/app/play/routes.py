"""Which game is on the table, and the lessons and replays that stand beside it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from kingswidget.app.learn.check import LESSONS
from kingswidget.app.lesson.beginning import begin
from kingswidget.app.lesson.setting import Setting
from kingswidget.app.matches.match import Match, resumed
from kingswidget.app.matches.seating import Seating
from kingswidget.app.play.players import PlayersScreen, open_a_game, remember_players
from kingswidget.app.play.screen import BACK, PlayScreen, Venue
from kingswidget.app.shell.context import Context
from kingswidget.app.shell.screen import Screen
from kingswidget.app.store.drafts import Played
from kingswidget.engine.errors import InputError
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.presets import alike
from kingswidget.engine.words import YOU
from kingswidget.teaching import practice
from kingswidget.ui.scenes.blocks import Button

NEW_INSTEAD = "Your last game could not be carried on, so this is a new one. {reason}"
OTHER_RULES = "The rules have changed, so this is a new game. Your last one is in the menu, under Carry on."
OTHER_PLAYERS = "This is a new game for {players} players. Your last one is in the menu, under Carry on."
PRACTICE, SECOND_TRY = "Practice", "A second try"


def play(context: Context, detail: list[str]) -> Screen:
    """The whole app's table: this tab's own game, if it was for these rules and this seed, or else a new one."""
    match = _current(context) or _deal(context)
    if not match.seating.known:
        return PlayersScreen(context, match)

    def choose_players() -> None:
        # The link's seed deals the first match only, or every match would have the same cards.
        context.seed = None
        remember_players(context, match.seating)
        context.go("players")

    # Outside the whole app, only a course leads here.
    venue = Venue(choose_players, uploads=[open_a_game(context)], way_back=[context.link("learn/map", LESSONS)])
    return at_the_table(context, match, venue, detail)


def _current(context: Context) -> Match | None:
    try:
        opened = context.games.current(context.rules.preset)
    except InputError as error:
        context.problem = NEW_INSTEAD.format(reason=error)
        return None
    if opened is None:
        return None
    game = opened.item.game
    if context.asked_for(context.games, opened):
        return opened.item if context.seed in (None, record_of(game).seed) else None
    if game.history and not game.winners:
        same_rules = alike(game.rules, context.rules)
        context.problem = OTHER_PLAYERS.format(players=context.rules.players) if same_rules else OTHER_RULES
    return None


def _deal(context: Context) -> Match:
    match = Match(Game(context.rules, context.seed), Seating.alone(context.rules.players))
    return context.take_up(context.games, match)


def at_the_table(
    context: Context, match: Match, venue: Venue, detail: list[str], seats: Sequence[int] | None = None
) -> Screen:
    """The match itself, or what its coach has offered."""
    return beside(context, match, detail, seats) or PlayScreen(context, match, venue, seats)


def beside(context: Context, match: Match, detail: list[str], seats: Sequence[int] | None) -> Screen | None:
    """With none, the path is the table's own."""
    # The path came from the page's address, and the match may have moved on since.
    with suppress(ValueError, IndexError):
        if screen := _beside(context, match, detail, match.seating.people if seats is None else seats):
            return screen
    context.path = "play"
    return None


def _beside(context: Context, match: Match, detail: list[str], seats: Sequence[int]) -> Screen | None:
    game, names, occasion = match.game, match.seating.names, match.occasion
    back = Button("leave", BACK, partial(context.go, "play"))
    setting = Setting([PRACTICE], lambda: [replace(back, style="primary")], back)
    match detail:
        case ["practise", rule_id]:
            return begin(context, practice.exercise(game.rules, rule_id, len(game.history) + 1), setting, occasion)
        case ["retry", seat, place] if match.turn is None and int(seat) in seats:
            lesson = practice.review(match.in_hindsight(), int(seat))[int(place)]
            setting = setting._replace(status=[SECOND_TRY], names=[YOU, *names[int(seat) + 1 :], *names[: int(seat)]])
            return begin(context, lesson, setting, f"{occasion}/{seat}/{place}")
        case ["swap"] if match.turn is None and seats:
            # The lab stays off the page's start-up path.
            from kingswidget.lab.luck import swapped

            start, played = swapped(match.in_hindsight(), 0), context.draft("replay", Played, occasion).value
            seating = match.seating.only(seats)
            replay = resumed(start.copy(), seating, played)
            if context.tapped and replay.turn is None:
                # That replay was finished, so this is another.
                played.moves = []
                replay = resumed(start, seating, played)
            replay.open_hands = match.open_hands
            return PlayScreen(context, replay, Venue(back.run, replay=True))
    return None
