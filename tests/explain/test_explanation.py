from dataclasses import replace

import pytest
import ziamath

from workings.explain.explanation import explain
from workings.explain.laws import LAW_SENTENCES
from workings.explain.typesetting import in_words, typeset
from workings.explain.wording import SENTENCES, sentence
from workings.notation.reader import read
from workings.solver.answers import answer
from workings.solver.derivation import Rule
from workings.solver.problem import Domain, Fact, Law, Problem, Question, Task, Unknown
from workings.solver.routing import derive
from workings.solver.steps.plan import plan


def bare(facts, places=None):
    return Problem((), tuple(Fact(read(each)) for each in facts.split(";")), (Question(Task.UNKNOWNS),), places)


def rewritten(task, expression):
    return Problem((), (), (Question(task, read(expression)),))


def cost(expression, places=None, percent=False):
    return Problem((), (), (Question(Task.VALUE, read(expression), "the cost", percent=percent),), places)


def story(facts, asked, domain=Domain.REAL, **meanings):
    return Problem(
        tuple(Unknown(letter, meaning, domain) for letter, meaning in meanings.items()),
        tuple(Fact(read(each), number) for number, each in enumerate(facts.split(";"))),
        tuple(Question(Task.VALUE, read(letter), meanings[letter]) for letter in asked),
    )


def explained(problem):
    outcome = answer(problem)
    return explain(problem, outcome, derive(problem, outcome))


AGES = story("a = t + 3; a + t = 17", "t", a="Ann's age", t="Tom's age")
GARDEN = story("w(w + 3) = 40", "w", Domain.NOT_NEGATIVE, w="the width")
ANSWERS = [
    (AGES, ["7"], "Tom's age is 7."),
    (GARDEN, ["5"], "The width is 5."),
    (story("n^2 = 9", "n", n="the number"), ["-3", "3"], "The number is −3 or 3."),
    (story("x + y = 3", "x", x="one number", y="the other"), [], ""),
    (
        story("x + y = 11; xy = 11", "xy", x="one number", y="the other"),
        ["sqrt(77)/2 + 11/2", "11/2 - sqrt(77)/2"],
        "One number and the other are (11 ± √77)/2, or about 9.89 and 1.11.",
    ),
    (cost("27/4"), ["27/4"], "The cost is 27/4 = 6.75."),
    (cost("27 ÷ 4"), ["27/4"], "The cost is 6.75."),
    (cost("10/3"), ["10/3"], "The cost is 10/3 ≈ 3.33."),
    (cost("1/300"), ["1/300"], "The cost is 1/300 ≈ 0.0033."),
    (cost("9/20*100", percent=True), ["45"], "The cost is 45%."),
    (cost("2.5 + 0.125", places=2), ["2.63"], "The cost is about 2.63."),
    (cost("-5/2", places=0), ["-3"], "The cost is about −3."),
    (cost("1250", places=-2), ["1300"], "The cost is about 1300."),
    (cost("1/20", places=2), ["0.05"], "The cost is 0.05."),
    (bare("x^2 - 9x + 14 = 0"), ["2", "7"], "x = 2 or x = 7."),
    (bare("4x = 19"), ["19/4"], "x = 19/4."),
    (bare("0.4x = 1.9"), ["19/4"], "x = 4.75."),
    (bare("x^2 - 2x = 1"), ["1 - sqrt(2)", "1 + sqrt(2)"], "x = 1 ± √2 ≈ 2.41 or −0.41."),
    (bare("x^2 = 2", places=1), ["-1.4", "1.4"], "x ≈ −1.4 or x ≈ 1.4."),
    (bare("2y + 3x = 13; 3y - 2x = 13"), ["(1, 5)"], "x = 1 and y = 5."),
    (bare("y = x^2; y = x + 2"), ["(-1, 1)", "(2, 4)"], "x = −1 and y = 1, or x = 2 and y = 4."),
    (bare("x^5 - x = 1"), ["CRootOf(x**5 - x - 1, 0)"], "x ≈ 1.17."),
    (bare("2 < 3"), ["True"], "This is true."),
    (bare("2 + 2 = 5"), [], "This is false."),
    (rewritten(Task.SIMPLIFY, "sin(30°)"), ["1/2"], "The answer is 1/2."),
    (rewritten(Task.FACTOR, "12"), [], ""),
    (bare("x + 1 = x"), [], "There is no solution."),
    (bare("2(x + 1) = 2x + 2"), ["Reals"], "Every number is a solution."),
    (bare("-3 <= x - 1 < 3"), ["Interval.Ropen(-2, 4)"], "−2 ≤ x < 4."),
    (bare("x^2 > 4"), ["Union(Interval.open(-oo, -2), Interval.open(2, oo))"], "x < −2 or x > 2."),
    (rewritten(Task.FACTOR, "2x + 6"), ["2*(x + 3)"], "The answer is 2(x + 3)."),
    (rewritten(Task.SIMPLIFY, "1/4 + 1/6"), ["5/12"], "The answer is 5/12."),
    (rewritten(Task.SIMPLIFY, "3/(2 - 2)"), [], "This is undefined."),
]


