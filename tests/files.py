"""Where the samples of each stored format are."""

from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"
