"""`CardGame`: the class that a game of your own extends."""

from collections.abc import Sequence
from dataclasses import Field, make_dataclass
from difflib import get_close_matches
from inspect import currentframe, signature
from typing import Any, ClassVar, NoReturn, TypeVar

from kingswidget.engine.cards import DECK, Card
from kingswidget.engine.errors import LARGEST_NUMBER, GameCodeError, InputError, shown, unknown
from kingswidget.engine.house_rules import declarations, headings, house_rule
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import CLASSES, AnySpec, name_of_class
from kingswidget.engine.values import YES_OR_NO, Number, Text, Values, any_of
from kingswidget.games.own import mistakes
from kingswidget.games.own.spec import spec_for
from kingswidget.games.own.working_copy import CALL, TABLE
from kingswidget.words import msg

T = TypeVar("T")

MOST_PLAYERS = 6
_METHODS = {"deal": "self", "moves": "self", "why_not": "self, move", "play": "self, move", "score": "self"}
_LISTS = {"public": "suit", "face_down": "kitty"}
_TAKEN = (*TABLE, "hand", "notes", "preset", "rulebook", "sides")
_VALUES: dict[type, Values] = {bool: YES_OR_NO, int: Number(-LARGEST_NUMBER), str: Text()}
(_HEADING,) = headings(msg("House rules"))


class CardGame(RuleSet):
    """A game of your own. Extend it, and write `deal`, `moves`, `why_not`, `play` and `score`.

    In those, `self.hands`, `self.hand` and `self.stock` are lists of cards, `self.piles` is a dict of such lists, and
    `self.turn` is the seat to move. A whole number, text, True or False at the top of the class is a house rule.
    Anything else that you keep in `self` is secret, unless `public` names it. See docs/python/your-own-game.md.
    """

    players: int = 2
    # The names of the values that every player may know, and the starts of the names of piles that nobody may look at.
    public: ClassVar[Sequence[str]] = ()
    face_down: ClassVar[Sequence[str]] = ()

    def __init_subclass__(cls) -> None:
        __tracebackhide__ = True
        _check_class(cls)
        cls.__dataclass_fields__ = _fields_of(cls)
        # Only a class statement takes the name. Unpickling a pupil's bot builds classes too, from another module.
        caller = (frame := currentframe()) and frame.f_back
        if caller and caller.f_globals.get("__name__") == cls.__module__:
            CLASSES[name_of_class(cls.__name__)] = cls

    @classmethod
    def __game__(cls) -> AnySpec:
        kind: type = cls
        return spec_for(kind)

    def __init__(self, *_unnamed: object, _preset: str = "", **house_rules: Any) -> None:
        __tracebackhide__ = True
        kind = type(self)
        _check_complete(kind)
        if _unnamed:
            raise InputError(mistakes.UNNAMED.format(game=kind.__name__))
        known = declarations(kind)
        for name in house_rules:
            if name not in known and hasattr(kind, name):
                raise InputError(mistakes.NOT_A_HOUSE_RULE.format(name=name, game=kind.__name__))
            if name not in known:
                raise unknown("house rule", name, known)
        vars(self).update({name: getattr(kind, name) for name in known} | house_rules)
        self.__post_init__(_preset)

    def why_not(self, move: str) -> str | None:
        """A sentence that refuses one of `moves`, or None to allow it. Left out, it allows them all."""
        return None

    def deck(self) -> Any:
        """A list of the cards that are shuffled to make the stock. It is the usual 52 unless you write your own."""
        return list(DECK)

    @property
    def hand(self) -> list[Card]:
        """The hand of the seat whose turn it is."""
        hand: list[Card] = self.hands[self.turn]
        return hand

    @hand.setter
    def hand(self, cards: list[Card]) -> None:
        self.hands[self.turn] = cards

    def end_turn(self) -> None:
        """Pass the turn to the next seat. Until this is called, the same player moves again."""
        self.turn: int = (self.turn + 1) % self.players

    def shuffle(self, items: list[T]) -> list[T]:
        """Shuffle a list, and return it. The order follows from the game's seed, so undo and saves can repeat it."""
        if not isinstance(items, list):
            raise GameCodeError(mistakes.NOT_A_LIST_TO_SHUFFLE.format(given=shown(items)))
        call = getattr(self, CALL)
        if call.watch:
            call.watch.shuffling(items)
        # Python promises a stable sequence only for random(), and not for shuffle().
        draw, call.shuffled = call.rng.random, True
        items.sort(key=lambda _: draw())
        return items

    def __getattr__(self, name: str) -> Any:
        if not (call := vars(self).get(CALL)):
            _lacks(self, name)
        if name in call.secrets:
            raise GameCodeError(mistakes.SECRET.format(name=name))
        raise AttributeError(mistakes.NOT_SET.format(name=name))

    def __setattr__(self, name: str, value: object) -> None:
        kind = type(self)
        if CALL not in vars(self):
            raise AttributeError(mistakes.FIXED.format(game=kind.__name__))
        if name != "hand" and hasattr(kind, name):
            template = mistakes.IS_A_METHOD if callable(getattr(kind, name)) else mistakes.IN_THE_CLASS
            raise GameCodeError(
                (mistakes.NAME_TAKEN if name in _TAKEN else template).format(game=kind.__name__, name=name)
            )
        object.__setattr__(self, name, value)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), frozenset(vars(self).items())))

    def __repr__(self) -> str:
        names = [name for name in declarations(type(self)) if name != "notes" or self.notes]
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"