@pytest.mark.parametrize(("problem", "answers", "text"), ANSWERS)
def test_answers(problem, answers, text):
    explanation = explained(problem)
    assert (list(explanation.answers), explanation.answer_text) == (answers, text)
    assert not text or explanation.steps[-1].text == text


def test_a_word_problem_reads_like_a_lesson():
    assert [(line.text, line.latex) for line in explained(AGES).steps] == [
        ("Let a be Ann's age.", ""),
        ("Let t be Tom's age.", ""),
        ("Sentence 1 gives:", "a = t + 3"),
        ("Sentence 2 gives:", "a + t = 17"),
        ("Substitute a = t + 3 into a + t = 17.", r"\left(t + 3\right) + t = 17"),
        ("Combine like terms.", "2t + 3 = 17"),
        ("Subtract 3 from both sides.", "2t = 14"),
        ("Divide both sides by 2.", "t = 7"),
        ("Tom's age is 7.", ""),
    ]


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (GARDEN, "Reject w = −8: the width cannot be negative."),
        (bare("-2x < 4"), "Divide both sides by −2. The number is negative, so the inequality reverses."),
        (bare("x^2 + x = 1"), "Use the quadratic formula with a = 1, b = 1 and c = −1."),
    ],
)
def test_a_step_gives_its_reason(problem, text):
    assert text in [line.text for line in explained(problem).steps]


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        ("(x^2 - 1)/(x - 1)", "Cancel the common factor x − 1, which must not be 0."),
        ("(2x + 4)/(2x + 6)", "Cancel the common factor 2."),
    ],
)
def test_cancelling_a_letter_comes_with_a_warning(expression, text):
    problem = rewritten(Task.SIMPLIFY, expression)
    assert sentence(plan(problem, answer(problem))[-1], {}) == text


def test_zero_to_the_zero_is_not_worked_out():
    texts = [line.text for line in explained(rewritten(Task.SIMPLIFY, "(2 - 2)^0 + 1")).steps]
    assert texts == ["Start with the expression.", "Subtract: 2 − 2 = 0.", "This is undefined."]


@pytest.mark.parametrize(
    ("facts", "question", "opening"),
    [
        ("x + y = 3; y = 1", Question(Task.UNKNOWNS), "Start with the system."),
        ("x + y = 3; x - y = 1", Question(Task.VALUE, read("x")), "Start with the system."),
        ("x = 3; y = 1", Question(Task.VALUE, read("2x + y")), "We are given:"),
        ("f(x) = 2x; g(x) = x + 1", Question(Task.VALUE, read("f(g(2))")), "We are given:"),
    ],
)
def test_only_a_system_is_called_one(facts, question, opening):
    assert explained(replace(bare(facts), questions=(question,))).steps[0].text == opening


def test_a_sign_chart_has_columns_in_plain_text():
    [chart] = [line.written for line in explained(bare("(x + 1)/(x - 3) <= 0")).steps if "\n" in line.written]
    rows = chart.splitlines()
    assert rows[-1].split()[-3:] == ["+", "−", "+"]
    assert len(set(map(len, rows))) == 1


@pytest.mark.parametrize(
    ("text", "words", "formula"),
    [
        ("(sin(x))^2", "sin²(x)", r"\sin^{2}\left(x\right)"),
        ("(sin(x))^(-1)", "(sin(x))⁻¹", r"\left(\sin\left(x\right)\right)^{-1}"),
        ("(ln(x))^2", "(ln(x))²", r"\left(\ln\left(x\right)\right)^{2}"),
    ],
)
def test_a_power_of_a_sine_is_written_on_its_name(text, words, formula):
    assert (in_words(read(text)), typeset(read(text))) == (words, formula)


def test_a_law_is_stated_once():
    facts = tuple(Fact(read(each), 0, (Law.DISTANCE,)) for each in ("d = 60t", "d = 40(t + 1)"))
    problem = Problem((Unknown("t", "the time"),), facts, (Question(Task.VALUE, read("t"), "the time"),))
    texts = [line.text for line in explained(problem).steps]
    assert texts[1:3] == ["Distance is speed × time. Sentence 1 gives:", "Sentence 1 gives:"]


def test_values_list_each_quantity_once():
    assert explained(AGES).values == ("10", "7")
    assert explained(story("x = y; x + y = 8", "x", x="one number", y="the other")).values == ("4", "4")


def test_no_sentence_is_missing():
    assert set(SENTENCES) == {rule for kind in Rule.__subclasses__() for rule in kind}
    assert set(LAW_SENTENCES) == set(Law)


def formulas(lines):
    return {each for line in lines for each in (line.latex, *formulas(line.substeps))}


def test_every_formula_can_be_drawn():
    drawn = {each for problem, *_ in ANSWERS for each in formulas(explained(problem).steps)} - {""}
    assert all(any(mark in each for each in drawn) for mark in (r"\pm", r"\text{or}", "cases"))
    for formula in drawn:
        math = ziamath.Latex(formula)
        assert math.getsize()[0] > 0
        assert "\\" not in "".join(math.mathml.itertext()), formula  # an unknown command is drawn as it is spelled
