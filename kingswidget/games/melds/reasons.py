"""The reasons that come with a hint: for each, its rule and its sentences.

A discard's first reason says why that card goes. A second one may say why something else was left undone.
"""

from collections.abc import Sequence

from kingswidget.engine.deferred import deferred
from kingswidget.engine.moves import Advice
from kingswidget.engine.rules import explain
from kingswidget.games.melds import checks, shapes
from kingswidget.games.melds.moves import Group, MeldMove
from kingswidget.games.melds.phrases import canasta_name, card_names, group_name, placed_name, rank_name, tally
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILD, WILDS
from kingswidget.words import Message, listed, msg, sentences

REASONS = {
    "draw": ("draw", msg("Draw from the <stock>stock</stock>. You cannot take the <pile>pile</pile> now.")),
    "draw-instead": (
        "draw",
        msg(
            "Draw from the <stock>stock</stock>. You could take the <pile>pile</pile>, but it would cost more than it "
            "gives."
        ),
    ),
    "pass": ("empty-stock", msg("Pass. The <stock>stock</stock> is empty, and you cannot take the <pile>pile</pile>.")),
    "take": (
        "take-pile",
        msg(
            "Take the <pile>pile</pile> by melding the {top}. Its {pile, plural, one {# card} other {# cards}} will "
            "help you make {noun, many}."
        ),
    ),
    "take-one": (
        "take-pile",
        msg("Take the {top} and <meld>meld</meld> it. That brings your <side>side</side> closer to a {noun}."),
    ),
    "take-open": (
        "take-opening",
        msg(
            "Take the <pile>pile</pile> to open. With the <top_card>top card</top_card>, {groups} make {points, "
            "plural, one {# point} other {# points}}."
        ),
    ),
    "take-last": (
        "empty-stock",
        msg(
            "The <stock>stock</stock> is empty, so take the <pile>pile</pile>. The {top} scores in a <meld>meld</meld>."
        ),
    ),
    "open": (
        "opening",
        msg("Open with {groups}. That makes {points, plural, one {# point} other {# points}}, and you need {minimum}."),
    ),
    "meld": ("meld-size", msg("<meld>Meld</meld> {groups}. Your <side>side</side> can build them into a {noun}.")),
    "add": (
        "add-to-meld",
        msg("Add {tally} to your <side>side</side>'s {rank, many}. Each card brings a {noun} closer."),
    ),
    "add-more": (
        "add-to-meld",
        msg("Add {tally} to your <side>side</side>'s {rank, many}. Cards score on the table, and cost in your hand."),
    ),
    "complete": (
        "canasta",
        msg(
            "<meld>Meld</meld> {tally} to finish the {rank, many}. "
            "That makes a {kind}, worth {bonus, plural, one {# point} other {# points}}."
        ),
    ),
    "owed": (
        "canastas-needed",
        msg(
            "<meld>Meld</meld> {groups}. That builds a {kind} your <side>side</side> needs to <go_out>go out</go_out>."
        ),
    ),
    "wild-meld": (
        "wild-meld",
        msg(
            "<meld>Meld</meld> {tally} as <wild_card>wild cards</wild_card> alone. "
            "A {kind} is worth {bonus, plural, one {# point} other {# points}}."
        ),
    ),
    "pair": (
        "wild-cards",
        msg("<meld>Meld</meld> {groups}. The <wild_card>wild card</wild_card> turns your pair into a meld."),
    ),
    "pair-late": (
        "wild-cards",
        msg("<meld>Meld</meld> {groups}. The <round>round</round> may end soon, so get these cards out of your hand."),
    ),
    "shed": (
        "wild-cards",
        msg(
            "Put {tally} with the {rank, many}. A <wild_card>wild card</wild_card> left in your hand would cost you "
            "points."
        ),
    ),
    "use-wild": (
        "wild-cards",
        msg("Put {tally} with the {rank, many}. You hold only <wild_card>wild cards</wild_card>, so use what you can."),
    ),
    "foot": ("foot", msg("<meld>Meld</meld> {groups}. Once your hand is played out, you get your <foot>foot</foot>.")),
    "knee": ("knee", msg("<meld>Meld</meld> {groups}. Once your hand is played out, you get your <knee>knee</knee>.")),
    "play-out": (
        "wild-cards",
        msg("Put {tally} with the {rank, many}. Once your hand is played out, you get more cards."),
    ),
    "out": ("going-out", msg("<meld>Meld</meld> {groups}. Then you can <go_out>go out</go_out>.")),
    "out-long": (
        "going-out",
        msg("<meld>Meld</meld> these {size} cards in one move. Then you can <go_out>go out</go_out>."),
    ),
    "last-card": (
        "going-out",
        msg("<discard>Discard</discard> {named}. It is your last card, so you <go_out>go out</go_out>."),
    ),
    "black-three": (
        "blocked-pile",
        msg("<discard>Discard</discard> {named}. It is no use to you, and it blocks the <pile>pile</pile>."),
    ),
    "red-three": (
        "red-three",
        msg(
            "<discard>Discard</discard> {named}. You can never <meld>meld</meld> it, and it costs a lot if you are "
            "left with it."
        ),
    ),
    "safe": (
        "discard",
        msg(
            "<discard>Discard</discard> {named}. You can spare it, and the next player has no <meld>meld</meld> to put "
            "it on."
        ),
    ),
    "lone": (
        "discard",
        msg(
            "<discard>Discard</discard> {named}. It matches no card in your hand, and no <meld>meld</meld> your "
            "<side>side</side> can add to."
        ),
    ),
    "spare": ("discard", msg("<discard>Discard</discard> {named}. It is the card you can best do without.")),
    "only-wilds": (
        "discard",
        msg(
            "<discard>Discard</discard> {named}. You must discard, and you hold only <wild_card>wild cards</wild_card>."
        ),
    ),
    "only-precious": (
        "discard",
        msg("<discard>Discard</discard> {named}. You hold only good cards, but one of them must go."),
    ),
    "not-a-wild": (
        "discard",
        msg(
            "<discard>Discard</discard> {named}. If you <meld>meld</meld> it, you will have to throw away a better "
            "card."
        ),
    ),
    "safer": (
        "discard",
        msg("<discard>Discard</discard> {named}. A lone card would be more likely to give the <pile>pile</pile> away."),
    ),
    "or-go-out": (
        "going-out",
        msg(
            "<discard>Discard</discard> {named}. You could <meld>meld</meld> it, but then you would have to <go_out>go "
            "out</go_out>."
        ),
    ),
    "wait-to-open": (
        "opening",
        msg("To open now would cost a <wild_card>wild card</wild_card>, and you have few to spare."),
    ),
    "keep-wilds": (
        "discard",
        msg("Keep your <wild_card>wild cards</wild_card>, since your <side>side</side> needs a wild {noun}."),
    ),
    "ask": (
        "ask",
        msg(
            "Ask before you <go_out>go out</go_out>. Your partner still has a <foot>foot</foot>, and its cards would "
            "count against you."
        ),
    ),
    "stay": (
        "after-going-out",
        msg("Stay in for now, since more draws can add to your <side>side</side>'s <meld>melds</meld>."),
    ),
    "behind": ("going-out", msg("If you <go_out>go out</go_out>, you will likely lose this <round>round</round>.")),
    "behind-in-match": (
        "going-out",
        msg("If you <go_out>go out</go_out>, you will likely lose <match>the match</match>."),
    ),
    "hold-pair": ("discard", msg("Hold your pair back, since a pair in hand can take the <pile>pile</pile>.")),
    "save-wilds": (
        "discard",
        msg("Keep your <wild_card>wild cards</wild_card>, since they can finish a {noun} later."),
    ),
    "save-for-wild-book": (
        "discard",
        msg("Keep your <wild_card>wild cards</wild_card>, since a wild {noun} scores far more."),
    ),
    "save-for-last": (
        "discard",
        msg("Keep your <wild_card>wild cards</wild_card> to the end, to see where they help most."),
    ),
    "draw-unlooked": ("draw", msg("Draw from the <stock>stock</stock>. That is the simple way to start a turn.")),
    "any-card": ("discard", msg("<discard>Discard</discard> {named}. A discard ends your turn.")),
    "yes-gladly": ("answer", msg("Say yes. Then your partner can <go_out>go out</go_out>.")),
    "yes-late": ("answer", msg("Say yes. The <stock>stock</stock> is nearly gone, so there is no time to wait.")),
    "yes": ("answer", msg("Say yes. The cards you hold will not cost your <side>side</side> much.")),
    "no": (
        "answer",
        msg("Say no. Your cards would cost your <side>side</side> too much, and you still have time to play them."),
    ),
}


