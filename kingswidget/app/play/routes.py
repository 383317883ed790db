"""Which game is on the table, and the lessons and replays that stand beside it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from kingswidget.app.matches.match import Match, Played, resumed
from kingswidget.app.matches.seating import Seating
from kingswidget.app.matches.stored import MATCHES
from kingswidget.app.play.players import PlayersScreen, open_a_game, remember_players
from kingswidget.app.play.screen import BACK, PlayScreen, Venue
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.engine.errors import InputError
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.presets import play_alike
from kingswidget.engine.words import YOU
from kingswidget.ui.labels import LESSONS
from kingswidget.ui.scenes.blocks import Button
from kingswidget.words import msg

with on_first_use(globals()):
    from kingswidget.app.lesson import Setting, begin
    from kingswidget.teaching import practice

NEW_INSTEAD = msg("Your last game could not be carried on, so this is a new one. {reason}")
OTHER_RULES = msg("The rules have changed, so this is a new game. Your last one is in the menu, under {carry_on}.")
OTHER_PLAYERS = msg("This is a new game for {players} players. Your last one is in the menu, under {carry_on}.")
CARRY_ON = msg("Carry on", "the start of “Carry on a game”")
PRACTICE, SECOND_TRY = msg("Practice"), msg("A second try")


def play(nav: Navigation, platform: Platform, setup: Setup, detail: list[str]) -> Screen:
    """The whole app's table: this tab's own game, if it was for these rules and this seed, or else a new one."""
    match = _current(nav, setup) or _deal(setup)
    if not match.seating.known:
        return PlayersScreen(nav, platform, setup, match)

    def choose_players() -> None:
        # The link's seed deals the first match only, or every match would have the same cards.
        setup.seed = None
        remember_players(setup, match.seating)
        nav.go("players")

    # `way_back` is used only where there is no menu, and there the player can only have come from a course.
    venue = Venue(choose_players, uploads=[open_a_game(nav, setup)], way_back=[nav.link("learn/map", LESSONS)])
    return at_the_table(nav, platform, setup, match, venue, detail)


def _current(nav: Navigation, setup: Setup) -> Match | None:
    try:
        opened = setup.current(MATCHES)
    except InputError as error:
        nav.problem = NEW_INSTEAD(reason=error.words)
        return None
    if opened is None:
        return None
    game = opened.item.game
    if setup.asked_for(MATCHES, opened):
        return opened.item if setup.seed in (None, record_of(game).seed) else None
    if game.history and not game.winners:
        same_rules = play_alike(game.rules, setup.rules)
        nav.problem = (OTHER_PLAYERS(players=setup.rules.players) if same_rules else OTHER_RULES)(carry_on=CARRY_ON)
    return None


def _deal(setup: Setup) -> Match:
    match = Match(Game(setup.rules, setup.seed), Seating.alone(setup.rules.players))
    return setup.take_up(MATCHES, match)


def at_the_table(
    nav: Navigation,
    platform: Platform,
    setup: Setup,
    match: Match,
    venue: Venue,
    detail: list[str],
    seats: Sequence[int] | None = None,
) -> Screen:
    """The coach's exercise or replay if `detail` names one, and otherwise the match's table."""
    return beside(nav, platform, setup, match, detail, seats) or PlayScreen(nav, platform, setup, match, venue, seats)


def beside(
    nav: Navigation, platform: Platform, setup: Setup, match: Match, detail: list[str], seats: Sequence[int] | None
) -> Screen | None:
    """The coach's screen that `detail` names. If there is none, reset the path to "play" and return None."""
    # The path came from the page's address, and the match may have moved on since.
    with suppress(ValueError, IndexError):
        if screen := _beside(nav, platform, setup, match, detail, match.seating.people if seats is None else seats):
            return screen
    nav.path = "play"
    return None


def _beside(
    nav: Navigation, platform: Platform, setup: Setup, match: Match, detail: list[str], seats: Sequence[int]
) -> Screen | None:
    game, names, occasion = match.game, match.seating.names, match.occasion
    back = Button("leave", BACK, partial(nav.go, "play"))
    setting = Setting([PRACTICE], lambda: [replace(back, style="primary")], back, platform.language)
    match detail:
        case ["practise", rule_id]:
            return begin(nav, setup, practice.exercise(game.rules, rule_id, len(game.history) + 1), setting, occasion)
        case ["retry", seat, place] if match.turn is None and int(seat) in seats:
            lesson = practice.review(match.in_hindsight(), int(seat))[int(place)]
            setting = setting._replace(status=[SECOND_TRY], names=[YOU, *names[int(seat) + 1 :], *names[: int(seat)]])
            return begin(nav, setup, lesson, setting, f"{occasion}/{seat}/{place}")
        case ["swap"] if match.turn is None and seats:
            # Import the lab only when it is needed, so that the page starts sooner.
            from kingswidget.lab.luck import swapped

            start, played = swapped(match.in_hindsight(), 0), setup.draft("replay", Played, occasion).value
            seating = match.seating.only(seats)
            replay = resumed(start.copy(), seating, played)
            if nav.tapped and replay.turn is None:
                # The stored replay is finished, so start a new one.
                played.moves = []
                replay = resumed(start, seating, played)
            replay.open_hands = match.open_hands
            return PlayScreen(nav, platform, setup, replay, Venue(back.run, replay=True))
    return None
