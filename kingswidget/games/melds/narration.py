"""The sentences that tell what happened."""

from collections.abc import Sequence

from kingswidget.engine.card_words import CARD
from kingswidget.engine.cards import UNSEEN
from kingswidget.engine.moves import Event
from kingswidget.games.melds.filling import Facts, filled
from kingswidget.games.melds.phrases import canasta_name, card_names, group_name, rank_name, some, tally
from kingswidget.games.melds.ranks import rank_of
from kingswidget.games.melds.settings import MeldRules, settings_of
from kingswidget.games.melds.shapes import meld_kind
from kingswidget.words import Words, msg

NARRATION = {
    "deal": msg("{who} dealt {hand, plural, one {# card} other {# cards}} to each player."),
    "deal/knee": msg(
        "{who} dealt {hand, plural, one {# card} other {# cards}} to each player. "
        "Each also got a <knee>knee</knee> of {knee} and a <foot>foot</foot> of {foot}, face down."
    ),
    "deal/foot": msg(
        "{who} dealt {hand, plural, one {# card} other {# cards}} to each player. "
        "Each also got a <foot>foot</foot> of {foot}, face down."
    ),
    "put-back": msg("The {about} cannot start the <pile>pile</pile>, so it went back into the <stock>stock</stock>."),
    "upcard": msg("{who} turned up {named} to start the <pile>pile</pile>."),
    "cover": msg("The {about} is not a <natural_card>natural card</natural_card>, so {named} covered it."),
    "first": msg("{who} will go first."),
    "draw": msg("{who} drew {named}."),
    "draw/unseen": msg("{who} drew {some}."),
    "stock-out": msg("The <stock>stock</stock> is empty now."),
    "red-three": msg("{who} laid {tally} on the table."),
    "replace": msg("{who} drew {named} to make up for it."),
    "replace/unseen": msg("{who} drew {some} to make up for it."),
    "unreplaced": msg(
        "The <stock>stock</stock> had no card to replace a <red_three>red three</red_three>, so the "
        "<round>round</round> is over."
    ),
    "short-draw": msg(
        "The <stock>stock</stock> had no card to replace a <red_three>red three</red_three>. "
        "The turn goes on with a short draw."
    ),
    "take/some": msg("{who} took from the <pile>pile</pile> and melded its <top_card>top card</top_card>, {named}."),
    "take": msg("{who} took the <pile>pile</pile> and melded its <top_card>top card</top_card>, {named}."),
    "with-top": msg("{who} laid {tally} with it."),
    "buried": msg("{who} got {size, plural, one {# more card} other {# more cards}} from the <pile>pile</pile>."),
    "pile-three": msg("{who} laid down {tally} from the <pile>pile</pile>, and drew no new card."),
    "meld": msg("{who} melded {group}."),
    "add": msg("{who} added {tally} to the {rank, many}."),
    "open": msg("{who} opened with {points, plural, one {# point} other {# points}}."),
    "canasta": msg("{who} made a {kind}! It is worth {bonus, plural, one {# point} other {# points}}."),
    "spoilt": msg("That made it a {kind}, worth {bonus, plural, one {# point} other {# points}}."),
    "knee": msg("{who} picked up the <knee>knee</knee>, since the <side>side</side> has a {noun}."),
    "knee/empty_hand": msg("{who} had played out the hand, and picked up the <knee>knee</knee>."),
    "foot": msg("{who} had no cards left, and picked up the <foot>foot</foot>."),
    "discard": msg("{who} discarded {named}."),
    "freeze": msg(
        "The {about} froze the <pile>pile</pile>. Even when it is covered, only a <natural_pair>natural "
        "pair</natural_pair> can take the pile."
    ),
    "freeze/wild-take": msg(
        "The {about} froze the <pile>pile</pile>. Once it is covered, only a <natural_pair>natural pair</natural_pair> "
        "can take the pile."
    ),
    "block": msg("It blocks the <pile>pile</pile> while it is on top."),
    "ask": msg('{who} asked, "Partner, may I <go_out>go out</go_out>?"'),
    "yes": msg("{who} said yes. Now {partner} must <go_out>go out</go_out> this turn."),
    "no": msg("{who} said no. Now {partner} must keep a card."),
    "out": msg("{who} had no cards left, and went out!"),
    "out-concealed": msg("{who} laid a whole hand in one turn, and went out <concealed>concealed</concealed>!"),
    "play-on": msg("The others play on."),
    "pass": msg("{who} passed. The <stock>stock</stock> is empty, so the <round>round</round> is over."),
    "stock-short": msg(
        "The <stock>stock</stock> has too few cards for another turn, so the <round>round</round> is over."
    ),
}


def narrate(rules: MeldRules, event: Event, names: Sequence[Words]) -> Words:
    settings, kind, cards, about = settings_of(rules), event.kind, event.cards, event.about
    if kind == "dealt":
        return ""
    variant = {
        "deal": next(iter(settings.reserves), ""),
        "take": "some" if settings.take_limit else "",
        "knee": settings.knee_pickup,
        "freeze": "wild-take" * settings.wild_take,
    }.get(kind, "unseen" * (UNSEEN in cards))
    facts: Facts = {
        "who": lambda: names[event.seat],
        "partner": lambda: names[(event.seat - rules.sides) % rules.players],
        "noun": lambda: settings.noun,
        "hand": lambda: settings.hand_size,
        "knee": lambda: settings.reserves["knee"],
        "foot": lambda: settings.reserves["foot"],
        "some": lambda: some(len(cards), CARD),
        "size": lambda: len(cards),
        "named": lambda: card_names(cards),
        "tally": lambda: tally(cards),
        "group": lambda: group_name(cards),
        "about": lambda: about[0],
        "rank": lambda: rank_name(rank_of(about)),
        "points": lambda: settings.points(about),
        "kind": lambda: canasta_name(settings, meld_kind(settings, about)),
        "bonus": lambda: settings.canasta_points[meld_kind(settings, about)],
    }
    return filled(NARRATION.get(f"{kind}/{variant}", NARRATION[kind]), facts)
