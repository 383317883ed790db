"""The rule book and the glossary of Canasta, worded from the house rules."""

from kingswidget.engine.glossary import Glossary, GlossaryEntry
from kingswidget.engine.rules import OUR_RULING, Clause
from kingswidget.games.canasta.options import Canasta
from kingswidget.games.melds import rulebook as common
from kingswidget.games.melds.phrases import number
from kingswidget.games.melds.rulebook import when
from kingswidget.games.melds.settings import ANY, SEVENS, MeldRules, Settings, settings_of
from kingswidget.words import msg, sentences

MODERN_AMERICAN = msg(
    "A different game, played in many clubs and leagues, and not played here. It has special hands, a talon, "
    "and its own rules for aces and sevens. A match is to 8,500. No house rules add up to it."
)
_NATURALS = {
    "any": msg("A <meld>meld</meld> needs at least two <natural_card>natural cards</natural_card>."),
    "half": msg(
        "A <meld>meld</meld> needs at least two <natural_card>natural cards</natural_card>, and may not have more "
        "<wild_card>wild cards</wild_card> than natural ones."
    ),
}
_WILD_LIMITS = (
    msg("A <meld>meld</meld> has no <wild_card>wild cards</wild_card>."),
    msg("A <meld>meld</meld> has at most one <wild_card>wild card</wild_card>."),
    msg("A <meld>meld</meld> has at most {limit} <wild_card>wild cards</wild_card>."),
)


def write(rules: Canasta) -> list[Clause]:
    settings = settings_of(rules)
    # The classic sources settle the score and the match. The family rules, where play goes on, are silent.
    ours, six = settings.play_on, settings.team_size > 2 and rules.decks is None
    return common.in_force(
        [
            common.partners(settings),
            Clause(
                "deal",
                msg("The deal"),
                msg(
                    "Use {decks} decks and {jokers} jokers{ours}. Each player gets {cards, plural, one {# card} other "
                    "{# cards}}, and the rest is the <stock>stock</stock>, face down.",
                    decks=number(settings.decks),
                    jokers=number(2 * settings.decks),
                    ours=OUR_RULING if six else "",
                    cards=settings.hand_size,
                ),
                (settings.decks, settings.hand_size),
                ours=six,
            ),
            Clause(
                "first-discard",
                msg("The pile starts"),
                msg(
                    "Turn up a card from the <stock>stock</stock> to start the <pile>pile</pile>. "
                    "If it is wild or a <red_three>red three</red_three>, the next card covers it."
                ),
            ),
            common.TURN,
            common.draw(settings),
            common.DISCARD,
            *_melding(settings),
            *_taking(settings),
            *_threes(settings),
            *_ending(settings),
            Clause(
                "score",
                msg("The score"),
                msg(
                    "Add up your bonuses and the cards you melded. Take away the cards left in your "
                    "<side>side</side>'s hands{ours}.",
                    ours=OUR_RULING if ours else "",
                ),
                ours=ours,
            ),
            common.next_round(),
            common.match(settings, ours=ours),
        ]
    )


def _melding(settings: Settings) -> list[Clause | None]:
    limit = settings.wild_limit or 0
    most_wilds = _WILD_LIMITS[min(limit, 2)](limit=number(limit))
    return [
        common.MELD_RANK,
        common.MELD_SIZE,
        common.WILD_CARDS,
        Clause("meld-naturals", msg("Two natural cards"), _NATURALS[settings.wild_mix], settings.wild_mix),
        when(
            settings.wild_limit is not None,
            Clause("wild-limit", msg("Not too many wild cards"), most_wilds, limit),
        ),
        common.sevens(settings),
        Clause(
            "add-to-meld",
            msg("Add to a meld"),
            msg(
                "You may add cards to your own <side>side</side>'s <meld>melds</meld>. "
                "A side has one meld of each <rank>rank</rank>."
            ),
        ),
        _canastas(settings),
        common.card_values(settings),
        common.opening(settings),
    ]


def _canastas(settings: Settings) -> Clause:
    points = settings.canasta_points
    text = sentences(
        msg(
            "A <meld>meld</meld> of seven cards or more is a <canasta>canasta</canasta>. "
            "A <natural_canasta>natural canasta</natural_canasta> has no <wild_card>wild card</wild_card>, and earns "
            "{natural}. A <mixed_canasta>mixed canasta</mixed_canasta> has one or more, and earns {mixed}.",
            natural=points["clean"],
            mixed=points["dirty"],
        ),
        msg("A <canasta>canasta</canasta> of sevens earns {points} instead.", points=points[SEVENS])
        if SEVENS in points
        else "",
    )
    return Clause("canasta", msg("Canastas"), text, tuple(points.items()))


