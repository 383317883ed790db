"""The key moments of a round, and the bots' reasons as they are told to somebody who watches."""

from typing import Any

from kingswidget.engine.commentary import Commentary
from kingswidget.games.melds.settings import settings_of
from kingswidget.words import msg

MOMENTS = {
    "take": msg("taking the pile"),
    "open": msg("an opening"),
    "canasta": msg("{noun, a}"),
    "freeze": msg("freezing the pile"),
    "knee": msg("picking up the knee"),
    "foot": msg("picking up the foot"),
    "out": msg("going out", "a key moment"),
    "out-concealed": msg("going out concealed"),
    **dict.fromkeys(("pass", "stock-short", "unreplaced"), msg("the end of the stock")),
}

PURPOSES = {
    **dict.fromkeys(("out", "out-concealed"), msg("With no cards left, {who} had none to lose points for.")),
    "open": msg("A <side>side</side> must open before it can build a {noun}."),
    "canasta": msg("A {noun} scores far more than its cards alone."),
    "take": msg("{who} wanted more cards to build a {noun} with."),
    "meld": msg("{who} wanted a new <meld>meld</meld> for the <side>side</side> to build on."),
    "add": msg("Cards score on the table, and cost points in a hand."),
    "block": msg("{who} wanted to keep the next player from the <pile>pile</pile>."),
    "draw": msg("A turn starts with a draw, or with taking the <pile>pile</pile>."),
}

REASONS = {
    "draw": msg("{who} could not take the <pile>pile</pile>."),
    "draw-instead": msg("{who} could have taken the <pile>pile</pile>, but it would cost more than it gives."),
    "pass": msg("The <stock>stock</stock> was empty, and {who} could not take the <pile>pile</pile>."),
    "take": msg(
        "{who} wanted the <pile>pile</pile>'s {pile, plural, one {# card} other {# cards}}, to help make {noun, many}."
    ),
    "take-one": msg("That card brings the <side>side</side> closer to a {noun}."),
    "take-open": msg("With the <top_card>top card</top_card>, {who} had enough points to open."),
    "take-last": msg("The <stock>stock</stock> was empty, and the {top} scores in a <meld>meld</meld>."),
    "open": msg("The <side>side</side> needed {minimum} to open, and {who} had enough."),
    "meld": msg("{who} wanted a new <meld>meld</meld> that the <side>side</side> can build into a {noun}."),
    "add": msg("Each card brings a {noun} closer."),
    "add-more": msg("Cards score on the table, and cost points in a hand."),
    "complete": msg("{who} had the cards to finish it, and a {noun} scores far more than its cards alone."),
    "owed": msg("That builds a {kind}, which the <side>side</side> needs to <go_out>go out</go_out>."),
    "wild-meld": msg("{who} wanted a {kind}, which is worth {bonus, plural, one {# point} other {# points}}."),
    "pair": msg("{who} had only a pair, and the <wild_card>wild card</wild_card> made it a <meld>meld</meld>."),
    "pair-late": msg("The <round>round</round> may end soon, and cards left in a hand cost points."),
    "shed": msg("A <wild_card>wild card</wild_card> left in the hand would cost points."),
    "use-wild": msg("{who} held only <wild_card>wild cards</wild_card>, and so put one to use."),
    "foot": msg("{who} wanted to play out the hand, and so get the <foot>foot</foot>."),
    "knee": msg("{who} wanted to play out the hand, and so get the <knee>knee</knee>."),
    "play-out": msg("{who} wanted to play out the hand, and so get more cards."),
    "out": msg("{who} saw a way to <go_out>go out</go_out>."),
    "out-long": msg("{who} saw a way to <go_out>go out</go_out>."),
    "last-card": msg("It was the last card, so {who} could <go_out>go out</go_out>."),
    "black-three": msg("{who} had no use for it, and it blocks the <pile>pile</pile>."),
    "red-three": msg("{who} could never <meld>meld</meld> it, and it costs a lot if it is left over."),
    "safe": msg("{who} could spare it, and the next player has no <meld>meld</meld> to put it on."),
    "lone": msg("It matched no card in the hand, and no <meld>meld</meld> that {who} could add to."),
    "spare": msg("It was the card that {who} could best do without."),
    "only-wilds": msg("{who} had to <discard>discard</discard>, and held only <wild_card>wild cards</wild_card>."),
    "only-precious": msg("{who} held only good cards, but one of them had to go."),
    "not-a-wild": msg("{who} could have melded it, but would then have had to throw away a better card."),
    "safer": msg("A lone card would have been more likely to give the <pile>pile</pile> away."),
    "or-go-out": msg("{who} could have melded it, but would then have had to <go_out>go out</go_out>."),
    "wait-to-open": msg("{who} could have opened, but only by spending a <wild_card>wild card</wild_card>."),
    "keep-wilds": msg(
        "{who} kept the <wild_card>wild cards</wild_card>, since the <side>side</side> needs a wild {noun}."
    ),
    "ask": msg("The partner still has a <foot>foot</foot>, and its cards would count against the <side>side</side>."),
    "stay": msg("{who} could have gone out, but more draws can add to the <side>side</side>'s <meld>melds</meld>."),
    "behind": msg("{who} could have gone out, but would likely have lost the <round>round</round>."),
    "behind-in-match": msg("{who} could have gone out, but would likely have lost <match>the match</match>."),
    "hold-pair": msg(
        "{who} held back cards that could be melded, since a pair in hand can take the <pile>pile</pile>."
    ),
    "save-wilds": msg("{who} kept the <wild_card>wild cards</wild_card> to finish a {noun} later."),
    "save-for-wild-book": msg("{who} kept the <wild_card>wild cards</wild_card>, since a wild {noun} scores far more."),
    "save-for-last": msg("{who} kept the <wild_card>wild cards</wild_card> for the end, to see where they help most."),
    "draw-unlooked": msg("{who} did not look at the <pile>pile</pile>."),
    "any-card": msg("{who} just picked a card to end the turn."),
    "yes-gladly": msg("{who} gladly let the partner <go_out>go out</go_out>."),
    "yes-late": msg("The <stock>stock</stock> is nearly gone, so there is no time to wait."),
    "yes": msg("{who} held no cards that would cost the <side>side</side> much."),
    "no": msg("{who} held cards that would cost the <side>side</side> too much, with time left to play them."),
}

COMMENTARY = Commentary[Any](
    moments=MOMENTS, reasons=REASONS, purposes=PURPOSES, terms=lambda rules: {"noun": settings_of(rules).noun}
)
