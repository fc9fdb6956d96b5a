"""The answers: in SymPy syntax for the record, and as a sentence for the student."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import groupby

import sympy as sp

from workings.explain.typesetting import all_of, either, in_words, together, typeset
from workings.languages import _, capitalised, paragraph
from workings.logic import predicates as p
from workings.logic.terms import head
from workings.logic.topics.arithmetic import FRACTION
from workings.notation.printer import pretty
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Letter, Listing, Negative, Node, Number, Operation, Relation, equation, letters, walk
from workings.solver.derivation import Alternatives
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Problem, Task
from workings.solver.steps.terms import decimal_digits, has_decimals, write, write_as_one_fraction

_TRUE_STATEMENT = sp.Tuple()  # 2 < 3 has one solution, with no letters in it
_SHOWN_PLACES = 2
_LONGEST_DECIMAL = 6  # places; 1/1024 ends, but nobody wants to read it


def recorded(value: sp.Basic, places: int | None) -> str:
    if value == _TRUE_STATEMENT:
        return str(sp.true)
    if places is not None and isinstance(value, sp.Tuple):
        return "(" + ", ".join(recorded(each, places) for each in value) + ")"
    return rounded(value, places) if places is not None and is_real_number(value) else str(value)


def recorded_values(problem: Problem, outcome: Outcome) -> tuple[str, ...]:
    """Every unknown, and then whatever else was asked for. Two quantities that happen to be equal are both listed."""
    known = {
        (case, str(letter)): value for case, each in enumerate(outcome.solutions) for letter, value in each.items()
    }
    quantities = {key: known[key] for key in sorted(known) if known[key].is_number}
    for number, answer in enumerate(outcome.answers):
        asked = answer.question.expression
        if asked or not outcome.solutions:
            quantities[answer.case, pretty(asked) if asked else str(number) if problem.givens else ""] = answer.value
    return tuple(recorded(value, problem.places) for value in quantities.values())


def is_real_number(value: sp.Basic) -> bool:
    return isinstance(value, sp.Expr) and bool(value.is_number and value.is_real)


def rounded(value: sp.Expr, places: int) -> str:
    """Halves go away from zero, as at school."""
    size = (
        abs(value) if value.is_Rational else abs(sp.Rational(value.evalf(max(_magnitude(value), 0) + abs(places) + 30)))
    )
    units = int(size * sp.Integer(10) ** places + sp.S.Half)
    digits = str(units * 10 ** max(-places, 0)).rjust(places + 1, "0")
    sign = "-" if units and value < 0 else ""
    return sign + (f"{digits[:-places]}.{digits[-places:]}" if places > 0 else digits)


def answer_sentence(problem: Problem, outcome: Outcome) -> str:
    if outcome.verdict is Verdict.NO_SOLUTION:
        return _no_solution_sentence(problem)
    if not outcome.answers:
        return ""
    if outcome.answers[0].value == _TRUE_STATEMENT:
        return _("This is true.")
    if outcome.answers[0].question.as_written:
        return paragraph(_expression_sentence(problem, each) for each in outcome.answers)
    if isinstance(outcome.answers[0].value, sp.Set):
        return _set_sentence(problem, outcome.answers[0].value)
    by_case = [list(answers) for _case, answers in groupby(outcome.answers, key=lambda each: each.case)]
    if len(problem.questions) == 1 and not isinstance(outcome.answers[0].value, sp.Tuple):
        clauses = [_clause(problem, list(outcome.answers))]
    else:
        clauses = [all_of(list(_case_clauses(problem, case))) for case in by_case]
    text = _("{0}.").format(_(", or ").join(clauses))
    return text if _subject(problem, outcome.answers[0]) else capitalised(text)


def _expression_sentence(problem: Problem, answer: Answer) -> str:
    simplest = pretty(_written(problem, answer))
    written = pretty(answer.question.expression) if answer.question.expression else simplest
    subject = answer.question.meaning or _("the expression")
    template = _("{0} is {1}.") if written == simplest else _("{0} is {1}, which comes to {2}.")
    return template.format(capitalised(subject), written, simplest)


def _no_solution_sentence(problem: Problem) -> str:
    if not _fact_letters(problem) and not any(each.meaning for each in problem.questions):
        return _("This is false.") if problem.facts else _("This is undefined.")
    return _("There is no real solution.") if _has_complex_roots(problem) else _("There is no solution.")


def _has_complex_roots(problem: Problem) -> bool:
    """Given that it has no real root: any polynomial equation that keeps its letter has complex ones."""
    if len(problem.facts) != 1 or problem.facts[0].relation.operators != ("=",) or problem.unknowns:
        return False
    left, right = map(to_sympy, problem.facts[0].relation.sides)
    has_no_divisor = left.is_polynomial() and right.is_polynomial()
    return bool(
        has_no_divisor and (difference := sp.expand(left - right)).free_symbols and not difference.as_poly().is_linear
    )


def answer_latex(problem: Problem, outcome: Outcome) -> str:
    """Only where fractions, powers or radicals are hard to read in a sentence."""
    values = [each.value for each in outcome.answers]
    if not values or not all(isinstance(each, sp.Expr) for each in values):
        return ""
    if problem.questions[0].meaning and any(map(_is_for_a_calculator, values)):
        return ""
    if len(problem.questions) > 1 and not _is_conjugate_pair(problem, list(outcome.answers)):
        return ""
    if all(each.is_Rational for each in values) or (problem.places is not None and all(map(is_real_number, values))):
        return ""
    try:
        formula = typeset(_alternatives(problem, list(outcome.answers)))
    except NotationError:
        return ""
    return formula if any(mark in formula for mark in (r"\frac", r"\sqrt", "^")) else ""


def _fact_letters(problem: Problem) -> list[str]:
    return sorted(letters(Listing(tuple(fact.relation for fact in problem.facts))))


def _subject(problem: Problem, answer: Answer) -> Node | None:
    """The left side of "x = 2", unless the answer is given in words."""
    question = answer.question
    if question.meaning or not problem.facts:
        return None
    return question.expression or Letter(_fact_letters(problem)[0])


def _is_conjugate_pair(problem: Problem, case: list[Answer]) -> bool:
    """Two named quantities such as (11 + √77)/2 and (11 − √77)/2, to be given exactly."""
    is_plain = all(each.question.meaning and not each.question.percent and is_real_number(each.value) for each in case)
    if len(case) != 2 or not is_plain or problem.places is not None or case[0].value.is_Rational:
        return False
    return "±" in in_words(_alternatives(problem, case))


def _case_clauses(problem: Problem, case: list[Answer]) -> Iterator[str]:
    if _is_conjugate_pair(problem, case):
        names = together([each.question.meaning for each in case])
        decimals = together([approximate(each.value) for each in case])
        yield _("{0} are {1}, or about {2}").format(names, in_words(_alternatives(problem, case)), decimals)
        return
    nameless = ("", _("the answer"))
    if len(case) > 1 and not any(_subject(problem, each) or each.question.meaning not in nameless for each in case):
        yield _("the answers are {0}").format(together([shown_value(problem, [each])[1] for each in case]))
        return
    for answer in case:
        if not isinstance(answer.value, sp.Tuple):
            yield _clause(problem, [answer])
            continue
        for name, value in zip(_fact_letters(problem), answer.value, strict=True):
            yield _clause(problem, [Answer(replace(answer.question, expression=Letter(name), meaning=""), value)])


def _clause(problem: Problem, answers: list[Answer]) -> str:
    """One quantity and the values that it can have."""
    subject = _subject(problem, answers[0])
    if subject and len(answers) > 1 and "±" not in shown_value(problem, answers)[1]:
        return either([_clause(problem, [each]) for each in answers])
    is_exact, amount = shown_value(problem, answers)
    if subject:
        return f"{pretty(subject)} {'=' if is_exact else '≈'} {amount}"
    template = _("{0} is {1}") if is_exact else _("{0} is about {1}")
    return template.format(answers[0].question.meaning or _("the answer"), amount)


def shown_value(problem: Problem, answers: list[Answer]) -> tuple[bool, str]:
    """Whether the text is exact, and the text."""
    values, unit = [each.value for each in answers], "%" if answers[0].question.percent else ""
    if problem.places is not None and all(map(is_real_number, values)):
        shown = [rounded(each, problem.places) for each in values]
        return [*map(sp.Rational, shown)] == values, either([each.replace("-", "−") + unit for each in shown])
    if len(answers) == 1 and _is_in_fractions(problem, answers[0]):
        return True, as_fraction(values[0])
    if answers[0].question.meaning and any(_is_for_a_calculator(each) for each in values):
        return False, either([approximate(each) + unit for each in values])
    try:
        nodes = [_written(problem, each) for each in answers]
    except NotationError:  # such as a root of a quintic, which has no formula
        if all(map(is_real_number, values)):
            return False, either([approximate(each) + unit for each in values])
        return True, either([str(each) for each in values])
    exact = either([pretty(each) + unit for each in nodes]) if unit else in_words(Alternatives(tuple(nodes)))
    if not any(_needs_decimal(answer, node) for answer, node in zip(answers, nodes, strict=True)):
        return True, exact
    if not all(map(is_real_number, values)):
        return True, exact
    values = sorted(values, reverse=True) if "±" in exact else values
    return True, f"{exact} ≈ " + either([approximate(each) + unit for each in values])


def as_fraction(value: sp.Rational) -> str:
    """1/4 = 0.25, or 1/3 ≈ 0.33."""
    digits, fraction = decimal_digits(value), pretty(from_sympy(value))
    if digits is None or len(digits.partition(".")[2]) > _LONGEST_DECIMAL:
        return f"{fraction} ≈ {approximate(value)}"
    return f"{fraction} = {'−' * bool(value < 0)}{digits}"


def is_fraction(value: sp.Basic) -> bool:
    return bool(value.is_Rational and not value.is_Integer)


def _is_in_fractions(problem: Problem, answer: Answer) -> bool:
    """Whether a story's answer is a share, or the text writes its own numbers as fractions."""
    question, given = answer.question, _given(problem, answer)
    if not question.meaning or question.percent or not is_fraction(answer.value):
        return False
    if question.source and head(question.source) in (p.EXCESS, p.SHORTFALL):
        return True
    written = (each for each in walk(given) if isinstance(each, Operation) and each.span)
    return not has_decimals(given) and any(each.operator == "/" and not letters(each) for each in written)


