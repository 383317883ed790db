"""tsc holds the JavaScript to the generated .d.ts files, and this holds those to Python's scenes."""

from tests.scene_types import files


def test_the_scenes_types_are_current():
    for path, text in files().items():
        assert path.read_text(encoding="utf-8") == text, "Run: python -m tests.scene_types"
