"""The sentences that tell what happened."""

from collections.abc import Sequence

from kingswidget.engine.card_words import CARD
from kingswidget.engine.cards import UNSEEN
from kingswidget.engine.moves import Event
from kingswidget.engine.words import YOU, count
from kingswidget.games.melds.phrases import canasta_name, card_names, group_name, rank_name, some, tally
from kingswidget.games.melds.ranks import rank_of
from kingswidget.games.melds.settings import MeldRules, settings_of
from kingswidget.games.melds.shapes import meld_kind

NARRATION = {
    "deal": "{who} dealt {hand} to each player.",
    "deal/knee": "{who} dealt {hand} to each player. Each also got a knee of {knee} and a foot of {foot}, face down.",
    "deal/foot": "{who} dealt {hand} to each player. Each also got a foot of {foot}, face down.",
    "dealt": "",
    "put-back": "The {about} cannot start the pile, so it went back into the stock.",
    "upcard": "{who} turned up {named} to start the pile.",
    "cover": "The {about} is not a natural card, so {named} covered it.",
    "first": "{who} will go first.",
    "draw": "{who} drew {named}.",
    "draw/unseen": "{who} drew {some}.",
    "stock-out": "The stock is empty now.",
    "red-three": "{who} laid {tally} on the table.",
    "replace": "{who} drew {named} to make up for it.",
    "replace/unseen": "{who} drew {some} to make up for it.",
    "unreplaced": "The stock had no card to replace a red three, so the round is over.",
    "short-draw": "The stock had no card to replace a red three. The turn goes on with a short draw.",
    "take/some": "{who} took from the pile and melded its top card, {named}.",
    "take": "{who} took the pile and melded its top card, {named}.",
    "with-top": "{who} laid {tally} with it.",
    "buried": "{who} got {more} from the pile.",
    "pile-three": "{who} laid down {tally} from the pile, and drew no new card.",
    "meld": "{who} melded {group}.",
    "add": "{who} added {tally} to the {rank}s.",
    "open": "{who} opened with {points}.",
    "canasta": "{who} made a {kind}! It is worth {bonus}.",
    "spoilt": "That made it a {kind}, worth {bonus}.",
    "knee": "{who} picked up the knee, since the side has a {noun}.",
    "knee/empty_hand": "{who} had played out the hand, and picked up the knee.",
    "foot": "{who} had no cards left, and picked up the foot.",
    "discard": "{who} discarded {named}.",
    "freeze": "The {about} froze the pile. Even when it is covered, only a natural pair can take the pile.",
    "freeze/wild-take": "The {about} froze the pile. Once it is covered, only a natural pair can take the pile.",
    "block": "It blocks the pile while it is on top.",
    "ask": '{who} asked, "Partner, may I go out?"',
    "yes": "{who} said yes. Now {partner} must go out this turn.",
    "yes/to-reader": "{who} said yes. Now you must go out this turn.",
    "no": "{who} said no. Now {partner} must keep a card.",
    "no/to-reader": "{who} said no. Now you must keep a card.",
    "out": "{who} had no cards left, and went out!",
    "out-concealed": "{who} laid a whole hand in one turn, and went out concealed!",
    "play-on": "The others play on.",
    "pass": "{who} passed. The stock is empty, so the round is over.",
    "stock-short": "The stock has too few cards for another turn, so the round is over.",
}


def narrate(rules: MeldRules, event: Event, names: Sequence[str]) -> str:
    settings, kind, cards = settings_of(rules), event.kind, event.cards
    partner = names[(event.seat - rules.sides) % rules.players]
    variant = {
        "deal": next(iter(settings.reserves), ""),
        "take": "some" if settings.take_limit else "",
        "knee": settings.knee_pickup,
        "freeze": "wild-take" * settings.wild_take,
        **dict.fromkeys(("yes", "no"), "to-reader" * (partner == YOU)),
    }.get(kind, "unseen" * (UNSEEN in cards))
    template = NARRATION.get(f"{kind}/{variant}", NARRATION[kind])
    said: dict[str, object] = {
        "who": names[event.seat],
        "partner": partner,
        "noun": settings.noun,
        "hand": count(settings.hand_size, "card"),
        **settings.reserves,
        "some": some(len(cards), CARD),
        "more": count(len(cards), "more card"),
    }
    if UNSEEN not in cards:
        said |= {"named": card_names(cards), "tally": tally(cards), "group": group_name(cards)}
    if about := event.about:
        said |= {
            "about": about[0].name,
            "rank": rank_name(rank_of(about)),
            "points": count(settings.points(about), "point"),
        }
    if kind in ("canasta", "spoilt"):
        made = meld_kind(settings, about)
        said |= {"kind": canasta_name(settings, made), "bonus": count(settings.canasta_points[made], "point")}
    return template.format_map(said)