def _given(problem: Problem, answer: Answer) -> Listing:
    return Listing((*(fact.relation for fact in problem.facts), *filter(None, [answer.question.expression])))


def _is_for_a_calculator(value: sp.Basic) -> bool:
    """Nobody wants the height of a tower as 325 tan(43π/180)."""
    return is_real_number(value) and bool(value.atoms(sp.Float, sp.Function))


def approximate(value: sp.Expr) -> str:
    """Two places, or as many more as two significant digits take."""
    return rounded(value, max(_SHOWN_PLACES, 1 - _magnitude(value))).replace("-", "−")


def _magnitude(value: sp.Expr) -> int:
    """The power of ten of the first digit."""
    return Decimal(str(value.evalf())).adjusted()


def _needs_decimal(answer: Answer, written: Node) -> bool:
    value = answer.value
    is_long_fraction = value.is_Rational and value.q > 1 and not has_decimals(written) and answer.question.meaning
    return bool(is_long_fraction or not value.is_Rational)


def _written(problem: Problem, answer: Answer) -> Node:
    value = answer.value
    if FRACTION in problem.forms and value.is_Rational:
        return from_sympy(value)
    decimals = has_decimals(_given(problem, answer)) and FRACTION not in problem.forms
    if value.is_Rational:
        digits = decimal_digits(value) if decimals or answer.question.meaning or answer.question.percent else None
        if digits is None or (len(digits.partition(".")[2]) > _LONGEST_DECIMAL and not decimals):
            return from_sympy(value)
        return Negative(Number(digits)) if value < 0 else Number(digits)
    if problem.facts and answer.question.task is not Task.FACTOR:
        return write_as_one_fraction(value, decimals)
    return write(value, decimals)


