import pytest

from workings.evaluation.steps import StepCounts, count_steps, measure_steps
from workings.notation.reader import read
from workings.solver.derivation import Move, Step
from workings.solver.settling import settle
from workings.solver.steps.checks import CHECKS
from workings.training.labels import label

TRUE = Step(Move.DIVIDE_SIDES, read("2x = 6"), read("x = 3"))
FALSE = Step(Move.DIVIDE_SIDES, read("2x = 6"), read("x = 4"))
BARE = Step(Move.COMPUTED, read("2x = 6"), read("2x = 6"))


def around(substep):
    return Step(TRUE.move, TRUE.before, TRUE.after, substeps=(substep,))


def solved(equation):
    return settle(label("", f"Solve {equation}.", ["Holds(F1); Find(Unknowns)"]).forms)


@pytest.mark.parametrize(
    ("steps", "counts"),
    [
        ([], StepCounts()),
        ([TRUE], StepCounts(steps=1)),
        ([BARE], StepCounts(needing=1, steps=1)),
        ([around(TRUE)], StepCounts(needing=1, worked=1, steps=2)),
        ([around(BARE)], StepCounts(needing=1, steps=2)),
        ([TRUE, FALSE], StepCounts(needing=1, worked=1, steps=2, false=1)),
    ],
)
def test_counting_the_steps_of_a_solution(steps, counts):
    assert count_steps(steps) == counts


def test_problems_add_up_to_a_share():
    counts = measure_steps([solved("2x + 1 = 7"), solved("3x - 4 = x + 8")]) + count_steps([BARE, BARE])
    assert (counts.needing, counts.false, counts.failed) == (3, 0, 0)
    assert counts.share_worked == pytest.approx(200 / 3)


def test_a_failed_check_is_seen_behind_the_fallback(monkeypatch):
    monkeypatch.setitem(CHECKS, Move.DIVIDE_SIDES, lambda step: False)
    assert measure_steps([solved("2x + 1 = 7")]) == StepCounts(needing=1, steps=1, failed=1)
