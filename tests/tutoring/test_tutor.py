"""The whole path, with the shipped model."""

import threading
from contextlib import closing

import pytest
import sympy as sp

import workings
from workings.tutoring.tutor import MOST_CHARACTERS, Tutor
from workings.tutoring.worker import WorkerError

ENDLESS = "x^7 y + y^6 z + z^5 = 11, y^7 z + z^6 x + x^5 = 13, z^7 x + x^6 y + y^5 = 17"


@pytest.fixture(scope="module")
def tutor():
    with closing(Tutor("cpu")) as tutor:
        yield tutor


def test_two_numbers_whose_sum_and_product_are_both_11(tutor):
    solution = tutor.solve("Find two numbers whose sum and product are both 11")
    assert {sp.expand(each) for each in solution.answers} == {(11 + sign * sp.sqrt(77)) / 2 for sign in (1, -1)}
    assert "(11 ± √77)/2" in solution.answer_text


def test_it_draws_attention_to_the_earlier_sentence(tutor):
    solution = tutor.solve(
        "A rectangular patio is 5 feet longer than it is wide. It has an area of 84 square feet. How wide is it?"
    )
    assert solution.answers == ("7",)
    second = solution.sentences[1]
    assert second.printed_forms == ["Equals(Area(patio), 84)"]
    weights = second.attention.context_weights[second.attention.output.index("patio")]
    assert weights[second.attention.context.index("patio")] > 0.5
    assert sum(weights) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Solve 5x - 8 = 2x + 13", {"7"}),
        ("Factor x^2 + 7x + 12.", {"(x + 3)*(x + 4)"}),
        (r"Simplify: $\frac{2}{3} + \frac{1}{4}$", {"11/12"}),
        ("Solve 2x + y = 7 and x - y = 2", {"(3, 1)"}),
        ("Solve P = 2a + b for b", {"P - 2*a"}),
        ("x^2 = 169", {"-13", "13"}),
        ("Quentin had 31 walnuts. He ate 12 of them. How many walnuts does he have left?", {"19"}),
    ],
)
def test_answers(tutor, text, answers):
    solution = tutor.solve(text)
    assert (solution.status, set(solution.answers)) == ("solved", answers)
    assert solution.steps


@pytest.mark.parametrize(
    "text",
    [
        "Convert the point (3, 4) to polar coordinates.",
        "Nora is 3 years older than Ivan. How old is Nora?",
        "The weather was lovely and we went for a walk.",
        "Anna hat drei Äpfel und kauft noch fünf dazu. Wie viele hat sie jetzt?",
        "Solve 1/2x + 3 = 7",
        "Twice a number is not 10. Find the number.",
        "2e + 3 = 7",
        "x^2 + y^2 = 0",
        "Solve 2(x + 3 = 7",
    ],
)
def test_what_it_cannot_do_or_had_to_guess_is_never_sure(tutor, text):
    solution = tutor.solve(text)
    assert not solution.sure
    assert solution.message


@pytest.mark.parametrize(("text", "place"), [("Solve 2x + 3) = 7", ")"), ("9^9^9^9", "9^9"), ("3 4", "3")])
def test_unreadable_input_is_pointed_at(tutor, text, place):
    solution = tutor.solve(text)
    assert solution.status == "invalid"
    assert place in text[slice(*solution.place)]


@pytest.mark.parametrize("text", ["", " ?! ", "word " * MOST_CHARACTERS, "It is 1. " * 50])
def test_nothing_and_too_much_are_refused(tutor, text):
    assert tutor.solve(text).status == "invalid"


def test_an_equation_without_a_solution(tutor):
    solution = tutor.solve("Solve 2(x + 4) = 2x + 5")
    assert (solution.status, solution.answers, solution.sure) == ("no_solution", (), True)


def test_stopping_ends_the_work_and_the_next_problem_solves(tutor):
    threading.Timer(0.5, tutor.stop).start()
    assert tutor.solve(ENDLESS).message == "Stopped."
    assert tutor.solve("2x = 8").answers == ("4",)


def test_the_time_limit_is_named():
    with closing(Tutor(time_limit=0.5)) as hasty:
        assert "0.5 seconds" in hasty.solve(ENDLESS).message


def test_killed_workers_are_replaced(tutor):
    tutor.start()
    for worker in (tutor._reader, tutor._solver):
        worker._process.kill()
        worker._process.wait()
    assert tutor.solve("Solve 2x = 8").answers == ("4",)


def test_without_its_model_it_says_so_and_still_solves_bare_formulas(tmp_path):
    with closing(Tutor(model=tmp_path)) as bare:
        with pytest.raises(WorkerError, match="missing or damaged"):
            bare.start()
        assert bare.solve("2x = 8").answers == ("4",)


def test_the_python_interface_returns_the_record():
    record = workings.solve("Solve 3x = 12", attention=True)
    assert (record["status"], record["answers"], record["sure"]) == ("solved", ["4"], True)
    attention = record["sentences"][0]["attention"]
    assert len(attention["source_weights"]) == len(attention["output"]) == len(attention["copy"]) > 0


def test_each_part_gets_its_answer(tutor):
    solution = tutor.solve("Solve: (a) 2x = 14 (b) y + 3 = 8")
    assert solution.answers == ("7", "5")
    assert solution.answer_text == "(a) x = 7. (b) y = 5."


@pytest.mark.parametrize(("third", "sure"), [("6", True), ("7", False)])
def test_the_answer_must_be_among_the_options(tutor, third, sure):
    solution = tutor.solve(f"Solve 2x = 12\n(A) 2  (B) 4  (C) {third}  (D) 24")
    assert (solution.answers, solution.sure, "option C" in solution.answer_text) == (("6",), sure, sure)


def test_the_other_reading_of_a_formula_is_offered(tutor):
    (offer,) = (each for each in tutor.solve("Solve 1/2x + 3 = 7").offers if each.kind == "notation")
    assert tutor.solve(offer.text).answers == ("1/8",)


def test_every_method_on_offer_has_its_own_steps_and_the_same_answer(tutor):
    text = "x^2 - 6x + 5 = 0"
    solutions = [tutor.solve(text, each.request) for each in tutor.solve(text).offers if each.kind == "method"]
    assert len({each.steps for each in solutions}) == len(solutions) >= 3
    assert {frozenset(each.answers) for each in solutions} == {frozenset({"1", "5"})}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Tom has 5 apples. How many oranges does Sue have?", "lacks a fact"), ("Who wrote this poem?", "math problem")],
)
def test_what_cannot_be_answered_is_told_so(tutor, text, cause):
    solution = tutor.solve(text)
    assert solution.status == "unsolved"
    assert cause in solution.message


def test_a_chinese_problem_is_read_clause_by_clause(tutor):
    solution = tutor.solve("果园里有桃树48棵，梨树比桃树多(1/4)，梨树有多少棵？")
    assert solution.answers == ("60",)
    assert [bool(each.forms) for each in solution.sentences] == [True] * 3