def advise(position: MeldPosition, move: MeldMove, *reasons: str) -> Advice:
    return deferred(Advice, lambda: _worded(position, move, reasons), move=move)


def _worded(position: MeldPosition, move: MeldMove, reasons: Sequence[str]) -> Advice:
    settings, rule = position.settings, REASONS[reasons[-1]][0]
    said: dict[str, object] = {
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
            "points": sum(settings.points(group.cards) for group in groups),
            "size": len(move.cards),
            "minimum": checks.still_to_open(position, position.side),
            "pile": len(checks.buried(position)) + 1,
            "rank": rank_name(rank),
            "kind": canasta_name(settings, kind),
            "bonus": settings.canasta_points[kind],
        }
    named = move.cards
    if move.verb == "take":
        said["top"], named = position.discard[-1], named + position.discard[-1:]
    text = sentences(*(REASONS[reason][1](**said) for reason in reasons))
    return Advice(move, explain(position.rules, rule, text, named), tuple((reason, said) for reason in reasons))


def _groups_named(groups: Sequence[Group]) -> Message:
    """Wild cards that join a meld come first, so that they are not read as part of the group before them."""
    joining = [group for group in groups if group.rank != WILD and WILDS.issuperset(group.cards)]
    placed = [placed_name(group.cards, group.rank) for group in joining]
    return listed([*placed, *(group_name(group.cards) for group in groups if group not in joining)])
