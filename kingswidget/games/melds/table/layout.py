"""The meld games. Tap cards into the tray, then tap a meld, the pile or a button."""

from collections.abc import Sequence

from kingswidget.engine.cards import Heap, face_down
from kingswidget.engine.moves import Event, Move
from kingswidget.engine.rules import explain, words_of
from kingswidget.games.melds import checks, dealing, listing, moves, shapes, status
from kingswidget.games.melds.moves import Group
from kingswidget.games.melds.phrases import tally
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILDS, by_stack, rank_of, stack_of, without
from kingswidget.games.melds.table import drawing, prompts, words
from kingswidget.games.melds.table import landing as places
from kingswidget.games.melds.table.drawing import (
    ALL,
    CLEAR,
    DISCARD,
    LAY,
    NEW,
    NEXT,
    NO,
    PILE,
    STOCK,
    TAKE,
    YES,
    stack_key,
)
from kingswidget.games.melds.table.felt import MeldFelt, TrayContents
from kingswidget.games.melds.table.sides import meld_key
from kingswidget.games.melds.table.sides import side as side_of
from kingswidget.games.melds.table.taps import taps_for
from kingswidget.games.melds.table.tray import Tray
from kingswidget.ui.layout import POINTS, Answer, Layout, Marks, Nudge
from kingswidget.ui.scenes.blocks import Button
from kingswidget.ui.scenes.felts import Spot
from kingswidget.words import Words, joined

_IN_TURN = ("draw", "play")


