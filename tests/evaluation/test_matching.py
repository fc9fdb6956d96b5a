import pytest

from workings.evaluation.matching import is_right, matches
from workings.evaluation.records import read_value
from workings.logic.terms import FormError
from workings.training.labels import label
from workings.training.verifying import verify


@pytest.mark.parametrize(
    ("published", "right", "wrong"),
    [
        ("0.25", "1/4", "0.251"),
        ("3.33", "10/3", "3.34"),
        ("0", "0.0", "0.001"),
        ("3*10**-15", "3e-15", "4e-15"),
        ("20%", "20", "2"),
        ("20%", "1/5", "1/50"),
        ("1((1)/(4))", "5/4", "1/4"),
        ("2 + 3*I", "I*(3 - 2*I)", "2 - 3*I"),
        ("oo", "oo", "-oo"),
        ("(x + 1)**2", "x**2 + 2*x + 1", "x**2 + 1"),
        ("x + 1", "Eq(y, 1 + x)", "y + 1"),
        ("2*Abs(x)", "sqrt(4*x**2)", "2*x"),
        ("Symbol('E') + 1", "1 + Symbol('E')", "E + 1"),
        ("(1, 0.5)", "(1, 1/2)", "(1/2, 1)"),
        ("(1, 2)", "(1.0, 2)", "(1, 2, 3)"),
        ("Eq(y, 2*x - 1)", "Eq(4*x - 2*y, 2)", "Eq(y, 2*x + 1)"),
        ("Interval.Ropen(-9, 0.5)", "Interval.Ropen(-9, 1/2)", "Interval(-9, 1/2)"),
        ("Interval(-oo, oo)", "Reals", "{0}"),
        ("Matrix([[1, 2], [3, 4]])", "Matrix([[1, 2], [3, 4.0]])", "Matrix([[1, 2, 3, 4]])"),
    ],
)
def test_values_match_by_kind(published, right, wrong):
    assert matches(right, published, {"text": ""})
    assert not matches(wrong, published, {"text": ""})


def test_a_textbook_that_asks_for_rounding_wants_it_done():
    row = {"text": "Round to the nearest hundredth.", "task": "other"}
    assert matches("3.33", "3.33", row)
    assert not matches("10/3", "3.33", row)


def test_antiderivatives_may_differ_by_a_constant():
    assert matches("(x + 1)**2/2 + C", "x**2/2 + x", {"task": "integral"})
    assert not matches("x**2 + C", "x**2/2", {"task": "integral"})


@pytest.mark.parametrize(
    ("status", "answers", "values", "row", "verdict"),
    [
        ("solved", ["2", "1"], [], {"answers": ["1", "2"]}, True),
        ("solved", ["1"], ["1", "2"], {"answers": ["1", "2"]}, False),
        ("solved", ["1", "1"], [], {"answers": ["1", "2"]}, False),
        ("solved", ["1", "2"], [], {"answers": ["1"]}, False),
        ("solved", ["1"], ["1", "2"], {"answers": ["1", "2"], "lists_unknowns": True}, True),
        ("solved", ["1"], ["1", "3"], {"answers": ["1", "2"], "lists_unknowns": True}, False),
        ("unsolved", ["1"], [], {"answers": ["1"]}, False),
        ("no_solution", [], [], {"answers": []}, True),
        ("no_solution", [], [], {"answers": ["1"]}, False),
        ("no_solution", [], [], {"answers": ["I", "-I"], "task": "solve"}, True),
        ("no_solution", [], [], {"answers": ["I", "-I"], "task": "solve", "text": "Find the complex roots."}, False),
    ],
)
def test_every_published_answer_is_needed_and_no_other(status, answers, values, row, verdict):
    assert is_right(status, answers, values, {"text": ""} | row) is verdict


@pytest.mark.parametrize("text", ["print(1)", "x.real", "'1 + 1'", "sqrt('4')", "1 +"])
def test_only_mathematics_is_read(text):
    with pytest.raises(ValueError, match="answer"):
        read_value(text)


@pytest.mark.parametrize(
    ("text", "forms", "right", "wrong"),
    [
        ("Expand (x + 1)^2.", "Find(Expanded(F1))", ["x**2 + 2*x + 1"], ["x**2 + 1"]),
        ("Solve 2x < 6.", "Holds(F1); Find(Unknowns)", ["Interval.open(-oo, 3)"], ["Interval(-oo, 3)"]),
        ("Solve x + 1 = x.", "Holds(F1); Find(Unknowns)", [], ["0"]),
        ("Simplify sqrt(20).", "Find(Simplified(F1))", ["2√5"], ["5√2"]),
    ],
)
def test_labels_are_verified_against_symbolic_answers(text, forms, right, wrong):
    problem = label("", text, [forms])
    verify(problem, right)
    with pytest.raises(FormError):
        verify(problem, wrong)
