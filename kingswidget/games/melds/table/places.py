"""The places of the meld games."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from kingswidget.engine.cards import Card
from kingswidget.engine.words import side_names
from kingswidget.engine.written import Basics
from kingswidget.games.melds.phrases import rank_name
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import RED_THREES, naturals_first, rank_of
from kingswidget.games.melds.reserves import KEYS, by_seat
from kingswidget.games.melds.settings import MeldRules, settings_of
from kingswidget.games.melds.table import drawing, words
from kingswidget.games.melds.table.felt import MeldFelt, TrayContents
from kingswidget.games.melds.table.layout import MeldLayout
from kingswidget.games.melds.table.sides import meld_key
from kingswidget.ui.places import STOCK, Choose, Heaps, Place, Places, marks_for, room_in_the_hand, row, texts
from kingswidget.ui.scenes.blocks import Button
from kingswidget.words import Words, capital, in_form, joined, msg

THREES, THREES_OF = msg("Red threes"), msg("Red threes of {side}")
LIMB_OF = {"knee": msg("{name}'s knee"), "foot": msg("{name}'s foot")}


def _melds(heaps: Heaps, side: int) -> list[str]:
    """The keys of a side's melds. One that is emptied leaves a gap, so that no other changes its key."""
    return [key for key, heap in heaps.items() if heap and key.startswith(f"melds/{side}/")]


def _new_meld(heaps: Heaps, side: int) -> str:
    return next(key for number in range(len(heaps) + 1) if not heaps.get(key := f"melds/{side}/{number}"))


class MeldPlaces(Places):
    name = MeldLayout.name
    rules: MeldRules

    @property
    def counts_rounds(self) -> bool:
        return True

    def stands_in(self, card: Card) -> bool:
        return card not in RED_THREES

    def _limbs(self, seat: int) -> dict[str, Place]:
        return {
            limb: Place(
                f"{KEYS[limb]}/{seat}",
                LIMB_OF[limb](name=self.names[seat]),
                words.LIMBS[limb],
                f"seat/{seat}",
                size,
            )
            for limb, size in settings_of(self.rules).reserves.items()
        }

    def _of_a_side(self, heaps: Heaps, side: int) -> Iterator[Place]:
        who, group = side_names(self.names, self.rules.sides, [side]), f"side/{side}"
        for key in _melds(heaps, side):
            label = capital(in_form(rank_name(rank_of(naturals_first(heaps[key]))), "many"))
            yield Place(key, words.MELDS_OF(side=who), label, group)
        yield Place(_new_meld(heaps, side), words.MELDS_OF(side=who), words.NEW_MELD, group)
        if settings_of(self.rules).laid_threes:
            yield Place(f"red_threes/{side}", THREES_OF(side=who), THREES, group)

    def every(self, heaps: Heaps) -> list[Place]:
        places = []
        for seat in range(self.rules.players):
            places += [self._hand(seat, settings_of(self.rules).hand_size), *self._limbs(seat).values()]
        for side in range(self.rules.sides):
            places += self._of_a_side(heaps, side)
        return [
            *places,
            Place("discard", words.DISCARD_PILE, words.DISCARD_PILE, "discard", ordered=True),
            self._stock(),
        ]

    def counts(self, heaps: Heaps, seat: int) -> list[Words]:
        left = [words.LIMBS_LEFT[limb] for limb, place in self._limbs(seat).items() if heaps.get(place.key)]
        return [joined(" ", left)] if left else []

    def written(self, heaps: Heaps) -> dict[str, Any]:
        players, sides = self.rules.players, self.rules.sides
        return {
            "hands": texts(row(heaps, "hands", players)),
            "melds": [[" ".join(heaps[key]) for key in _melds(heaps, side)] for side in range(sides)],
            "red_threes": texts(row(heaps, "red_threes", sides)),
            "discard": " ".join(heaps.get("discard", ())),
        } | {KEYS[limb]: texts(row(heaps, KEYS[limb], players)) for limb in self._limbs(0)}

    def felt(self, heaps: Heaps, basics: Basics, choose: Choose) -> MeldFelt:
        players, sides = self.rules.players, self.rules.sides
        melds = tuple(tuple(naturals_first(heaps[key]) for key in _melds(heaps, side)) for side in range(sides))
        seen = MeldPosition(
            rules=self.rules,
            melds=melds,
            red_threes=row(heaps, "red_threes", sides),
            discard=heaps.get("discard", ()),
            stock=heaps[STOCK],
            reserves=by_seat(players, {limb: row(heaps, KEYS[limb], players) for limb in self._limbs(0)}),
            melded=tuple(bool(melds[seat % sides]) for seat in range(players)),
            **basics._asdict(),
        )
        place_of = {drawing.STOCK: STOCK, drawing.PILE: "discard", drawing.NEW: _new_meld(heaps, 0)}
        place_of |= {meld_key(index): key for index, key in enumerate(_melds(heaps, 0))}
        felt = MeldLayout().draw(seen, 0, self.names, marks_for(place_of, choose))
        for side in felt.others:
            assert side.look
            side.look.run = partial(choose, _new_meld(heaps, side.index))
        # These have no spot of their own, and the tray has no other use here.
        others = {place.key: place.label for place in self._limbs(0).values()}
        others |= {"red_threes/0": THREES} if settings_of(self.rules).laid_threes else {}
        buttons = [Button(f"felt/{key}", label, partial(choose, key)) for key, label in others.items()]
        felt.tray, felt.hand = TrayContents("", buttons=buttons), [*felt.hand, room_in_the_hand(choose)]
        return felt
