"""Compares a line with the solver's answers, each kind of answer in its own way."""

from contextlib import suppress
from dataclasses import dataclass

import sympy as sp

from workings.checking import findings as f
from workings.checking.findings import Finding
from workings.checking.regions import as_relations, region, region_of_set
from workings.checking.simplicity import is_expanded, is_factored, is_rearranged, is_simplified, looks_like
from workings.checking.values import (
    Agreement,
    agreement,
    decimal_places,
    is_converted,
    is_equation,
    value_of,
    written_agreement,
)
from workings.checking.written import Written
from workings.logic.topics.calculus import INTEGRAL
from workings.notation.symbolic import from_sympy
from workings.notation.tree import Call, Letter, Listing, Node, Number, Relation, letters, substitute
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Problem, Task
from workings.solver.roots import Stuck

_SIGNS = {"percent": sp.Rational(1, 100), "degrees": sp.pi / 180}


@dataclass(frozen=True)
class Answers:
    problem: Problem
    outcome: Outcome

    def __len__(self) -> int:
        return max(1, len(self.outcome.answers))

    @property
    def is_antiderivative(self) -> bool:
        return any(map(_is_antiderivative, self.outcome.answers))

    def finding(self, line: Written) -> Finding:
        """NOT_THE_ANSWER says only that it differs: whether it was meant as the answer is for the caller to say."""
        answers = self.outcome.answers
        if not line.cases or not answers:
            is_empty = self.outcome.verdict is Verdict.NO_SOLUTION
            if self.outcome.conclusion and any(each.task is not Task.UNKNOWNS for each in self.problem.questions):
                return f.CANNOT_TELL  # the answer is a sentence
            if not (answers or is_empty):
                return f.CANNOT_TELL
            return f.answered(0) if is_empty and not line.cases else f.NOT_THE_ANSWER
        if len(answers) == 1 and isinstance(answers[0].value, sp.Set):
            return _of_set(line, answers[0].value)
        found = [self._of_formula(each, line) for each in line.formulas] or [f.CANNOT_TELL]
        other = next((each for each in found if not each.answers), None)
        return other or f.answered(*(at for each in found for at in each.answers))

    def _of_formula(self, formula: Node, line: Written) -> Finding:
        answers = self.outcome.answers
        is_rough = line.is_rough or self.problem.places is not None
        found = [_agreement(each, formula, is_rough, self.problem.places) for each in answers]
        if same := [at for at, each in enumerate(found) if each is Agreement.SAME]:
            return self._of_form(result_of(formula), answers[same[0]]) or f.answered(*same)
        if max(found) is not Agreement.DIFFERENT:
            return f.ROUGH if Agreement.CLOSE in found else f.CANNOT_TELL
        may_convert = (each for each in answers if line.has_unit or each.question.percent)
        is_other_unit = any(is_converted(each.value, value_of(result_of(formula))) for each in may_convert)
        return f.OTHER_UNIT if is_other_unit else f.NOT_THE_ANSWER

    def _of_form(self, result: Node, answer: Answer) -> Finding | None:
        """None if there is nothing left to do."""
        task, value = answer.question.task, answer.value
        if not isinstance(value, sp.Expr) or value.is_Matrix:
            return None
        if result == answer.shown and not (self.problem.places is not None and value.is_irrational):
            return None
        if task is Task.FACTOR:
            return None if is_factored(result) else f.NOT_IN_FORM
        if answer.shown and self._is_about_form(answer):
            return None if looks_like(result, answer.shown) else f.NOT_IN_FORM
        if self.problem.places is not None and not value.is_Integer and value.is_number:
            return _of_rounding(result, value, self.problem.places)
        if task is Task.SIMPLIFY and agreement(value, value_of(result)) is Agreement.DIFFERENT:
            return None if self.problem.places is not None else f.NOT_IN_FORM  # it is rounded
        if _is_retyped(result, answer):
            return f.NOT_SIMPLIFIED
        is_flat = task in (Task.SIMPLIFY, Task.EXPAND) and value.is_polynomial() and value == sp.expand(value)
        return None if is_simplified(result) and (is_expanded(result) or not is_flat) else f.NOT_SIMPLIFIED

    def _is_about_form(self, answer: Answer) -> bool:
        question = answer.question
        if question.goal is None:
            return bool(self.problem.forms) or (question.task is Task.EXPAND and not answer.value.is_polynomial())
        return len(trees := question.goal.trees) == 1 and agreement(value_of(trees[0]), answer.value) is Agreement.SAME


def result_of(formula: Node) -> Node:
    return formula.sides[-1] if isinstance(formula, Relation) else formula


