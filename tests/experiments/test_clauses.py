import pytest

from workings.experiments.sun.clauses import BREAK, as_one, by_clause, cut, is_match, spelled
from workings.training.exams import exam_label

PROBLEM = exam_label(
    "mine",
    "某椭圆记作$C$，直线$m$垂直于$n$，试算离心率",
    ["Ellipse(C)", "IsLine(m); IsPerpendicular(m, n)", "Find(Eccentricity(C))"],
)


@pytest.mark.parametrize(
    ("output", "is_right"),
    [
        ("IsLine( m IsPerpendicular( m n", True),
        ("IsPerpendicular( n m IsLine( m", True),
        ("IsLine( n IsPerpendicular( m n", False),
        ("IsLine( m", False),
        ("IsLine( m IsLine( n IsPerpendicular( m n", False),
        ("IsLine( m IsPerpendicular( m", False),
        ("IsLine( m IsPerpendicular( m <unknown>", False),
        ("", False),
    ],
)
def test_a_match_is_the_same_set_in_any_order(output, is_right):
    assert is_match(tuple(output.split()), PROBLEM.forms[1]) == is_right


def test_the_context_is_the_earlier_clauses():
    first, second, third = by_clause(PROBLEM, with_context=True)
    assert (first.context, third.context) == ((), first.source + second.source)
    assert not any(each.context for each in by_clause(PROBLEM, with_context=False))


def test_a_whole_problems_target_is_cut_back_into_its_clauses():
    assert cut(as_one(PROBLEM).target, 3) == list(map(spelled, PROBLEM.forms))


def test_too_few_or_too_many_breaks():
    assert cut(("a",), 2) == [("a",), ()]
    assert cut(("a", BREAK, "b", BREAK, "c"), 2) == [("a",), ("b", BREAK, "c")]
