from kingswidget.games.melds import checks, listing, shapes
from kingswidget.games.melds.bots import normal, odds
from kingswidget.games.melds.bots.normal import *
from kingswidget.games.melds.moves import *
from kingswidget.games.melds.ranks import *
from kingswidget.games.melds.reasons import advise

P = {
    "lead": 0,
    "new": 3,
    "keep": 2,
    "bait": 99,
    "risk": 1.0,
    "threat": 3,
    "end": 1,
    "wildfin": 1,
    "take": 1,
    "wildcost": 2,
    "freeze": 99,
    "pairv": 2,
    "openw": 9,
    "save": 4,
    "hold": 0,
    "pairs": 0,
    "first": 3,
    "prize": 10,
    "foot": 3,
    "htake": 99,
    "tab": 0,
    "dirty": 2,
    "ask": 0,
    "hurry": 0,
    "pool": 0,
    "ta": 1,
    "tb": 0.5,
    "tc": 0,
    "th": -1,
    "tt": 1,
    "t0": 1,
    "t0h": 0,
    "feed": 0,
    "ok": 0,
    "hv": 0,
    "b3": -100,
    "pairo": 0,
    "un": 0.1,
    "shed": 0,
    "opp": 0,
    "infer": 1,
    "k2": 2,
    "near": 0,
    "slow": 0,
}


def advice(position, _):
    if position.phase == "answer":
        return advise(position, *normal.answer(position))
    if position.phase == "draw":
        return advise(position, *normal.draw_or_take(position, _worth_taking))
    return advise(position, *_play(position))


def _worth_taking(position, take):
    laws = position.laws
    if laws.pure_ranks:
        prizes = sum(c in WILDS or c.rank in laws.pure_ranks for c in position.discard) - shape_of(take.cards)[1]
        if prizes > 0:
            return True
        if position.knees[position.turn] and not shapes.has_canasta(laws, position.own_melds):
            return len(position.discard) >= P["htake"]
        return False
    if not position.own_melds:
        return True
    table = shapes.open_melds(laws, position.own_melds)
    position.discard[-1].rank
    owed = still_owed(position)
    hurry = not owed and not laws.play_on
    stacks = by_rank(position.hand + position.discard)
    worth = -P["wildcost"] * shape_of(take.cards)[1]
    for c in position.discard:
        n = len(stacks[c.rank])
        m = len(table.get(c.rank, ()))
        if c in WILDS:
            worth += 3
        elif is_useless(position, c):
            worth += P["th"] if hurry else 0
        elif m or n >= 3:
            worth += P["ta"] + P["tt"] * (m < 7 and m + n >= 5)
        elif n == 2:
            worth += P["tb"]
        else:
            worth += P["th"] if hurry else P["tc"]
    return worth >= (P["t0h"] if hurry else P["t0"]) * laws.cards_drawn


def _closing(position):
    laws = position.laws
    if is_late(position, P["end"]):
        return True
    if laws.play_on:
        return False
    sides = len(position.melds)
    return any(
        seat % sides != position.side
        and len(hand) <= P["threat"]
        and not position.feet[seat]
        and not shapes.owed(laws, position.melds[seat % sides])
        for seat, hand in enumerate(position.hands)
    )


def _leaves(position, way):
    laws = position.laws
    if position.answer == "yes" or len(position.hand) < 2 or is_late(position, 1):
        return True
    if laws.play_on:
        return False
    after = position if way.verb == "discard" else odds.after_laying(position, way)
    return odds.lead(after, position.side) + 100 > P["lead"]


def _play(position):
    way, closing = checks.way_out(position), _closing(position)
    if way and _leaves(position, way):
        if (
            P["ask"]
            and position.feet[position.partner]
            and not is_late(position, turns=4)
            and not checks.check_ask(position)
        ):
            return ASK, "ask"
        return go_out(way)
    last = is_late(position, 1)
    if not position.own_melds:
        meld = opening(position)
        if meld and P["ok"]:
            st = by_rank(position.hand)
            meld = (
                min(
                    cheap_openings(position, False),
                    key=lambda m: (
                        -sum(shape_of(g.cards)[1] * len(st.get(g.rank, ())) for g in m.groups),
                        len(m.cards),
                    ),
                ),
                "open",
            )
        if meld and (closing or shape_of(meld[0].cards)[1] <= P["openw"]):
            return meld
    else:
        keep = 0 if last or position.feet[position.turn] else P["k2"]
        if meld := first_legal(position, wishes(position, True) if closing else _wishes(position), keep):
            return meld
    if checks.check_discard(position):
        return listing.legal_moves(position)[0], "add-more"
    return _discard(position)


