"""The deal: hands and reserves, the first discard, and the red threes that were dealt."""

from kingswidget.engine.cards import Heap, face_down
from kingswidget.engine.moves import Event, Events
from kingswidget.engine.seats import deal_round, starter
from kingswidget.games.melds.checks import freezers
from kingswidget.games.melds.play import Log, receive
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import PACK
from kingswidget.games.melds.reserves import by_seat
from kingswidget.games.melds.settings import MeldRules, Settings, settings_of


def deck(rules: MeldRules) -> Heap:
    return PACK * settings_of(rules).decks


def deal(rules: MeldRules, stock: Heap, number: int, scores: tuple[int, ...]) -> tuple[MeldPosition, Events]:
    settings, players, sides = settings_of(rules), rules.players, rules.sides
    first = starter(players, number)
    dealer = (first - 1) % players
    hands, stock = deal_round(stock, players, settings.hand_size, first)
    log = [Event("deal", "deal", dealer, reveals=True)]
    log += [Event("dealt", "deal", seat, hand, "stock", "hand", private=True) for seat, hand in enumerate(hands)]
    reserves = {}
    for place, size in settings.reserves.items():
        reserves[place], stock = deal_round(stock, players, size, first)
        # The log has the reserves face down, because not even their owner may see them.
        log += [
            Event("dealt", "deal", seat, face_down(heap), "stock", place) for seat, heap in enumerate(reserves[place])
        ]
    discard, stock = _start_pile(settings, stock, dealer, log)

    position = MeldPosition(
        rules=rules,
        hands=((),) * players,
        melds=((),) * sides,
        red_threes=((),) * sides,
        discard=discard,
        stock=stock,
        reserves=by_seat(players, reserves),
        turn=first,
        phase="draw",
        round=number,
        scores=scores,
        melded=(False,) * players,
    )
    for step in range(players):
        seat = (first + step) % players
        position = receive(position, seat, hands[seat], log)
    return position, (*log, Event("first", "next-round", first))


def _start_pile(settings: Settings, stock: Heap, dealer: int, log: Log) -> tuple[Heap, Heap]:
    # Put-back cards go to the middle, so only the top half can come up. Stop there even if none of it will do.
    for _ in range(len(stock) // 2):
        if stock[-1] not in settings.put_back:
            break
        log.append(Event("put-back", "first-discard", dealer, about=stock[-1:]))
        middle = len(stock) // 2
        stock = stock[:middle] + stock[-1:] + stock[middle:-1]
    pile, stock = stock[-1:], stock[:-1]
    log.append(Event("upcard", "first-discard", dealer, pile, "stock", "discard"))
    while not settings.put_back and pile[-1] in settings.freezing:
        log.append(Event("cover", "first-discard", dealer, stock[-1:], "stock", "discard", pile[-1:]))
        pile, stock = pile + stock[-1:], stock[:-1]
    if frozen_by := freezers(settings, pile):
        log.append(Event("freeze", "frozen-pile", dealer, about=frozen_by))
    return pile, stock
