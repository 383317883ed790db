"""Go Fish, Whist, War and Old Maid, written with only what the manual says."""

import kingswidget as kw


class Fish(kw.CardGame):
    def deal(self):
        for seat, hand in enumerate(self.hands):
            hand += [self.stock.pop() for _ in range(7)]
            self.piles[f"books of seat {seat}"] = []

    def moves(self):
        others = [seat for seat in range(self.players) if seat != self.turn]
        if not self.hand or not any(self.hands[seat] for seat in others):
            return ["draw"]
        return [f"ask seat {seat} for {card[:-1]}" for seat in others for card in self.hand]

    def why_not(self, move):
        if move != "draw" and not self.hands[seat := int(move.split()[2])]:
            return f"seat {seat} has no cards."
        return None

    def play(self, move):
        got = []
        if move != "draw":
            other = self.hands[int(move.split()[2])]
            got = [card for card in other if card[:-1] == move.split()[4]]
            other[:] = [card for card in other if card not in got]
        self.hand += got or [self.stock.pop() for _ in self.stock[-1:]]
        for rank in range(1, 14):
            if len(book := [card for card in self.hand if card.rank == rank]) == 4:
                self.hand = [card for card in self.hand if card not in book]
                self.piles[f"books of seat {self.turn}"] += book
        if got:
            return None
        self.end_turn()
        return "Go fish!"

    def score(self):
        books = [len(pile) // 4 for pile in self.piles.values()]
        return books if sum(books) == 13 else None


class Whist(kw.CardGame):
    players = 4
    public = ("tricks",)
    face_down = ("won",)

    def deal(self):
        for hand in self.hands:
            hand += [self.stock.pop() for _ in range(52 // self.players)]
        self.piles["trick"], self.piles["won"], self.tricks = [], [], [0] * self.players

    def moves(self):
        return [f"play {card}" for card in self.hand]

    def why_not(self, move):
        led = [card.suit for card in self.piles["trick"][:1]]
        if move[-1] not in led and any(card.suit in led for card in self.hand):
            return "Follow suit."
        return None

    def play(self, move):
        card, trick = kw.Card(move.split()[1]), self.piles["trick"]
        self.hand.remove(card)
        trick.append(card)
        self.end_turn()
        if len(trick) < self.players:
            return None
        best = max((card for card in trick if card.suit == trick[0].suit), key=lambda card: card.rank)
        self.turn = (self.turn + trick.index(best)) % self.players
        self.tricks[self.turn] += 1
        self.gather(trick)
        return f"seat {self.turn} wins the trick with the {best.name}"

    def gather(self, trick):
        self.piles["won"] += trick
        trick.clear()

    def score(self):
        return None if any(self.hands) else self.tricks


class War(kw.CardGame):
    face_down = ("deck", "winnings")

    def deal(self):
        for seat in range(self.players):
            self.piles[f"deck of seat {seat}"] = [self.stock.pop() for _ in range(52 // self.players)]
            self.piles[f"winnings of seat {seat}"] = []

    def moves(self):
        return ["flip"]

    def play(self, move):
        self.piles["battle"] = cards = [self.piles[f"deck of seat {seat}"].pop() for seat in range(self.players)]
        best = max(cards, key=lambda card: card.rank)
        self.piles[f"winnings of seat {cards.index(best)}"] += self.piles.pop("battle")
        return f"{cards[0].name} against {cards[1].name}"

    def score(self):
        won = [len(self.piles[f"winnings of seat {seat}"]) for seat in range(self.players)]
        return None if self.piles["deck of seat 0"] else won


class Pick(kw.CardGame):
    """Old Maid's blind pick, until a hand is empty."""

    players = 3

    def deal(self):
        for hand in self.hands:
            hand += [self.stock.pop() for _ in range(3)]

    def moves(self):
        other = (self.turn + 1) % self.players
        return [f"take card {place + 1} from seat {other}" for place in range(len(self.hands[other]))]

    def play(self, move):
        words = move.split()
        self.hand.append(self.shuffle(self.hands[int(words[-1])]).pop(int(words[2]) - 1))

    def score(self):
        return [len(hand) for hand in self.hands] if [] in self.hands else None
