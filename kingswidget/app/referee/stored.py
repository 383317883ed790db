"""What the referee stores. These are stored formats: add fields with defaults, and rename none."""

from dataclasses import dataclass, field


@dataclass
class RefereeDraft:
    # Each of these three holds answers by the slot's id.
    cards: dict[str, str] = field(default_factory=dict)
    facts: dict[str, bool] = field(default_factory=dict)
    numbers: dict[str, str] = field(default_factory=dict)
    judged: bool = False


@dataclass
class WhoAsks:
    """What holds from one of the referee's questions to the next: how many play, and which of a pad's sides asks."""

    players: int | None = None
    side: int = 0