def without_constant(node: Node) -> Node:
    return substitute(node, {"C": Number("0"), "c": Number("0")})


def _of_rounding(result: Node, value: sp.Expr, places: int) -> Finding | None:
    """None if it is the value to so many places."""
    if decimal_places(result) > places or not is_simplified(result):
        return f.NOT_IN_FORM
    if not value.is_real or value_of(result) == _rounded(value, places):
        return None
    match result:
        case Call(sign, (number,)) if sign in _SIGNS:
            if value_of(number) in (_rounded(value, places), _rounded(value / _SIGNS[sign], places)):
                return None
    return f.NOT_IN_FORM if agreement(value, value_of(result)) is Agreement.SAME else f.ROUGH


def _rounded(value: sp.Expr, places: int) -> sp.Expr:
    """A half goes away from zero, as in school."""
    return sp.sign(value) * sp.floor(abs(value) * 10**places + sp.S.Half) / 10**places


def _is_retyped(result: Node, answer: Answer) -> bool:
    """The question's own expression is an answer only if the solver could do nothing with it either."""
    question = answer.question
    if question.expression is None or question.as_written or question.meaning:
        return False
    is_same = is_rearranged(result, question.expression)
    return is_same and not is_rearranged(result, answer.shown or from_sympy(answer.value))


def _is_antiderivative(answer: Answer) -> bool:
    goal = answer.question.goal
    return sp.Symbol("C") in answer.value.free_symbols or bool(
        goal and goal.predicate == INTEGRAL and answer.value.free_symbols
    )


def _agreement(answer: Answer, formula: Node, is_rough: bool, asked: int | None) -> Agreement:
    if isinstance(formula, Relation) and not is_equation(formula):
        return Agreement.UNKNOWN
    if isinstance(answer.value, sp.Equality):
        return _of_equation(answer.value, formula)
    result = result_of(formula)
    if _is_antiderivative(answer):
        return up_to_a_constant(answer.value.subs(sp.Symbol("C"), 0), value_of(without_constant(result)))
    if not value_of(result).free_symbols <= answer.value.free_symbols:
        return Agreement.UNKNOWN
    found = written_agreement(answer.value, result, is_rough, asked)
    match result:
        case Call("percent", (number,)) if answer.question.percent:
            return max(found, written_agreement(answer.value, number, is_rough, asked))
        case Call("degrees", (number,)):
            return max(found, written_agreement(answer.value, number, is_rough, asked))
    in_degrees = answer.value.has(sp.pi) and agreement(answer.value * 180 / sp.pi, value_of(result)) is Agreement.SAME
    return max(found, Agreement.UNKNOWN) if in_degrees else found


def up_to_a_constant(first: sp.Basic, second: sp.Basic) -> Agreement:
    if len(first.free_symbols) != 1 or second.free_symbols != first.free_symbols:
        return Agreement.UNKNOWN
    real = dict.fromkeys(first.free_symbols, unknown := sp.Dummy(positive=True))
    slopes = (each.xreplace(real).replace(sp.Abs, sp.Id).diff(unknown) for each in (first, second))
    return agreement(*slopes)


def _of_equation(answer: sp.Equality, formula: Node) -> Agreement:
    """y = 2x + 1 and 4x − 2y = −2 are one line."""
    if not isinstance(formula, Relation):
        return agreement(answer.rhs, value_of(formula)) if answer.lhs.is_Symbol else Agreement.UNKNOWN
    expected, own = answer.lhs - answer.rhs, value_of(formula.sides[0]) - value_of(formula.sides[-1])
    if own.free_symbols != expected.free_symbols or not (own / expected).is_rational_function():
        return Agreement.UNKNOWN
    if not (ratio := sp.cancel(own / expected)).free_symbols:
        return Agreement.UNKNOWN if ratio == 0 else Agreement.SAME  # an identity says nothing
    return Agreement.UNKNOWN if decimal_places(formula) else Agreement.DIFFERENT


def _of_set(line: Written, answer: sp.Set) -> Finding:
    name = next(iter(letters(Listing(line.formulas))), "x")
    with suppress(Stuck):
        own = region(as_relations(line.cases, name), name)
        if own.equals(region_of_set(answer, name)):
            sides = (side for each in line.formulas if isinstance(each, Relation) for side in each.sides)
            is_solved = all(isinstance(each, Letter) or not letters(each) for each in sides)
            return f.answered(0) if is_solved else f.RIGHT
        if not decimal_places(Listing(line.formulas)) and own.is_finite == isinstance(answer, sp.FiniteSet):
            return f.NOT_THE_ANSWER
    return f.CANNOT_TELL
