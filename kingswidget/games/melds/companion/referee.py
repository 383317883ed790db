"""The referee's questions in the meld games. Each builds a small position for the engine's checks."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from kingswidget.companion.parts import ROUND, TOTAL, Answers, Query, Ruling, Slot, fact
from kingswidget.companion.party import rules_by_size
from kingswidget.engine.cards import KING, Heap
from kingswidget.engine.errors import LARGEST_NUMBER, InputError
from kingswidget.engine.rules import Fault, explain, house_rules, rules_by_id
from kingswidget.games.melds import checks, grouping, play, shapes
from kingswidget.games.melds.companion.stand_ins import canasta_of, card_of
from kingswidget.games.melds.moves import DISCARDS, Group, MeldMove, make_move
from kingswidget.games.melds.phrases import canasta_name, freezer_name, group_name, rank_name, shortfall, tally
from kingswidget.games.melds.position import MeldPosition, Melds
from kingswidget.games.melds.ranks import NATURAL_RANKS, WILDS, by_rank, naturals_first, rank_of, shape_of, sift
from kingswidget.games.melds.refusals import misfit, refusal
from kingswidget.games.melds.reserves import FOOT, by_seat
from kingswidget.games.melds.settings import ANY, SMALLEST_MELD, MeldRules, Settings, settings_of
from kingswidget.words import (
    Words,
    msg,
    sentences,
)

LONGEST_MELD = 20
MOST_CANASTAS = 10
_SPARE = (card_of(KING),) * checks.KEPT
_MELDS = {
    "first": msg("The first meld"),
    "second": msg("A second meld, if you lay one to open"),
    "third": msg("A third meld, if you lay one to open"),
    "fourth": msg("A fourth meld, if you lay one to open"),
}

BURIED = msg("Is {freezer} buried in the pile? If so, pick it")
RED_THREE = msg("The {card} is never melded. It goes on the table by itself.")
NOT_ON_TABLE = msg("The cards on the table are not a meld. {reason}")
A_MELD = msg("{cards} make a meld.")
A_CANASTA = msg("{cards} make a meld. It is {kind, a}.")
ONLY_GOING_OUT = msg("{cards} make a meld, but only as you go out.")
FITS = msg("You may add {cards} to the {rank, many}.")
OPENS = msg("That makes {points, plural, one {# point} other {# points}}, and you need {minimum}.")
TAKES = msg("You may take the pile and meld the {top}.")
TAKES_TO_OPEN = msg(
    "You may take the pile. With the {top} you have {points, plural, one {# point} other {# points}}, and you need "
    "{minimum}."
)
AT_MOST = msg("You get {cards, plural, one {# card} other {# cards}} at most.")
KEEPING_TWO = msg("You must have two cards left afterwards, unless you may go out.")
GOES_OUT, GOES_OUT_FREELY = msg("Your side has the {noun, many} it needs. {how}"), msg("You need no {noun}. {how}")
HOW_OUT = {
    False: msg("Meld all your cards, or discard the last one."),
    True: msg("Meld all but one card, and discard that."),
}
"""By whether the last card must be discarded."""
PARTNER_WAITS = msg("Your partner has yet to pick up the foot. Keep two cards until then.")
STILL_OWED = msg("To go out, your side still needs {owed}.")
FOR_TOTAL, FOR_ROUND = msg("That is for a side with a total of {total}."), msg("That is for round {round}.")
FOR_PLAYERS = msg("That is for a game of {players} players.")
NOT_IN_FOOT = msg("You still have your foot to play. You go out with its last card.")


def questions(rules: MeldRules) -> list[Query]:
    settings = settings_of(rules)
    # Where a guest may expect the opening to go another way, the referee needs to know both.
    disputed = "opening_by" in house_rules(rules) and house_rules(rules)["opening_by"].common
    standing = []
    if len(settings.minimums) > 1 and (disputed or not settings.minimum_by_round):
        standing.append(
            Slot(TOTAL, msg("Your side's total so far"), "number", -LARGEST_NUMBER, LARGEST_NUMBER, step=500)
        )
    if len(settings.minimums) > 1 and (disputed or settings.minimum_by_round):
        standing.append(Slot(ROUND, msg("The round you are playing"), "count", 1, settings.last_step, 1))
    books = [fact("books", msg("For sevens or fives: does your side have its books of them?"))] * bool(
        settings.pure_until
    )
    first, *others = (_cards(id, label, int(id == "first")) for id, label in _MELDS.items())
    adding = (_cards("cards", msg("The cards to add"), 1), _cards("meld", msg("The meld on the table"), SMALLEST_MELD))
    return [
        Query(
            "meld", msg("Is this a meld?"), (_cards("cards", msg("The cards"), 1), *books), _from_hand(_meld, "cards")
        ),
        Query("card", msg("Does this card go there?"), (*adding, *books), _from_hand(_add, "cards")),
        Query("open", msg("Does it open?"), (*standing, first, *others), _from_hand(_open, *_MELDS)),
        Query(
            "take",
            msg("May I take the pile?"),
            (*_take_slots(settings, standing, others), *books),
            _from_hand(_take, *_MELDS),
        ),
        Query("out", msg("May I go out?"), _out_slots(settings), _go_out, _out_by_players(rules)),
    ]


def _cards(id: str, label: Words, least: int = 0) -> Slot:
    return Slot(id, label, "cards", least, LONGEST_MELD)


def _take_slots(settings: Settings, standing: Sequence[Slot], others: Sequence[Slot]) -> tuple[Slot, ...]:
    return (
        fact("opened", msg("Has your side opened?"), True),
        *(slot._replace(only_if=("opened", False)) for slot in standing),
        Slot("top", msg("The top card of the pile"), "cards", 1),
        _cards("first", msg("The cards from your hand to meld with it")),
        *[Slot("buried", BURIED(freezer=freezer_name(settings)), "cards")] * (settings.pair_needed != "always"),
        *[fact("lone", msg("Are your hand and the pile both down to one card?"))] * (not settings.one_card_take),
        _cards("meld", msg("Your side's meld of that rank, if any"))._replace(only_if=("opened", True)),
        *(slot._replace(only_if=("opened", False)) for slot in others),
    )


def _out_slots(settings: Settings) -> tuple[Slot, ...]:
    label = msg("Your side's {canasta, many}, with any you would make now")
    return (
        *(
            Slot(kind, label(canasta=canasta_name(settings, kind)), "count", 0, MOST_CANASTAS)
            for kind, needed in settings.goals.items()
            if needed or kind == ANY
        ),
        *[fact("foot", msg("Have you picked up your foot?"), True)] * bool(settings.reserves),
        *[fact("partner_foot", msg("Has your partner picked up the foot? With two, have both?"), True)]
        * settings.partners_in_foot,
        *[fact("told_no", msg("Did you ask your partner this turn, and hear no?"))] * settings.ask_partner,
    )


@lru_cache(maxsize=64)
def _out_by_players(rules: MeldRules) -> bool:
    """Might another number of players need other canastas, or have a partner to be asked about?"""
    ours = settings_of(rules)
    others = map(settings_of, rules_by_size(rules).values())
    return any(
        each.goals != ours.goals or each.ask_partner > ours.ask_partner or each.partners_in_foot > ours.partners_in_foot
        for each in others
    )


def _from_hand(judge: Callable[[MeldRules, Answers], Ruling], *slots: str) -> Callable[[MeldRules, Answers], Ruling]:
    """At the table a red three leaves the hand by itself, so no check expects one. With real cards it can stay."""

    def judged(rules: MeldRules, answers: Answers) -> Ruling:
        threes = sift(sum((answers.get(slot, ()) for slot in slots), ()), settings_of(rules).laid_threes)[0]
        if threes:
            return Ruling(False, explain(rules, "red-three", RED_THREE(card=threes[0]), threes))
        return judge(rules, answers)

    return judged


def _books(settings: Settings, answers: Answers) -> Melds:
    """Those that let later sevens and fives take wild cards, if the side has them."""
    until = settings.pure_until if answers.get("books") and answers.get("opened", True) else {}
    return tuple(canasta_of(settings, settings.pure_ranks[rank]) for rank in until for _ in range(until[rank]))


def _position(rules: MeldRules, answers: Answers, hand: Heap, own: Melds = (), **rest: Any) -> MeldPosition:
    players, sides = rules.players, rules.sides
    return MeldPosition(
        rules=rules,
        hands=(hand, *[_SPARE] * (players - 1)),
        melds=(_books(settings_of(rules), answers) + own, *[()] * (sides - 1)),
        red_threes=((),) * sides,
        discard=(),
        stock=_SPARE * settings_of(rules).cards_drawn,
        reserves=((),) * players,
        turn=0,
        phase="play",
        round=answers.get(ROUND, 1),
        scores=(answers.get(TOTAL, 0),) * sides,
        melded=(bool(own),) * players,
    )._replace(**rest)


def _refused(position: MeldPosition, move: MeldMove, fault: Fault) -> Ruling:
    short = fault.rule in ("opening", "take-opening")
    return Ruling(False, refusal(position, move, fault), _standing(position) if short else "")


def _misshapen(settings: Settings, answers: Answers, meld: Heap, cards: Heap = ()) -> Fault | None:
    """What is wrong with a meld on the table, or with adding some cards to it."""
    rank = rank_of(meld)
    books = shapes.books_of(settings, _books(settings, answers), rank)
    fault = shapes.check_rank(rank, meld + cards)
    fault = fault or shapes.check_adding(settings, rank, shape_of(meld), *shape_of(cards), books)
    return fault and shapes.found_in(meld + cards, fault)


def _on_table(settings: Settings, answers: Answers) -> Heap:
    meld = naturals_first(answers["meld"])
    if threes := sift(meld, settings.laid_threes)[0]:
        raise InputError(NOT_ON_TABLE(reason=RED_THREE(card=threes[0])))
    if fault := _misshapen(settings, answers, meld):
        raise InputError(NOT_ON_TABLE(reason=misfit(settings, fault, meld)))
    return meld


def _opened(*in_play: Heap) -> Heap:
    """A meld that opens the side and takes no part in the question."""
    used = {card.rank for cards in in_play for card in cards}
    return (card_of(next((rank for rank in reversed(NATURAL_RANKS) if rank not in used), KING)),) * SMALLEST_MELD


def _meld(rules: MeldRules, answers: Answers) -> Ruling:
    settings, cards = settings_of(rules), answers["cards"]
    position, move = _position(rules, answers, cards + _SPARE, (_opened(cards),)), make_move("meld", [Group(cards)])
    fault = checks.check(position, move)
    if fault == checks.THREES_EARLY:
        rule, template = fault.rule, ONLY_GOING_OUT
    elif fault:
        return _refused(position, move, fault)
    else:
        rule, template = ("canasta", A_CANASTA) if shapes.is_complete(settings, len(cards)) else ("meld-size", A_MELD)
    kind = canasta_name(settings, shapes.meld_kind(settings, naturals_first(cards)))
    return Ruling(True, explain(rules, rule, template(cards=group_name(cards), kind=kind), cards))


def _add(rules: MeldRules, answers: Answers) -> Ruling:
    settings = settings_of(rules)
    cards, meld = answers["cards"], _on_table(settings, answers)
    rank = rank_of(meld)
    # The whole move's check would start a new meld beside a closed book, but the question is about this one.
    if fault := _misshapen(settings, answers, meld, cards):
        move = make_move("meld", [Group(cards, rank)])
        return _refused(_position(rules, answers, cards + _SPARE, (meld,)), move, fault)
    return Ruling(True, explain(rules, "add-to-meld", FITS(cards=tally(cards), rank=rank_name(rank)), cards))


def _picked(answers: Answers) -> Heap:
    return tuple(card for slot in _MELDS for card in answers.get(slot, ()))


def _groups(position: MeldPosition, answers: Answers) -> list[Group]:
    """A box may hold several melds. A run is kept whole, so that its refusal is about ranks and not about size."""
    boxes = (answers.get(slot, ()) for slot in _MELDS)
    return [group for box in boxes for group in ([Group(box)] if _is_run(box) else grouping.grouped(position, box))]


def _is_run(cards: Heap) -> bool:
    """Are there enough natural cards for a meld, and no two alike?"""
    naturals = sift(cards, WILDS)[1]
    return len(by_rank(naturals)) == len(naturals) >= SMALLEST_MELD


def _opening_facts(position: MeldPosition, cards: Heap) -> dict[str, object]:
    return {"points": position.settings.points(cards), "minimum": checks.still_to_open(position, 0)}


def _standing(position: MeldPosition) -> Words:
    """What the side's minimum to open was read from."""
    settings = position.settings
    if position.own_melds or len(settings.minimums) == 1:
        return ""
    return (FOR_ROUND if settings.minimum_by_round else FOR_TOTAL)(round=position.round, total=position.scores[0])