def _taking(settings: Settings) -> list[Clause | None]:
    if settings.black_threes == "block":
        blocked = msg(
            "No one can take the <pile>pile</pile> while a <wild_card>wild card</wild_card> or a <black_three>black "
            "three</black_three> is on top."
        )
    else:
        blocked = msg("No one can take the <pile>pile</pile> while a <wild_card>wild card</wild_card> is on top.")
    return [
        common.take_pile(settings),
        common.take_pair(settings),
        common.TAKE_OPENING,
        Clause("blocked-pile", msg("A blocked pile"), blocked, settings.black_threes),
        *common.freezing(settings),
        when(
            not settings.one_card_take,
            Clause(
                "one-card-pile",
                msg("One card, one card"),
                msg("If you hold one card, you may not take a <pile>pile</pile> of one card."),
            ),
        ),
    ]


def _threes(settings: Settings) -> list[Clause | None]:
    worth = [msg("Each <red_three>red three</red_three> earns {points} points.", points=settings.red_three_points)]
    four = ("any" if settings.decks > 2 else "all") * settings.red_threes_need_opening
    if four:
        text = msg(
            "{more, select, yes {Any four} other {All four}} earn {points}. "
            "If your <side>side</side> has not opened, they count against you."
        )
        worth.append(text(more=four == "any", points=settings.red_three_set[1]))
    return [
        Clause(
            "red-three",
            msg("Red threes"),
            msg(
                "A <red_three>red three</red_three> that you are dealt or draw goes on the table, and you draw a new "
                "card. One that comes with the <pile>pile</pile> goes there too, but you do not draw."
            ),
        ),
        Clause(
            "red-three-score",
            msg("What red threes earn"),
            sentences(*worth),
            (settings.red_three_points, settings.red_three_set, four),
        ),
        common.last_red_three(settings),
        when(
            settings.black_threes == "block",
            Clause(
                "black-threes",
                msg("Black threes"),
                msg(
                    "You may <meld>meld</meld> <black_three>black threes</black_three> only as you <go_out>go "
                    "out</go_out>. Use three or four, and no <wild_card>wild card</wild_card>."
                ),
            ),
        ),
    ]


def _playing_on(settings: Settings) -> Clause:
    bonus = bool(settings.going_out_bonus or settings.concealed_bonus)
    text = sentences(
        msg("When a player goes out, the others play on. The <round>round</round> ends when all are out."),
        msg("Only the first one out earns a bonus{ours}.", ours=OUR_RULING) if bonus else "",
    )
    return Clause("after-going-out", msg("After going out"), text, bonus, ours=bonus)


def _ending(settings: Settings) -> list[Clause | None]:
    if settings.least_stock:
        empty = msg(
            "The <round>round</round> ends after the turn that draws the last card of the <stock>stock</stock>."
        )
    else:
        empty = msg(
            "When the <stock>stock</stock> is empty, take the <pile>pile</pile> or pass. "
            "A pass ends the <round>round</round>."
        )
    return [
        common.going_out(settings),
        common.canastas_needed(settings),
        when(
            settings.goals[ANY],
            Clause(
                "keep-two",
                msg("Keep two cards"),
                msg(
                    "Until your <side>side</side> can <go_out>go out</go_out>, a <meld>meld</meld> or a take must "
                    "leave you two cards."
                ),
            ),
        ),
        _playing_on(settings) if settings.play_on else common.ROUND_ENDS,
        when(
            settings.concealed_bonus,
            Clause(
                "concealed",
                msg("A concealed hand"),
                msg(
                    "Earn {bonus} more if you <go_out>go out</go_out> in the turn that you first <meld>meld</meld>. "
                    "Make a <canasta>canasta</canasta>, and add to no old meld. "
                    "If you draw and do it in one move, you need no <opening>opening</opening> minimum.",
                    bonus=settings.concealed_bonus,
                ),
                settings.concealed_bonus,
            ),
        ),
        *common.asking(settings),
        Clause("empty-stock", msg("When the stock runs out"), empty, settings.least_stock),
        when(
            not settings.least_stock and settings.pair_needed != "always",
            Clause(
                "must-take",
                msg("A card that fits"),
                msg(
                    "You may not pass if you can take the <pile>pile</pile> just by adding its <top_card>top "
                    "card</top_card> to your <side>side</side>'s <meld>meld</meld>."
                ),
            ),
        ),
    ]


def glossary(rules: MeldRules) -> Glossary:
    settings = settings_of(rules)
    terms = common.terms(settings) | {
        "canasta": GlossaryEntry(msg("Canasta", "a term"), msg("A meld of seven cards or more.")),
        "natural canasta": GlossaryEntry(msg("Natural canasta", "a term"), msg("A canasta with no wild card in it.")),
        "mixed canasta": GlossaryEntry(
            msg("Mixed canasta", "a term"), msg("A canasta with one wild card or more in it.")
        ),
    }
    if settings.concealed_bonus:
        terms["concealed"] = GlossaryEntry(
            msg("Concealed", "a term"),
            msg("Laid down all in one turn, with a canasta, by a player who had not melded before."),
        )
    return terms | {"Modern American Canasta": GlossaryEntry(msg("Modern American Canasta"), MODERN_AMERICAN)}
