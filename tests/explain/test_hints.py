import re
from functools import cache

import pytest

from workings.explain.hints import ladder
from workings.explain.lines import CONCLUSION, FACT, GIVEN, LETTER, QUESTION, Line
from workings.explain.nudges import NUDGES, nudge
from workings.explain.wording import SENTENCES
from workings.notation.layout import parts
from workings.solver.derivation import Move
from workings.tutoring.solution import Request
from workings.tutoring.solving import Solver

# A problem, and what would give its answer away
SECRETS = [
    ("5x + 4 = 189", r"37"),
    ("3(x - 4) = x + 46", r"29"),
    ("x^2 - 30x + 221 = 0", r"= 13|= 17"),
    ("x + y = 60, x - y = 14", r"37|23"),
    ("-2x + 1 < 95", r"47"),
    ("sqrt(x + 110) = x", r"= 11\b"),
    ("19 + 24", r"43"),
    ("2/3 + 5/6 - 1/4", r"5/4"),
    ("34/51", r"2/3"),
    ("4(x + 2) + 13x", r"17x"),
    ("x + 1 = x + 2", r"never|no solution"),
]


@cache
def steps_of(text):
    return Solver().solve_formulas(parts(text)[0].sentences, Request()).steps


def told(rung):
    def words(lines):
        return [part for line in lines for part in (line.text, line.written, *words(line.substeps))]

    return " | ".join([*words(rung.lines), rung.nudge, rung.move])


def test_each_step_has_a_nudge_then_its_move_and_then_itself():
    rungs = ladder(steps_of("2x + 3 = 17"))
    assert [(len(rung.lines), bool(rung.nudge), rung.move) for rung in rungs] == [
        (1, False, ""),
        (1, True, ""),
        (1, True, "Subtract 3 from both sides."),
        (2, False, ""),
        (2, True, ""),
        (2, True, "Divide both sides by 2."),
        (4, False, ""),
    ]
    assert rungs[1].nudge != rungs[4].nudge


@pytest.mark.parametrize(("text", "secret"), SECRETS)
def test_the_ladder_only_climbs_and_no_hint_is_the_first_to_give_the_answer(text, secret):
    steps = steps_of(text)
    rungs = ladder(steps)
    assert len(set(rungs)) == len(rungs)
    assert all(rung.lines == steps[: len(rung.lines)] for rung in rungs)
    assert (rungs[-1].lines, rungs[-1].nudge) == (steps, "")
    first = next(rung for rung in rungs if re.search(secret, told(rung)))
    assert first is not rungs[0] and not first.nudge


@pytest.mark.parametrize(("text", "secret"), SECRETS)
def test_a_withheld_answer_is_on_no_rung(text, secret):
    rungs = ladder(steps_of(text), withholds_answer=True)
    assert rungs[-1].nudge
    assert not re.search(secret, " ".join(map(told, rungs)))


@pytest.mark.parametrize(("text", "move"), [("8 - 4", "Subtract: 8 − 4 = ?"), ("6/8", "Reduce the fraction: 6/8 = ?")])
def test_arithmetic_is_asked_rather_than_told(text, move):
    assert ladder(steps_of(text))[2].move == move


def test_each_part_has_its_hints_when_answers_are_withheld():
    rungs = ladder((*steps_of("2x = 74"), *steps_of("x + 1 = 30")), withholds_answer=True)
    assert [rung.move for rung in rungs if rung.move] == ["Divide both sides by 2.", "Subtract 1 from both sides."]
    assert [line.written for line in rungs[-1].lines] == ["2x = 74", "x + 1 = 30"]


def test_letters_come_together_and_a_fact_is_begun_for_the_student():
    steps = (
        Line("Let a be one.", kind=LETTER),
        Line("Let t be the other.", kind=LETTER),
        Line("Sentence 1 gives:", "a = t + 3", written="a = t + 3", kind=FACT),
        Line("Done.", kind=CONCLUSION),
    )
    assert [(len(rung.lines), rung.move) for rung in ladder(steps)] == [
        (0, ""),
        (0, ""),
        (2, ""),
        (2, ""),
        (2, "Sentence 1 gives: a = ?"),
        (4, ""),
    ]


@pytest.mark.parametrize("opening", [(), (Line("Start.", "x = 4", kind=GIVEN),)])
def test_a_conclusion_with_no_work_before_it_is_still_held_back(opening):
    steps = (*opening, Line("x = 4.", kind=CONCLUSION))
    assert [rung.lines for rung in ladder(steps)] == [opening, opening, steps]
    assert ladder(steps, withholds_answer=True)[-1].lines == opening


def test_nudges_name_real_rules_and_cover_plain_algebra():
    rules = {str(rule) for rule in SENTENCES}
    assert set(NUDGES) - rules - {rule.partition(".")[0] for rule in rules} == {LETTER, FACT, QUESTION}
    general = {move for move in Move if nudge(str(move)) == nudge("")}
    assert general == {Move.COMPUTED, Move.ALREADY_SIMPLE, Move.DIVISION_BY_ZERO}
