"""The referee and the rule book, each standing alone."""

from kingswidget.app import referee, rulebook
from kingswidget.app.features import FEATURES
from kingswidget.app.shell.session import Session
from kingswidget.engine.rules import RuleSet


def referee_session(rules: RuleSet) -> Session:
    return Session(FEATURES.only(referee.FEATURE), rules, "ask", keeps=False)


def rulebook_session(rules: RuleSet) -> Session:
    return Session(FEATURES.only(rulebook.FEATURE), rules, "rules", keeps=False)