class MeldLayout(Layout[MeldPosition]):
    name = "melds"
    seat_places = ("hand", "knee", "foot")

    def __init__(self) -> None:
        self._favoured: Heap = ()
        self._tray = Tray()
        self._taps: list[str] = []
        self._just_refused = False

    def clear(self) -> None:
        self._tray, self._taps = Tray(), []

    def refused(self) -> None:
        """The tray stays as it is, to be mended."""
        self._just_refused = True

    def favour(self, move: Move) -> None:
        self._favoured, self._just_refused = moves.parse(move).cards, False

    def make_way(self, seen: MeldPosition, move: Move) -> None:
        if self.route(seen, move) == [CLEAR]:
            self.clear()

    def _stacks(self, hand: Heap) -> dict[int, Heap]:
        """The cards not in the tray. Those of the move that a hint names lie on top, in its order."""
        rest = without(hand, self._tray.cards)
        wanted = without(self._favoured, self._tray.cards)
        held = without(wanted, without(wanted, rest))
        return by_stack(without(rest, held) + held[::-1])

    # Taps.

    def tap(self, seen: MeldPosition, key: str) -> Answer:
        self._just_refused = False
        if seen.phase not in _IN_TURN and key not in (YES, NO):
            # The refusal of any other move says what is due: an answer, or a deal.
            return moves.DRAW
        match key.split("/")[1:]:
            case ["stack", rank]:
                self._pick(seen, int(rank))
            case ["all"]:
                for card in self._more_alike(seen):
                    self._pick(seen, stack_of(card))
            case ["next"]:
                self._tray.start_group()
                self._taps.append(NEXT)
            case ["back", index]:
                self._tray.put_back(int(index))
                self._taps = [key] if self._tray.groups else []
            case ["clear"]:
                self.clear()
            case ["meld", index] if self._aim(seen, int(index)):
                pass
            case ["pile"] if seen.phase == "draw" and len(self._tray.cards) == 1:
                # The card goes back, or the next one tried would make two, and so a take.
                move = self._put(seen, key)
                cards = self._tray.cards
                self.clear()
                return (
                    explain(seen.rules, checks.DRAW_FIRST.rule, words.TOO_EARLY, cards)
                    if "take" in listing.verbs(seen)
                    else move
                )
            case _:
                return self._put(seen, key)
        return None

    def _put(self, seen: MeldPosition, key: str) -> Answer:
        """What a tap on a place or a button comes to, with the tray as it is."""
        groups, cards = self._tray.filled, self._tray.cards
        match key.split("/")[1:]:
            case ["meld", index]:
                return places.on_meld(seen, groups, int(index)) if cards else places.about(seen, int(index))
            case ["new"] if not cards and seen.phase == "draw":
                return places.refused(seen, moves.DISCARDS[seen.hand[0]])
            case ["new" | "lay"] if not cards:
                return Nudge(words.PICK_TO_MELD if "meld" in listing.verbs(seen) else words.NOTHING_TO_MELD)
            case ["new"]:
                return places.on_new(seen, groups)
            case ["lay"]:
                return places.anywhere(seen, groups)
            # One card and then the pile is a discard even before the draw, when it is refused as too early.
            case ["discard" | "pile"] if len(cards) == 1:
                return moves.DISCARDS[cards[0]]
            case ["take" | "pile"] if seen.phase == "draw":
                return self._take(seen)
            case ["discard" | "pile"]:
                too_few_or_many = Nudge(words.DISCARD_ONE if cards else words.PICK_TO_DISCARD)
                return places.refused(seen, moves.DISCARDS[seen.hand[0]]) or too_few_or_many
        return moves.DRAW if key == STOCK else moves.parse(key.removeprefix("felt/"))

    def drag(self, seen: MeldPosition, key: str, onto: str) -> Answer:
        """A drag moves only the cards under the finger. A new meld is the exception: it is gathered in the tray."""
        if key == STOCK or seen.phase not in _IN_TURN:
            return self.tap(seen, key)
        if key == PILE:
            return self._drag_pile(seen, onto) if seen.phase == "draw" else None
        if not (carried := self._carried(seen, key)).cards:
            return None
        if onto == PILE:
            return moves.DISCARDS[carried.cards[0]] if len(carried.cards) == 1 else self.tap(seen, PILE)
        if onto.startswith("felt/meld/"):
            return places.on_meld(seen, [carried], int(onto.split("/")[-1]))
        if key.startswith("felt/stack/") or onto.startswith("felt/stack/"):
            self.tap(seen, key)
        return self.tap(seen, NEW) if onto == NEW and self._tray.so_far(seen).state != "unfinished" else None

    def _carried(self, seen: MeldPosition, key: str) -> Group:
        match key.split("/")[1:]:
            case ["stack", rank]:
                return Group(self._stacks(seen.hand).get(int(rank), ())[-1:])
            case ["back", index] if int(index) < len(self._tray.groups):
                return self._tray.groups[int(index)]
        return Group(())

    def _drag_pile(self, seen: MeldPosition, onto: str) -> Answer:
        so_far = self._tray.so_far(seen)
        if onto == NEW or onto.startswith("felt/meld/"):
            if so_far.move and so_far.legal and places.landings(seen, so_far.move)[0] != onto:
                return Nudge(words.TOP_ELSEWHERE)
        elif not onto.startswith(("felt/stack/", "felt/back/")):
            return None
        return self._take(seen)

    def _pick(self, seen: MeldPosition, rank: int) -> None:
        if stack := self._stacks(seen.hand).get(rank):
            self._tray.add(seen, stack[-1])
            self._taps.append(stack_key(rank))

    def _more_alike(self, seen: MeldPosition) -> Heap:
        """The rest of the stack that the last card was picked from."""
        last = self._tray.active.cards[-1:] if self._tray.active else ()
        return self._stacks(seen.hand).get(stack_of(last[0]), ()) if last else ()

    def _aim(self, seen: MeldPosition, index: int) -> bool:
        """Mean the wild cards picked last for a meld. True if they are to wait for the rest of a move."""
        meld, tray = seen.own_melds[index], self._tray
        wild = tray.active and tray.active.cards and WILDS.issuperset(tray.active.cards)
        if not wild or shapes.is_closed(seen.settings, len(meld)):
            return False
        tray.aim(rank_of(meld))
        self._taps.append(meld_key(index))
        if len(tray.groups) > 1:
            return not places.is_legal(seen, places.on_meld(seen, tray.filled, index))
        return seen.phase == "draw" and tray.so_far(seen).legal

    def _take(self, seen: MeldPosition) -> Answer:
        state, why = status.pile_state(seen, seen.turn)
        if state == "no-room":
            return why
        so_far = self._tray.so_far(seen)
        if so_far.state == "unfinished" and not self._tray.cards:
            return Nudge(words_of(so_far.explanation))
        return so_far.move

    def route(self, seen: MeldPosition, move: Move) -> list[str]:
        made = moves.parse(move)
        if made.verb not in ("meld", "take", "discard"):
            return [STOCK if made == moves.DRAW else f"felt/{made}"]
        taps = taps_for(seen, made)
        done = len(self._taps)
        return taps[done:] if taps[:done] == self._taps and taps[done:] else [CLEAR]

    # The scene.

    def place(self, event: Event, name: str, sides: int) -> str:
        side = event.seat % sides
        return name.replace("meld-", f"meld-{side}-").replace("threes", f"threes-{side}")

    def goal(self, seen: MeldPosition) -> Words:
        if seen.settings.rounds:
            return words.GOAL_ROUNDS(rounds=seen.settings.rounds)
        return words.GOAL_TARGET(target=seen.settings.target)

    def held(self, seen: MeldPosition, seat: int) -> Words:
        # With no meld, the cards have yet to be dealt.
        return words.OUT if seen.is_out(seat) and seen.melds[seat % len(seen.melds)] else super().held(seen, seat)

    def counts(self, seen: MeldPosition, seat: int) -> list[Words]:
        limbs = drawing.limbs(seen, seat)
        return [joined(" ", (words.LIMBS_LEFT[limb.place] for limb in limbs))] if limbs else []

    def prompt(self, seen: MeldPosition) -> Words:
        return prompts.prompt(seen, self._tray)

    def how(self, seen: MeldPosition, route: list[str]) -> Words:
        return words.FOLLOW_CARDS if any(key.startswith("felt/stack/") for key in route) else words.FOLLOW

    def astray(self, seen: MeldPosition, route: list[str]) -> Words:
        return words.FOLLOW_CLEAR if route == [CLEAR] else ""

    def sketch(self, seen: MeldPosition, move: Move | None, named: Heap) -> list[tuple[Words, Heap]]:
        return drawing.sketch(seen, moves.parse(move) if move else None, named)

    def spread(self, seen: MeldPosition, seat: int, key: str) -> Heap:
        melds = {meld_key(index): meld for index, meld in enumerate(seen.melds[seat % len(seen.melds)])}
        return () if self._tray.cards else melds.get(key, ())

    def gathered(self, seen: MeldPosition) -> MeldPosition:
        seats, sides = ((),) * len(seen.hands), ((),) * len(seen.melds)
        stock = face_down(dealing.deck(seen.rules))
        return seen._replace(hands=seats, reserves=seats, melds=sides, red_threes=sides, discard=(), stock=stock)

    def with_totals(self, seen: MeldPosition, totals: tuple[int, ...]) -> MeldPosition:
        return seen._replace(scores=totals)

    def actions(self, seen: MeldPosition, marks: Marks) -> list[Button]:
        if seen.phase not in _IN_TURN:
            answers = [marks.button(YES, words.YES, "primary half"), marks.button(NO, words.NO, "half")]
            return answers if seen.phase == "answer" else []
        if seen.phase == "draw":
            first = {"felt/draw": words.DRAW_BUTTON} if seen.stock else {"felt/pass": words.PASS}
            labels = first | {TAKE: words.TAKE}
        else:
            both = {"meld": (LAY, words.MELD), "discard": (DISCARD, words.DISCARD)}
            labels = dict(each for verb, each in both.items() if prompts.offers(seen, verb))
        ready = [key for key in labels if places.is_legal(seen, self._put(seen, key))]
        # Before the draw, several cards have been picked for a take, but one is more likely a discard.
        best = ready[-1:] if len(self._tray.cards) > 1 else ready[:1]
        buttons = [marks.button(key, labels[key], "primary half" if key in best else "half") for key in labels]
        return buttons if checks.check(seen, moves.ASK) else [marks.button("felt/ask", words.ASK, "wide"), *buttons]

    def draw(self, seen: MeldPosition, seat: int, names: Sequence[Words], marks: Marks) -> MeldFelt:
        lit = self._fits(seen) if marks.show_places and seen.phase in _IN_TURN else set()
        sides = len(seen.melds)
        mine, *others = [(seat + step) % sides for step in range(sides)]
        # With several decks, a refusal's cards have twins. Those in the tray or in a meld are the ones that it means.
        elsewhere = self._just_refused and (self._tray.cards or tuple(marks.cards) in seen.own_melds)
        plain = marks._replace(cards=()) if elsewhere else marks
        felt = MeldFelt(
            stock=drawing.stock(seen, marks, lit),
            pile=drawing.pile(seen, marks if seen.phase == "draw" else plain, lit),
            state=drawing.pile_notice(seen, seat),
            limbs=drawing.limbs(seen, seat),
            mine=side_of(seen, mine, names, marks, None if marks.onlooker else lit),
            new=Spot(**marks.spot(NEW, words.NEW_MELD, (), "new"), lit=NEW in lit),
            others=[side_of(seen, side, names, marks, None) for side in others],
            tray=self._draw_tray(seen, marks),
            hand=drawing.hand(seen.hands[seat], self._stacks(seen.hands[seat]), plain),
        )
        return (
            felt
            if marks.met is None
            else drawing.keeping_to(felt, marks.met, may_take=seen.turn == seat and seen.phase == "draw")
        )

    def _fits(self, seen: MeldPosition) -> set[str]:
        """The places where a tap would make a legal move."""
        melds = map(meld_key, range(len(seen.own_melds))) if self._tray.cards else ()
        return {key for key in (STOCK, PILE, NEW, *melds) if places.is_legal(seen, self._put(seen, key))}

    def _draw_tray(self, seen: MeldPosition, marks: Marks) -> TrayContents:
        tray = self._tray
        if not tray.cards:
            return TrayContents(words.TRAY_EMPTY)
        so_far = tray.so_far(seen)
        # The refusal waits until the move is tried. These cards may be meant as a discard, or be half picked.
        said = words.SO_FAR(cards=tally(tray.cards)) if so_far.state == "refused" else words_of(so_far.explanation)
        short = so_far.points < so_far.minimum
        points = words.POINTS_OF(minimum=so_far.minimum) if short else POINTS
        more = len(self._more_alike(seen))
        buttons = []
        if more > 1 and so_far.state != "refused":
            buttons.append(marks.button(ALL, words.ADD_MORE(more=more)))
        # One card is most likely a discard, unless a hint has more to follow it.
        several = len(tray.cards) > 1 or len(self._favoured) > 1
        if tray.active and tray.active.cards and (several or tray.active.on or seen.phase == "draw"):
            buttons.append(marks.button(NEXT, words.NEXT_MELD))
        return TrayContents(
            text=said,
            groups=[drawing.tray_group(index, group, marks) for index, group in enumerate(tray.groups)],
            count="" if so_far.state == "refused" and len(tray.cards) == 1 else points(points=so_far.points),
            ready=so_far.legal,
            buttons=[*buttons, marks.button(CLEAR, words.PUT_BACK)],
        )
