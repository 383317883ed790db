"""The key moments of a round, and the bots' reasons as they are told to somebody who watches."""

from typing import Any

from kingswidget.engine.commentary import Commentary
from kingswidget.games.melds.settings import settings_of

MOMENTS = {
    "take": "taking the pile",
    "open": "an opening",
    "canasta": "a {noun}",
    "freeze": "freezing the pile",
    "knee": "picking up the knee",
    "foot": "picking up the foot",
    "out": "going out",
    "out-concealed": "going out concealed",
    **dict.fromkeys(("pass", "stock-short", "unreplaced"), "the end of the stock"),
}

PURPOSES = {
    **dict.fromkeys(("out", "out-concealed"), "With no cards left, {who} had none to lose points for."),
    "open": "A side must open before it can build a {noun}.",
    "canasta": "A {noun} scores far more than its cards alone.",
    "take": "{who} wanted more cards to build a {noun} with.",
    "meld": "{who} wanted a new meld for the side to build on.",
    "add": "Cards score on the table, and cost points in a hand.",
    "block": "{who} wanted to keep the next player from the pile.",
    "draw": "A turn starts with a draw, or with taking the pile.",
}

REASONS = {
    "draw": "{who} could not take the pile.",
    "draw-instead": "{who} could have taken the pile, but it would cost more than it gives.",
    "pass": "The stock was empty, and {who} could not take the pile.",
    "take": "{who} wanted the pile's {pile}, to help make {noun}s.",
    "take-one": "That card brings the side closer to a {noun}.",
    "take-open": "With the top card, {who} had enough points to open.",
    "take-last": "The stock was empty, and the {top} scores in a meld.",
    "open": "The side needed {minimum} to open, and {who} had enough.",
    "meld": "{who} wanted a new meld that the side can build into a {noun}.",
    "add": "Each card brings a {noun} closer.",
    "add-more": "Cards score on the table, and cost points in a hand.",
    "complete": "{who} had the cards to finish it, and a {noun} scores far more than its cards alone.",
    "owed": "That builds a {kind}, which the side needs to go out.",
    "wild-meld": "{who} wanted a {kind}, which is worth {bonus}.",
    "pair": "{who} had only a pair, and the wild card made it a meld.",
    "pair-late": "The round may end soon, and cards left in a hand cost points.",
    "shed": "A wild card left in the hand would cost points.",
    "use-wild": "{who} held only wild cards, and so put one to use.",
    "foot": "{who} wanted to play out the hand, and so get the foot.",
    "knee": "{who} wanted to play out the hand, and so get the knee.",
    "play-out": "{who} wanted to play out the hand, and so get more cards.",
    "out": "{who} saw a way to go out.",
    "out-long": "{who} saw a way to go out.",
    "last-card": "It was the last card, so {who} could go out.",
    "black-three": "{who} had no use for it, and it blocks the pile.",
    "red-three": "{who} could never meld it, and it costs a lot if it is left over.",
    "safe": "{who} could spare it, and the next player has no meld to put it on.",
    "lone": "It matched no card in the hand, and no meld that {who} could add to.",
    "spare": "It was the card that {who} could best do without.",
    "only-wilds": "{who} had to discard, and held only wild cards.",
    "only-precious": "{who} held only good cards, but one of them had to go.",
    "not-a-wild": "{who} could have melded it, but would then have had to throw away a better card.",
    "safer": "A lone card would have been more likely to give the pile away.",
    "or-go-out": "{who} could have melded it, but would then have had to go out.",
    "wait-to-open": "{who} could have opened, but only by spending a wild card.",
    "keep-wilds": "{who} kept the wild cards, since the side needs a wild {noun}.",
    "ask": "The partner still has a foot, and its cards would count against the side.",
    "stay": "{who} could have gone out, but more draws can add to the side's melds.",
    "behind": "{who} could have gone out, but would likely have lost the round.",
    "behind-in-match": "{who} could have gone out, but would likely have lost the match.",
    "hold-pair": "{who} held back cards that could be melded, since a pair in hand can take the pile.",
    "save-wilds": "{who} kept the wild cards to finish a {noun} later.",
    "save-for-wild-book": "{who} kept the wild cards, since a wild {noun} scores far more.",
    "save-for-last": "{who} kept the wild cards for the end, to see where they help most.",
    "draw-unlooked": "{who} did not look at the pile.",
    "any-card": "{who} just picked a card to end the turn.",
    "yes-gladly": "{who} gladly let the partner go out.",
    "yes-late": "The stock is nearly gone, so there is no time to wait.",
    "yes": "{who} held no cards that would cost the side much.",
    "no": "{who} held cards that would cost the side too much, with time left to play them.",
}

COMMENTARY = Commentary[Any](
    moments=MOMENTS, reasons=REASONS, purposes=PURPOSES, terms=lambda rules: {"noun": settings_of(rules).noun}
)
