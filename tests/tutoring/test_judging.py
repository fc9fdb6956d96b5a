"""The choice among readings, with the readings and their probabilities set by the test."""

import math

import pytest

from workings.logic.reader import read_forms, resolver
from workings.notation.sentences import split
from workings.parser.parses import Parse, ParsedProblem, Reading
from workings.tutoring.solution import Request
from workings.tutoring.solving import Solver

TEXT = "Ann is 3 years older than Tom. Tom is 9. How old is Ann?"
RIGHT = "Age(Ann) = Age(Tom) + 3"


def solved(first, question="Find(Age(Ann))", opinion=None, picked=()):
    sentences = split(TEXT)
    parses = []
    for n, offered in enumerate([first, {"Age(Tom) = 9": 1}, {question: 1}], start=1):
        read = {read_forms(text, resolver(sentences[:n])): odds for text, odds in offered.items()}
        parses.append(Parse((), (), (), tuple(Reading(f, math.log(odds), (), (), ()) for f, odds in read.items()), ()))
    opinions = (Reading(read_forms(opinion, resolver(sentences)), math.log(0.99), (), (), ()),) if opinion else ()
    return Solver().solve_prose(sentences, ParsedProblem(tuple(parses), opinions), Request(readings=picked))


@pytest.mark.parametrize(
    ("first", "answer", "sure"),
    [
        ({RIGHT: 0.9999}, "12", True),
        ({RIGHT: 0.5, "Age(Tom) = Age(Ann) - 3": 0.4999}, "12", True),  # two readings, one answer
        ({RIGHT: 0.6, "Age(Ann) = Age(Tom) - 3": 0.4}, "12", False),
        ({"Age(Ann) = 3 - Age(Tom)": 0.7, RIGHT: 0.3}, "12", False),  # the likelier gives a negative age
        ({"Age(Ann) = Age(Tom)": 0.7, RIGHT: 0.3}, "12", False),  # the likelier drops a number
        ({"Age(Ann) = Age(Tom)": 0.9999}, "9", False),
    ],
)
def test_the_likeliest_sound_reading_is_taken(first, answer, sure):
    solution = solved(first)
    assert (solution.answers, solution.sure) == ((answer,), sure)


def test_an_unused_number_is_pointed_at():
    assert TEXT[slice(*solved({"Age(Ann) = Age(Tom)": 1}).place)] == "3"


def test_a_story_that_contradicts_itself_is_unsolved_and_still_shows_its_reading():
    solution = solved({"Age(Tom) = 3": 1})
    assert (solution.status, len(solution.sentences)) == ("unsolved", 3)
    assert "contradict" in solution.message


def test_a_question_with_no_predicate_is_declined():
    assert "this kind of problem" in solved({RIGHT: 1}, "Find(Other)").message


TORN = {"Age(Ann) = Age(Tom) - 3": 0.6, RIGHT: 0.4}


def test_the_second_opinion_tips_a_close_choice_but_gives_no_answer_of_its_own():
    assert solved(TORN).answers == ("6",)
    assert solved(TORN, opinion="Find(9 + 3)").answers == ("12",)
    assert solved(TORN, opinion="Find(9 * 3)").answers == ("6",)


def test_a_second_opinion_that_differs_lowers_the_confidence():
    agreed, differed = (solved({RIGHT: 0.95}, opinion=each).confidence for each in ("Find(9 + 3)", "Find(9 * 3)"))
    assert agreed > differed


def test_the_other_reading_is_offered_and_can_be_taken():
    (offer,) = (each for each in solved(TORN).offers if each.kind == "reading")
    assert TEXT[slice(*offer.place)] == "Ann is 3 years older than Tom."
    assert solved(TORN, picked=offer.request.readings).answers == ("12",)
