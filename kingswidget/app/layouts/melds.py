"""Canasta and Hand, Knee, and Foot. Tap cards into the tray, then tap a meld, the pile or a button."""

from copy import deepcopy

from kingswidget.app.layouts import meld_felt
from kingswidget.app.layouts import meld_words as words
from kingswidget.app.layouts.layout import Answer, Layout, Marks, Remark
from kingswidget.app.layouts.meld_felt import NEW, PILE, STOCK, meld_key, stack_key
from kingswidget.app.layouts.tray import Tray
from kingswidget.app.scenes.blocks import Button
from kingswidget.app.scenes.felts import MeldFelt, Spot, TrayContents
from kingswidget.engine.cards import Heap, face_down
from kingswidget.engine.moves import Event, Move
from kingswidget.engine.rules import explain, rules_by_id
from kingswidget.engine.words import count
from kingswidget.games.melds import checks, dealing, moves, shapes, status
from kingswidget.games.melds.moves import Group, make_move
from kingswidget.games.melds.phrases import tally
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILD, WILDS, by_rank, naturals_first, rank_of, without

CLEAR, NEXT, ALL, LAY = "felt/clear", "felt/next", "felt/all", "felt/lay"


class MeldLayout(Layout[MeldPosition]):
    name = "melds"

    def __init__(self) -> None:
        self._favoured: Heap = ()
        self._tray = Tray()
        self._taps: list[str] = []

    def clear(self) -> None:
        self._tray, self._taps = Tray(), []

    def refused(self) -> None:
        """The tray stays as it is, to be mended."""

    def favour(self, move: Move) -> None:
        self._favoured = moves.parse(move).cards

    def make_way(self, seen: MeldPosition, move: Move) -> None:
        if self.route(seen, move) == [CLEAR]:
            self.clear()

    def _stacks(self, hand: Heap) -> dict[int, Heap]:
        """The cards not in the tray. Those of the move that a hint names lie on top, in its order."""
        rest = without(hand, self._tray.cards)
        wanted = without(self._favoured, self._tray.cards)
        held = without(wanted, without(wanted, rest))
        return by_rank(without(rest, held) + held[::-1])

    # Taps.

    def tap(self, seen: MeldPosition, key: str) -> Answer:
        match key.split("/")[1:]:
            case ["stack", rank]:
                self._pick(seen, int(rank))
            case ["all"]:
                for card in self._more_alike(seen):
                    self._pick(seen, card.rank)
            case ["next"]:
                self._tray.start_group()
                self._taps.append(NEXT)
            case ["back", index]:
                self._tray.put_back(int(index))
                self._taps = [key] if self._tray.groups else []
            case ["clear"]:
                self.clear()
            case ["meld", index]:
                return self._onto(seen, int(index))
            case ["new" | "lay"]:
                return self._meld(seen)
            case ["take"] | ["pile"] if seen.phase == "draw":
                return self._take(seen)
            case ["discard" | "pile"]:
                return self._discard()
            case ["stock"]:
                return moves.DRAW
            case [verb]:
                return verb
        return None

    def drag(self, seen: MeldPosition, key: str, onto: str) -> Answer:
        if key == STOCK or (key == PILE and seen.phase == "draw"):
            return self.tap(seen, key)
        if not key.startswith(("felt/stack/", "felt/back/")):
            return None
        to_a_place = onto in (PILE, NEW) or onto.startswith("felt/meld/")
        if key.startswith("felt/stack/"):
            if onto == PILE and seen.phase == "play":
                self.clear()
            self.tap(seen, key)
        elif onto.startswith("felt/stack/"):
            self.tap(seen, key)
        if not to_a_place:
            return None
        # Cards are dragged one at a time, so a meld is laid only once it is whole.
        building = onto != PILE and self._so_far(seen).state == "unfinished"
        return None if building and onto == NEW else self.tap(seen, onto)

    def _pick(self, seen: MeldPosition, rank: int) -> None:
        if stack := self._stacks(seen.hand).get(rank):
            self._tray.add(seen, stack[-1])
            self._taps.append(stack_key(rank))

    def _more_alike(self, seen: MeldPosition) -> Heap:
        """The rest of the stack that the last card was picked from."""
        last = self._tray.active.cards[-1:] if self._tray.active else ()
        return self._stacks(seen.hand).get(last[0].rank, ()) if last else ()

    def _meld(self, seen: MeldPosition) -> Answer:
        groups = [group for group in self._tray.groups if group.cards]
        if not groups:
            return Remark(words.PICK_TO_MELD)
        move = make_move("meld", groups)
        # One card each of several ranks was meant as one meld, a run, and the refusal should be of that.
        singles = len(groups) > 1 and all(sum(card not in WILDS for card in group.cards) == 1 for group in groups)
        return make_move("meld", [Group(self._tray.cards)]) if singles and checks.check(seen, move) else move

    def _onto(self, seen: MeldPosition, index: int) -> Answer:
        meld, tray = seen.own_melds[index], self._tray
        if not tray.cards:
            return Remark(words.ABOUT_MELD.format(meld=meld_felt.describe(seen, meld)))
        if tray.active and tray.active.cards and WILDS.issuperset(tray.active.cards):
            tray.aim(rank_of(meld))
            self._taps.append(meld_key(index))
            if len(tray.groups) > 1 or seen.phase == "draw":
                return None
        move = self._meld(seen) if len(tray.groups) > 1 else make_move("meld", [Group(tray.cards, rank_of(meld))])
        if isinstance(move, moves.MeldMove) and shapes.is_closed(seen.settings, len(meld)) and checks.check(seen, move):
            rule = rules_by_id(seen.rules)[shapes.TOO_LONG.rule]
            return explain(seen.rules, rule.id, rule.text, meld)
        return move

    def _take(self, seen: MeldPosition) -> Answer:
        so_far = self._so_far(seen)
        if so_far.state == "unfinished" and not self._tray.cards:
            return Remark(so_far.explanation.text)
        return so_far.move

    def _discard(self) -> Answer:
        cards = self._tray.cards
        if len(cards) != 1:
            return Remark(words.DISCARD_ONE if cards else words.PICK_TO_DISCARD)
        return moves.DISCARDS[cards[0]]

    def _so_far(self, seen: MeldPosition) -> status.SoFar:
        taking = seen.phase == "draw"
        return status.so_far(seen, self._tray.for_take(seen) if taking else self._tray.groups, taking)

    def route(self, seen: MeldPosition, move: Move) -> list[str]:
        move = moves.parse(move)
        if move.verb not in ("meld", "take", "discard"):
            return [STOCK if move == moves.DRAW else f"felt/{move}"]
        places = {rank_of(meld): meld_key(index) for index, meld in enumerate(seen.own_melds)}
        joining = move.verb == "meld" and move.groups[0].rank in shapes.open_melds(seen.settings, seen.own_melds)
        taps: list[str] = []
        ranks: list[int] = []
        for group in move.groups:
            only_wild = Group(group.cards).rank == WILD
            if ranks and (only_wild or group.rank in ranks or ranks[-1] == WILD):
                taps.append(NEXT)
            taps += [stack_key(card.rank) for card in naturals_first(group.cards)]
            taps += [places[group.on]] if group.on else []
            ranks.append(WILD if only_wild else group.rank)
        if move.verb != "meld":
            taps.append(PILE)
        elif len(move.groups) > 1 or not move.groups[0].on:
            taps.append(places[move.groups[0].rank] if joining and len(move.groups) == 1 else NEW)
        done = len(self._taps)
        return taps[done:] if taps[:done] == self._taps and taps[done:] else [CLEAR]

    # The scene.

    def place(self, event: Event, name: str, sides: int) -> str:
        side = event.seat % sides
        return name.replace("meld-", f"meld-{side}-").replace("threes", f"threes-{side}")

    def goal(self, seen: MeldPosition) -> str:
        if seen.settings.rounds:
            return words.GOAL_ROUNDS.format(rounds=count(seen.settings.rounds, "round"))
        return words.GOAL_TARGET.format(target=seen.settings.target)

    def counts(self, seen: MeldPosition, seat: int) -> list[str]:
        limbs = meld_felt.limbs(seen, seat)
        if seen.is_out(seat):
            # With no meld, the cards have yet to be dealt.
            return [words.OUT] if seen.melds[seat % len(seen.melds)] else []
        return [" ".join(words.LIMBS_LEFT[limb.place] for limb in limbs)] if limbs else []

    def prompt(self, seen: MeldPosition) -> str:
        picked = len(self._tray.cards)
        if seen.phase == "answer":
            return words.ANSWER
        if seen.phase == "draw":
            if seen.stock and checks.check_top(seen):
                return words.ONLY_DRAW
            return words.TAKING if picked else words.DRAW if seen.stock else words.NO_STOCK
        return (words.PLAY, words.ONE_PICKED, words.MELDING)[min(picked, 2)]

    def how(self, seen: MeldPosition, route: list[str]) -> str:
        if len(route) < 2:
            return words.FOLLOW_CLEAR if route == [CLEAR] else words.FOLLOW_LAST
        if len(route) == 2:
            return words.FOLLOW_START
        picks = [key.startswith("felt/stack/") for key in route]
        return words.FOLLOW_CARD.format(cards=sum(picks)) if picks[0] else words.FOLLOW_NEXT

    def sketch(self, seen: MeldPosition, move: Move | None, named: Heap) -> list[tuple[str, Heap]]:
        return meld_felt.sketch(seen, moves.parse(move) if move else None, named)

    def gathered(self, seen: MeldPosition) -> MeldPosition:
        seats, sides = ((),) * len(seen.hands), ((),) * len(seen.melds)
        stock = face_down(dealing.deck(seen.rules))
        return seen._replace(
            hands=seats, knees=seats, feet=seats, melds=sides, red_threes=sides, discard=(), stock=stock
        )

    def with_totals(self, seen: MeldPosition, totals: tuple[int, ...]) -> MeldPosition:
        return seen._replace(scores=totals)

    def actions(self, seen: MeldPosition, marks: Marks) -> list[Button]:
        picked = len(self._tray.cards)
        if seen.phase == "answer":
            return [marks.button("felt/yes", words.YES, "primary half"), marks.button("felt/no", words.NO, "half")]
        if seen.phase == "draw":
            first = ("felt/draw", words.DRAW_BUTTON) if seen.stock else ("felt/pass", words.PASS)
            pair, chosen = [first, ("felt/take", words.TAKE)], int(self._so_far(seen).legal if picked else 0)
        else:
            pair, chosen = (
                [(LAY, words.MELD), ("felt/discard", words.DISCARD)],
                0 if self._so_far(seen).legal else 1 if picked == 1 else -1,
            )
        buttons = [marks.button(*each, "primary half" if n == chosen else "half") for n, each in enumerate(pair)]
        return buttons if checks.check(seen, moves.ASK) else [marks.button("felt/ask", words.ASK, "wide"), *buttons]

    def draw(self, seen: MeldPosition, seat: int, names: list[str], marks: Marks) -> MeldFelt:
        lit = self._fits(seen) if marks.show_places else set()
        sides = len(seen.melds)
        mine, *others = [(seat + step) % sides for step in range(sides)]
        return MeldFelt(
            stock=meld_felt.stock(seen, marks, lit),
            pile=meld_felt.pile(seen, marks, lit),
            state=meld_felt.pile_notice(seen, seat),
            limbs=meld_felt.limbs(seen, seat),
            mine=meld_felt.side(seen, mine, names, marks, lit),
            new=Spot(**marks.spot(NEW, words.NEW_MELD, (), "new"), lit=NEW in lit),
            others=[meld_felt.side(seen, side, names, marks, None) for side in others],
            tray=self._draw_tray(seen, marks),
            hand=meld_felt.hand(self._stacks(seen.hands[seat]), marks),
        )

    def _fits(self, seen: MeldPosition) -> set[str]:
        """The places where a tap would make a legal move."""
        fits = set()
        for key in (STOCK, PILE, NEW, *map(meld_key, range(len(seen.own_melds)))):
            move = deepcopy(self).tap(seen, key)
            if isinstance(move, moves.MeldMove) and not checks.check(seen, move):
                fits.add(key)
        return fits

    def _draw_tray(self, seen: MeldPosition, marks: Marks) -> TrayContents:
        tray = self._tray
        if not tray.cards:
            return TrayContents(words.TRAY_EMPTY)
        so_far = self._so_far(seen)
        # The refusal waits until the move is tried. These cards may be meant as a discard, or be half picked.
        said = words.SO_FAR.format(cards=tally(tray.cards)) if so_far.state == "refused" else so_far.explanation.text
        short = so_far.points < so_far.minimum
        points = words.POINTS_OF.format_map(so_far._asdict()) if short else count(so_far.points, "point")
        more = len(self._more_alike(seen))
        buttons = []
        if more > 1 and so_far.state != "refused":
            buttons.append(marks.button(ALL, words.ADD_MORE.format(more=more)))
        # One card is most likely a discard, unless a hint has more to follow it.
        several = len(tray.cards) > 1 or len(self._favoured) > 1
        if tray.active and tray.active.cards and (several or tray.active.on or seen.phase == "draw"):
            buttons.append(marks.button(NEXT, words.NEXT_MELD))
        return TrayContents(
            text=said,
            groups=[meld_felt.tray_group(index, group, marks) for index, group in enumerate(tray.groups)],
            count="" if so_far.state == "refused" else points,
            ready=so_far.legal,
            buttons=[*buttons, marks.button(CLEAR, words.PUT_BACK)],
        )