def _lacks(rules: CardGame, name: str) -> NoReturn:
    if name in (*TABLE, "hand", CALL):
        raise AttributeError(mistakes.NO_CARDS_YET.format(game=type(rules).__name__))
    raise AttributeError(f"{type(rules).__name__!r} object has no attribute {name!r}")


def _check_class(kind: type) -> None:
    __tracebackhide__ = True
    game, own = kind.__name__, vars(kind)
    if "__init__" in own:
        raise GameCodeError(mistakes.HAS_INIT.format(game=game))
    for name in _TAKEN:
        if name in own:
            raise GameCodeError(mistakes.NAME_TAKEN.format(game=game, name=name))
    for name, example in _LISTS.items():
        if not isinstance(given := own.get(name, ()), list | tuple) or not all(isinstance(it, str) for it in given):
            raise GameCodeError(mistakes.NOT_NAMES.format(game=game, name=name, example=example, given=shown(given)))
    for name, arguments in (_METHODS | {"deck": "self"}).items():
        try:
            if name in own:
                signature(own[name]).bind(*arguments.split())
        except TypeError:
            raise GameCodeError(mistakes.WRONG_ARGUMENTS.format(game=game, name=name, arguments=arguments)) from None


def _check_complete(kind: type) -> None:
    """This waits until rules are made, because a class may be only the common part of several games."""
    __tracebackhide__ = True
    if kind is CardGame:
        raise GameCodeError(mistakes.NOT_A_GAME)
    helpers = [name for name in dir(kind) if name not in (*_METHODS, *dir(CardGame)) and callable(getattr(kind, name))]
    for name, arguments in _METHODS.items():
        if getattr(kind, name, None) is not getattr(CardGame, name, None):
            continue
        # A misspelt why_not would otherwise allow every move, with no sign of the cause.
        for near in get_close_matches(name, helpers, 1, 0.8):
            raise GameCodeError(mistakes.MISSPELT.format(game=kind.__name__, name=name, near=near))
        if not hasattr(kind, name):
            raise GameCodeError(mistakes.MISSING.format(game=kind.__name__, name=name, arguments=arguments))


def _fields_of(kind: type) -> dict[str, Field[Any]]:
    """The house rules as dataclass fields. The class itself is no dataclass, since its working copies must change."""
    written = dict.fromkeys(name for base in reversed(kind.__mro__) for name in vars(base) if not name.startswith("_"))
    values = {name: _VALUES.get(type(getattr(kind, name))) for name in written} | {"players": any_of(2, MOST_PLAYERS)}
    fields = [
        (name, object, house_rule(getattr(kind, name), it, _HEADING, name))
        for name, it in values.items()
        if it is not None
    ]
    return dict(
        vars(make_dataclass("Rules", fields, bases=(RuleSet,), frozen=True, kw_only=True))["__dataclass_fields__"]
    )