def _open(rules: MeldRules, answers: Answers) -> Ruling:
    position = _position(rules, answers, _picked(answers) + _SPARE)
    move = make_move("meld", _groups(position, answers))
    if fault := checks.check(position, move):
        return _refused(position, move, fault)
    text = OPENS(**_opening_facts(position, move.cards))
    return Ruling(True, explain(rules, "opening", text, move.cards), _standing(position))


def _take(rules: MeldRules, answers: Answers) -> Ruling:
    picked, top = _picked(answers), answers["top"]
    pile, hand = answers.get("buried", ()) + top, picked + _SPARE
    if answers.get("lone"):
        pile, hand = top, hand[:1]
    melds: Melds = ()
    if answers["opened"]:
        melds = (_on_table(settings_of(rules), answers) if answers["meld"] else _opened(top, picked),)
    position = _position(rules, answers, hand, melds, discard=pile, phase="draw")
    move = make_move("take", grouping.for_take(position, _groups(position, answers)))
    if fault := checks.check(position, move):
        return _refused(position, move, fault)
    rule, template = ("take-pile", TAKES) if melds else ("take-opening", TAKES_TO_OPEN)
    limit = position.settings.take_limit
    text = sentences(
        template(top=top[0], **_opening_facts(position, top + move.cards)),
        AT_MOST(cards=limit) if limit else "",
        KEEPING_TWO if "keep-two" in rules_by_id(rules) else "",
    )
    return Ruling(True, explain(rules, rule, text, top + move.cards), _standing(position))


