"""The house rules that the meld games share. Each game gives its own default and heading."""

from functools import partial

from kingswidget.engine.errors import LARGEST_NUMBER
from kingswidget.engine.house_rules import house_rule
from kingswidget.engine.values import YES_OR_NO, NoNumber, Number, NumberList
from kingswidget.words import msg

HIGHEST_MINIMUM = 300

minimums_rule = partial(
    house_rule,
    values=NumberList(1, HIGHEST_MINIMUM),
    question=msg(
        "How many points must your first melds be worth? If it goes up in a match, list them all, such as 50, 90."
    ),
)
thresholds_rule = partial(
    house_rule,
    values=NumberList(-LARGEST_NUMBER),
    question=msg(
        "At which totals does it go up? List one for each rise, such as 1500. Leave this empty if it does not."
    ),
    outcome="opening",
)
WILD_MIXES = {
    "any": msg("All but two cards"),
    "half": msg("Up to half the cards"),
    "outnumber": msg("Fewer than half the cards"),
    "twice": msg("One for every two natural cards"),
}
wild_mix_rule = partial(house_rule, question=msg("How much of a meld may be wild?"))
ask_partner_rule = partial(house_rule, values=YES_OR_NO, question=msg("May you ask your partner before you go out?"))
going_out_bonus_rule = partial(house_rule, values=Number(0, step=50), question=msg("What does going out earn?"))
decks_rule = partial(house_rule, None, question=msg("How many decks do you use?"))
take_pair_rule = partial(
    house_rule, values=YES_OR_NO, question=msg("Do you always need a natural pair from your hand to take the pile?")
)
frozen_pile_rule = partial(
    house_rule,
    False,
    YES_OR_NO,
    question=msg("Can the pile be frozen, so that only a natural pair takes it?"),
    common=(True,),
    unless=("take_pair", True),
)
SEVENS_BONUS = Number(0, step=100, without=NoNumber("none", msg("No bonus: sevens are like any other rank"), 1500))
