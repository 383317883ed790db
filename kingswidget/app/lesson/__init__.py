"""One lesson of any kind, and the progress that it earns. A course, a coach and the maker all show these."""

from kingswidget.app.lesson.learner import PROGRESS, RESULTS, Learner, learner_in
from kingswidget.app.shell.feature import Feature
from kingswidget.engine.on_demand import on_first_use

__all__ = [
    "FEATURE",
    "PROGRESS",
    "RESULTS",
    "Asking",
    "Learner",
    "Setting",
    "Tries",
    "begin",
    "learner_in",
    "question_screen",
]

with on_first_use(globals()):
    from kingswidget.app.lesson.beginning import begin
    from kingswidget.app.lesson.number import question_screen
    from kingswidget.app.lesson.question import Asking
    from kingswidget.app.lesson.setting import Setting
    from kingswidget.app.lesson.stored import Tries


FEATURE = Feature(stored=[PROGRESS, RESULTS])
