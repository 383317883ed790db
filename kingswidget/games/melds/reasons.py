"""The reasons that come with a hint: for each, its rule and its sentences.

A discard's first reason says why that card goes. A second one may say why something else was left undone.
"""

from collections.abc import Sequence

from kingswidget.engine.deferred import deferred
from kingswidget.engine.errors import listed
from kingswidget.engine.moves import Advice
from kingswidget.engine.rules import explain
from kingswidget.engine.words import count
from kingswidget.games.melds import checks, shapes
from kingswidget.games.melds.moves import Group, MeldMove
from kingswidget.games.melds.phrases import canasta_name, card_names, group_name, placed_name, rank_name, tally
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILD, WILDS
from kingswidget.games.melds.refusals import pile_facts

REASONS = {
    "draw": ("draw", "Draw from the stock. You cannot take the pile now."),
    "draw-instead": ("draw", "Draw from the stock. You could take the pile, but it would cost more than it gives."),
    "pass": ("empty-stock", "Pass. The stock is empty, and you cannot take the pile."),
    "take": ("take-pile", "Take the pile by melding the {top}. Its {pile} will help you make {noun}s."),
    "take-one": ("take-pile", "Take the {top} and meld it. That brings your side closer to a {noun}."),
    "take-open": ("take-opening", "Take the pile to open. With the top card, {groups} make {points}."),
    "take-last": ("empty-stock", "The stock is empty, so take the pile. The {top} scores in a meld."),
    "open": ("opening", "Open with {groups}. That makes {points}, and you need {minimum}."),
    "meld": ("meld-size", "Meld {groups}. Your side can build them into a {noun}."),
    "add": ("add-to-meld", "Add {tally} to your side's {rank}s. Each card brings a {noun} closer."),
    "add-more": ("add-to-meld", "Add {tally} to your side's {rank}s. Cards score on the table, and cost in your hand."),
    "complete": ("canasta", "Meld {tally} to finish the {rank}s. That makes a {kind}, worth {bonus}."),
    "owed": ("canastas-needed", "Meld {groups}. That builds a {kind} your side needs to go out."),
    "wild-meld": ("wild-meld", "Meld {tally} as wild cards alone. A {kind} is worth {bonus}."),
    "pair": ("wild-cards", "Meld {groups}. The wild card turns your pair into a meld."),
    "pair-late": ("wild-cards", "Meld {groups}. The round may end soon, so get these cards out of your hand."),
    "shed": ("wild-cards", "Put {tally} with the {rank}s. A wild card left in your hand would cost you points."),
    "use-wild": ("wild-cards", "Put {tally} with the {rank}s. You hold only wild cards, so use what you can."),
    "foot": ("foot", "Meld {groups}. Once your hand is played out, you get your foot."),
    "knee": ("knee", "Meld {groups}. Once your hand is played out, you get your knee."),
    "play-out": ("wild-cards", "Put {tally} with the {rank}s. Once your hand is played out, you get more cards."),
    "out": ("going-out", "Meld {groups}. Then you can go out."),
    "out-long": ("going-out", "Meld these {size} cards in one move. Then you can go out."),
    "last-card": ("going-out", "Discard {named}. It is your last card, so you go out."),
    "black-three": ("blocked-pile", "Discard {named}. It is no use to you, and it blocks the pile."),
    "red-three": ("red-three", "Discard {named}. You can never meld it, and it costs a lot if you are left with it."),
    "safe": ("discard", "Discard {named}. You can spare it, and the next player has no meld to put it on."),
    "lone": ("discard", "Discard {named}. It matches no card in your hand, and no meld your side can add to."),
    "spare": ("discard", "Discard {named}. It is the card you can best do without."),
    "only-wilds": ("discard", "Discard {named}. You must discard, and you hold only wild cards."),
    "only-precious": ("discard", "Discard {named}. You hold only good cards, but one of them must go."),
    "not-a-wild": ("discard", "Discard {named}. If you meld it, you will have to throw away a better card."),
    "safer": ("discard", "Discard {named}. A lone card would be more likely to give the pile away."),
    "or-go-out": ("going-out", "Discard {named}. You could meld it, but then you would have to go out."),
    "wait-to-open": ("opening", "To open now would cost a wild card, and you have few to spare."),
    "keep-wilds": ("discard", "Keep your wild cards, since your side needs a wild {noun}."),
    "ask": ("ask", "Ask before you go out. Your partner still has a foot, and its cards would count against you."),
    "stay": ("after-going-out", "Stay in for now, since more draws can add to your side's melds."),
    "behind": ("going-out", "If you go out, you will likely lose this round."),
    "behind-in-match": ("going-out", "If you go out, you will likely lose the match."),
    "hold-pair": ("discard", "Hold your pair back, since a pair in hand can take the pile."),
    "save-wilds": ("discard", "Keep your wild cards, since they can finish a {noun} later."),
    "save-for-wild-book": ("discard", "Keep your wild cards, since a wild {noun} scores far more."),
    "save-for-last": ("discard", "Keep your wild cards to the end, to see where they help most."),
    "draw-unlooked": ("draw", "Draw from the stock. That is the simple way to start a turn."),
    "any-card": ("discard", "Discard {named}. A discard ends your turn."),
    "yes-gladly": ("answer", "Say yes. Then your partner can go out."),
    "yes-late": ("answer", "Say yes. The stock is nearly gone, so there is no time to wait."),
    "yes": ("answer", "Say yes. The cards you hold will not cost your side much."),
    "no": ("answer", "Say no. Your cards would cost your side too much, and you still have time to play them."),
}


def advise(position: MeldPosition, move: MeldMove, *reasons: str) -> Advice:
    return deferred(Advice, lambda: _worded(position, move, reasons), move=move)


def _worded(position: MeldPosition, move: MeldMove, reasons: Sequence[str]) -> Advice:
    settings, rule = position.settings, REASONS[reasons[-1]][0]
    said = pile_facts(position) | {
        "noun": settings.noun,
        "named": card_names(move.cards[:1]),
        "tally": tally(move.cards),
    }
    if move.verb in ("meld", "take"):
        groups = checks.groups_laid(position, move)
        melds, landings = shapes.lay(settings, position.own_melds, groups)
        place, rank = landings[0]
        kind = shapes.meld_kind(settings, melds[place])
        said |= {
            "groups": _groups_named(groups),
            "points": count(sum(settings.points(group.cards) for group in groups), "point"),
            "size": len(move.cards),
            "minimum": checks.still_to_open(position, position.side),
            "pile": count(len(checks.buried(position)) + 1, "card"),
            "rank": rank_name(rank),
            "kind": canasta_name(settings, kind),
            "bonus": count(settings.canasta_points[kind], "point"),
        }
    named = move.cards + position.discard[-1:] * (move.verb == "take")
    text = " ".join(REASONS[reason][1].format_map(said) for reason in reasons)
    return Advice(move, explain(position.rules, rule, text, named), tuple((reason, said) for reason in reasons))


def _groups_named(groups: Sequence[Group]) -> str:
    """Wild cards that join a meld come first, so that they are not read as part of the group before them."""
    joining = [group for group in groups if group.rank != WILD and WILDS.issuperset(group.cards)]
    placed = [placed_name(group.cards, group.rank) for group in joining]
    return listed([*placed, *(group_name(group.cards) for group in groups if group not in joining)])
