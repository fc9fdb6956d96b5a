import pytest

from workings.logic.printer import show
from workings.solver.exams.stating import Declined, stated
from workings.training.labels import label

TEXT = "Let a > 0. Take a = 1. Find a. Take a = 2. Find a. Take a < 9."
FORMS = ["Holds(F1)", "Suppose(F1)", "Find(a)", "Holds(F1)", "Find(a)", "Holds(F1)"]


def facts(forms):
    problem = stated(label("", TEXT, forms).forms)
    return [show(tuple(each.form for each in own)).replace("Holds", "") for _, own in problem.givens]


def test_a_condition_for_one_question_holds_only_there():
    assert facts(FORMS) == ["({a > 0}); ({a = 1})", "({a > 0}); ({a = 2}); ({a < 9})"]


def test_what_comes_before_the_first_question_holds_throughout():
    assert all("a = 1" in each for each in facts([FORMS[0], "Holds(F1)", *FORMS[2:]]))


@pytest.mark.parametrize(
    ("form", "reason"), [("Prove(F1)", "proof"), ("Find(Proof)", "proof"), ("SeeFigure", "figure")]
)
def test_proofs_and_figures_are_told_apart(form, reason):
    with pytest.raises(Declined, match=reason):
        facts([*FORMS[:-1], form])
