"""tsc holds the JavaScript to web/scene.d.ts, and this holds that file to Python's scenes."""

from tests.scene_types import FILE, declarations


def test_the_scenes_types_are_current():
    assert FILE.read_text(encoding="utf-8") == declarations(), "Run: python -m tests.scene_types"