def _go_out(rules: MeldRules, answers: Answers) -> Ruling:
    assumed = FOR_PLAYERS(players=rules.players) if _out_by_players(rules) else ""
    return _last_discard(rules, answers)._replace(assumed=assumed)


def _last_discard(rules: MeldRules, answers: Answers) -> Ruling:
    settings, move = settings_of(rules), DISCARDS[_SPARE[0]]
    made = tuple(canasta_of(settings, kind) for kind in settings.goals for _ in range(answers.get(kind, 0)))
    own, others = (() if answers.get(slot, True) else _SPARE for slot in ("foot", "partner_foot"))
    reserves = by_seat(rules.players, {FOOT: [own, *[others] * (rules.players - 1)]})
    answer = "no" if answers.get("told_no") else ""
    position = _position(rules, answers, move.cards, made or (_opened(),), reserves=reserves, answer=answer)
    fault = checks.check(position, move)
    if fault == checks.KEEP_FOR_GOALS:
        # The table's words for this are about the cards left in the hand, which the referee was not shown.
        text = STILL_OWED(owed=shortfall(settings, shapes.owed(settings, made)))
        return Ruling(False, explain(rules, "canastas-needed", text))
    if fault == checks.KEEP_FOR_PARTNER:
        return Ruling(False, explain(rules, fault.rule, PARTNER_WAITS))
    if fault:
        return _refused(position, move, fault)
    if not play.apply(position, move)[0].is_out(0):
        return Ruling(False, explain(rules, "going-out", NOT_IN_FOOT))
    template = GOES_OUT if any(settings.goals.values()) else GOES_OUT_FREELY
    return Ruling(True, explain(rules, "going-out", template(noun=settings.noun, how=HOW_OUT[settings.last_discard])))