def _wishes(position):
    laws, (wilds, naturals) = position.laws, sift(position.hand, WILDS)
    stacks, table = by_rank(naturals), shapes.open_melds(laws, position.own_melds)
    owed = still_owed(position)
    knee, foot = position.knees[position.turn], position.feet[position.turn]
    for rank in sorted(stacks, key=lambda r: (r not in laws.pure_ranks, room_in(position, table, r) - len(stacks[r]))):
        cards, room = stacks[rank], room_in(position, table, rank)
        if not (len(cards) >= room > 0 or rank in laws.pure_ranks or foot):
            if rank not in table and (len(cards) < P["new"] or len(position.hand) - len(cards) < P["keep"]):
                continue
            if (
                rank in table
                and len(cards) >= 2
                and checks.pair_demanded(position, position.side)
                and len(position.discard) >= P["bait"]
            ):
                cards = cards[2:]
            if rank in table and room <= 0 and P["hold"]:
                continue
        yield from as_many_as_fit(position, cards, rank, room)
    if not wilds:
        return
    rooms = {r: room_in(position, table, r) for r in table if r != WILD}
    unfinished = sorted((r for r in rooms if rooms[r] > 0), key=rooms.get)
    pairs = [Group(cards + wilds[:1]) for cards in stacks.values() if len(cards) == 2]
    if laws.wild_melds:
        if knee and not shapes.has_canasta(laws, position.own_melds):
            for r in unfinished:
                if rooms[r] <= min(len(wilds), P["first"]):
                    yield Group(wilds[: rooms[r]], r), "complete"
        if set(owed) == {"dirty"} and odds.lead(position, position.side) > P["lead"] - 500:
            for r in unfinished:
                if rooms[r] <= min(len(wilds), P["dirty"]):
                    yield Group(wilds[: rooms[r]], r), "complete"
        if foot and not knee and len(naturals) <= P["foot"]:
            yield from ((p, "foot") for p in pairs)
        if not owed and P["hurry"] and odds.lead(position, position.side) > P["hurry"]:
            if len(wilds) >= room_in(position, table, WILD):
                yield from as_many_as_fit(position, wilds, WILD, room_in(position, table, WILD))
            yield from ((p, "pair") for p in pairs)
            return
        if "wild" in owed or not is_late(position, P["save"]):
            yield from as_many_as_fit(position, wilds, WILD, room_in(position, table, WILD))
            if foot and len(naturals) <= 1:
                yield from ((Group(wilds[:1], r), "shed") for r in unfinished)
        else:
            yield from wild_wishes(position, wilds, stacks, table, False)
        return
    hidden = odds.unseen(position)
    for r in unfinished:
        dirty = shape_of(table[r])[1] or hidden[r] < rooms[r] + P["tab"]
        if rooms[r] <= len(wilds) and (
            (
                owed
                and rooms[r] <= P["first"]
                and (
                    not P["slow"]
                    or shape_of(table[r])[1]
                    or len(position.hand) - rooms[r] <= P["slow"]
                    or not shapes.owed(laws, position.melds[(position.side + 1) % len(position.melds)])
                )
            )
            or (dirty and rooms[r] <= P["wildfin"])
        ):
            yield Group(wilds[: rooms[r]], r), "complete"
    if owed and unfinished and rooms[unfinished[0]] - len(wilds) <= P["pool"]:
        yield Group(wilds[:1], unfinished[0]), "shed"
    if P["pairo"] and owed and not unfinished:
        yield from ((p, "pair") for p in pairs)
    if P["shed"] and not owed and len(wilds) >= 1 and not pairs and unfinished:
        yield Group(wilds[:1], unfinished[0]), "shed"
    if P["pairs"] and not owed and not (unfinished and rooms[unfinished[0]] - len(wilds) <= P["near"]):
        yield from ((p, "pair") for p in pairs)


def _discard(position):
    laws, stacks, hidden = position.laws, by_rank(position.hand), odds.unseen(position)
    table = shapes.open_melds(laws, position.own_melds)
    theirs = shapes.open_melds(laws, position.melds[(position.side + 1) % len(position.melds)])

    def loss(card):
        if is_useless(position, card):
            return P["b3"]
        if card in WILDS:
            return P["freeze"] + laws.values[card.rank] / 100
        n = len(stacks[card.rank])
        return (
            P["pairv"] * n
            + P["prize"] * (card.rank in laws.pure_ranks)
            + P["risk"]
            * (P["infer"] if card.rank not in theirs and any(c.rank == card.rank for c in position.discard) else 1)
            * odds.chance_of_take(position, card, hidden)
            * (len(position.discard) + 2 + P["feed"] * (4 <= len(theirs.get(card.rank, ())) < 7))
            + hidden[card.rank] * P["un"]
            - P["hv"] * laws.values[card.rank]
            + P["opp"] * (card.rank in theirs)
            + 2 * (card.rank in table and room_in(position, table, card.rank) > 0)
        )

    card = min((cards[0] for cards in stacks.values()), key=loss)
    return DISCARDS[card], "spare"
