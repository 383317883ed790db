"""How Kings in the Corner is taught."""

from kingswidget.games.kings import KINGS
from kingswidget.games.kings.teaching import advice, examples, lessons, puzzles, questions, review, solver
from kingswidget.teaching.syllabus import SYLLABUSES, Syllabus

SYLLABUSES[KINGS.name] = Syllabus(
    stages=lessons.stages,
    examples=examples.sources,
    check=questions.check,
    describe=advice.describe,
    advise=advice.advise,
    regret=advice.regret,
    key=solver.key,
    puzzle=puzzles.puzzle,
    exercise=puzzles.exercise,
    review=review.review,
)
