"""Edits and class settings, on readings written here so that no retraining moves them."""

import pytest

from workings.logic.reader import read_forms, resolver
from workings.notation.sentences import split
from workings.parser.parses import Parse, ParsedProblem, Reading
from workings.tutoring.corrections import correction
from workings.tutoring.editing_letters import quantities
from workings.tutoring.settings import rebased_sentence
from workings.tutoring.solution import Request
from workings.tutoring.solving import Solver, settled_again
from workings.tutoring.typed_equations import typed_edit

STAMPS = {
    "Ann has 3 more stamps than Tom.": "Amount(Ann stamps) = 3 * Amount(Tom stamps)",
    "Together they have 17.": "Amount(stamps) = 17",
    "How many does Tom have?": "Find(Amount(Tom stamps))",
}
PENS = {"A pen costs $3.": "Price(pen) = 3", "What do 4 pens cost?": "Amount(pens) = 4; Find(Worth(pens))"}
RUN = {
    "Three consecutive integers sum to 18.": "Consecutive(integers, 3); Sum(integers) = 3",
    "Find them.": "Find(Value(integers))",
}


def solved(story, request=None):
    sentences = split(" ".join(story))
    forms = [read_forms(each, resolver(sentences[: n + 1])) for n, each in enumerate(story.values())]
    parses = [
        Parse(s.tokens, (), (), (Reading(own, -0.01, (), (), ()),), ()) for s, own in zip(sentences, forms, strict=True)
    ]
    return Solver().solve_prose(sentences, ParsedProblem(tuple(parses)), request or Request())


def edit(story, number, typed):
    scope = solved(story).sentences[number].scope
    return typed_edit(scope, quantities(scope), typed)


@pytest.mark.parametrize(
    ("story", "number", "typed", "answers"),
    [
        (STAMPS, 0, "a = t + 3", ("7",)),
        (STAMPS, 0, "a − t = 3, t > 0", ("7",)),
        (STAMPS, 0, "a = 2(t + 1)", ("5",)),
        (STAMPS, 0, r"\frac{a}{t} = 2.4", ("5",)),
        (STAMPS, 0, "-t = 3 - sqrt(a)", ("1",)),
        (STAMPS, 2, "a - t", ("17/2",)),
        (PENS, 0, "p = 2.5", ("10",)),
        (RUN, 0, "x + (x + 1) + (x + 2) = 18", ("5", "6", "7")),
        ({"Solve 2x = 6.": "Holds({2x = 6}); Find(x)"}, 0, "2x + 1 = 9", ("4",)),
    ],
)
def test_the_solution_follows_a_typed_equation(story, number, typed, answers):
    solution = solved(story, Request().editing(edit(story, number, typed)))
    assert solution.answers == answers
    assert not solution.sure and f"your equation for sentence {number + 1}" in solution.message
    assert (solution.sentences[number].origin, solution.sentences[number].attention) == ("edit", None)


@pytest.mark.parametrize(
    ("typed", "message"),
    [("q = 3", "what q stands for"), ("a =", "missing"), ("a = sin t", "cannot use sin"), ("a ≠ t", "Compare")],
)
def test_an_equation_that_cannot_be_used_says_why(typed, message):
    assert message in edit(STAMPS, 0, typed)


def test_a_letter_of_another_case_is_not_taken_for_this_ones():
    story = {
        "A trip takes 4 hours.": "Time(trip) = 4",
        "At 10 mph more, it takes 3.": "Instead; Speed(trip) = Before(Speed(trip)) + 10; Time(trip) = 3",
        "Find the distance.": "Find(Distance(trip))",
    }
    letters = quantities(solved(story).sentences[0].scope)
    later = next(each.letter for each in letters if "case 2" in each.meaning)
    assert f"cannot use {later}" in edit(story, 0, f"{later} = 5")
    assert edit(story, 1, f"{later} = 5").typed


def test_a_correction_is_marked_and_an_edit_goes_before_it():
    scope = solved(STAMPS).sentences[0].scope
    request = Request(corrections=(correction(scope.sentences, [edit(STAMPS, 0, "a = t + 3").forms, (), ()], 0),))
    record = solved(STAMPS, request).record(attention=True)
    assert record["answers"] == ["7"]
    assert [each.get("corrected") for each in record["sentences"]] == [True, None, None]
    assert not any(record["sentences"][0]["attention"].values())
    assert solved(STAMPS, request.editing(edit(STAMPS, 0, "a = t + 5"))).answers == ("6",)


def test_an_edit_is_not_taken_for_another_sentence_in_its_place():
    other = {text.replace("3 more", "9 more"): forms.replace("3", "9") for text, forms in STAMPS.items()}
    assert solved(other, Request().editing(edit(STAMPS, 0, "a = t + 3"))).sentences[0].origin == "model"


def test_a_declined_exam_problem_says_why():
    assert "do not write proofs" in solved({"Prove that x^2 + 1 > 0.": "Prove({x^2 + 1 > 0})"}).message


def bare(text, **settings):
    request = Request(**settings)
    return Solver().solve_formulas([rebased_sentence(each, request.log_base) for each in split(text)], request)


@pytest.mark.parametrize(
    ("text", "real", "with_complex"),
    [
        ("x^2 + 4 = 0", set(), {"2*I", "-2*I"}),
        ("x^4 = 1", {"1", "-1"}, {"1", "-1", "I", "-I"}),
        ("2x = 6", {"3"}, {"3"}),
        ("|x| = 3", {"3", "-3"}, {"3", "-3"}),
        ("x^2 < 4", {"Interval.open(-2, 2)"}, {"Interval.open(-2, 2)"}),
    ],
)
def test_real_or_complex_numbers(text, real, with_complex):
    wider = bare(text, numbers="complex")
    assert (set(bare(text).answers), set(wider.answers), wider.sure) == (real, with_complex, True)
    assert len(settled_again(wider.bases[0])[1].answers) == len(with_complex)


def test_it_says_so_where_it_cannot_look_for_complex_solutions():
    solution = bare("x^2 + y^2 = 1, x + y = 5", numbers="complex")
    assert not solution.sure and "real solutions only" in solution.message


@pytest.mark.parametrize(("base", "answer"), [("10", "1000"), ("e", "exp(3)"), ("2", "8")])
def test_the_base_of_log(base, answer):
    solution = bare("log(x) = 3", log_base=base)
    assert solution.answers == (answer,)
    assert solution.steps[0].text.endswith(f"log with no base is to base {base}.")
    assert bare("log_3(x) = lg(100)", log_base=base).answers == ("9",)


def test_base_ten_is_written_out_for_a_class_with_another_base():
    solution = bare("10^x = 7", log_base="2")
    assert "log₁₀(7)" in solution.answer_text
    written = "".join(line.latex for line in solution.steps)
    assert written.count(r"\log") == written.count(r"\log_{10}") > 0
