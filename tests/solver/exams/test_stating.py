import pytest

from workings.logic.printer import show
from workings.solver.exams.stating import Declined, stated
from workings.solver.settling import settle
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


@pytest.mark.parametrize("question", ["Prove(F1)", "Find(Proof)"])
def test_a_proof_is_declined(question):
    with pytest.raises(Declined, match="proof"):
        facts([*FORMS[:-1], question])


def test_a_figure_is_missed_only_if_the_words_leave_the_question_open():
    def solved(asked):
        return settle(
            label("", "In the figure, 2a = 6. Find a and b.", ["SeeFigure; Holds(F1)", f"Find({asked})"]).forms
        )

    assert [each.value for each in solved("a")[1].answers] == [3]
    with pytest.raises(Declined, match="figure"):
        solved("b")
