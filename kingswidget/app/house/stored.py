"""What the house-rules form stores. These are stored formats: add fields with defaults, and rename none."""

from dataclasses import dataclass, field

from kingswidget.engine.rules import RuleSet


@dataclass
class HouseDraft:
    # The rules that the answers change. None means the browser's own house rules.
    base: RuleSet | None = None
    # The answers as typed, the newest last. Some are valid only together, so they are judged as a whole.
    answers: dict[str, str] = field(default_factory=dict)
    # The number that each field had before a switch beside it took its place, for when the switch is turned off.
    numbers: dict[str, str] = field(default_factory=dict)
    # The places of the form's headings whose questions are on show.
    unfolded: list[int] = field(default_factory=list)