def _alternatives(problem: Problem, answers: list[Answer]) -> Alternatives:
    subject = _subject(problem, answers[0])
    nodes = [_written(problem, each) for each in answers]
    return Alternatives(tuple(equation(subject, each) if subject else each for each in nodes))


def _set_sentence(problem: Problem, found: sp.Set) -> str:
    if found == sp.S.Reals:
        return _("Every number is a solution.")
    unknown = Letter(_fact_letters(problem)[0])
    left_out = sp.S.Reals - found
    decimals = has_decimals(Listing(tuple(fact.relation for fact in problem.facts)))
    if isinstance(left_out, sp.FiniteSet):
        exceptions = together([pretty(write(each, decimals)) for each in left_out])
        return _("Every number except {0} is a solution.").format(exceptions)
    parts = found.args if isinstance(found, sp.Union) else (found,)
    if not all(isinstance(each, sp.Interval | sp.FiniteSet) for each in parts):
        return _("The solutions are {0}.").format(found)
    try:
        lines = [line for each in parts for line in _inequalities(unknown, each, decimals)]
    except NotationError:
        return _("The solutions are {0}.").format(found)
    text = either([pretty(each) for each in lines])
    meaning = problem.questions[0].meaning
    return _("{0}, where {1} is {2}.").format(text, unknown.name, meaning) if meaning else _("{0}.").format(text)


def _inequalities(unknown: Letter, part: sp.Set, decimals: bool) -> list[Relation]:
    if isinstance(part, sp.FiniteSet):
        return [equation(unknown, write_as_one_fraction(each, decimals)) for each in part]
    low, high = (write_as_one_fraction(end, decimals) if end.is_finite else None for end in (part.start, part.end))
    if low and high:
        return [Relation(("<" if part.left_open else "<=", "<" if part.right_open else "<="), (low, unknown, high))]
    if low:
        return [Relation((">" if part.left_open else ">=",), (unknown, low))]
    return [Relation(("<" if part.right_open else "<=",), (unknown, high))] if high else []
