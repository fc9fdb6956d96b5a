"""The vertex of a quadratic function, and what follows from it."""

from dataclasses import dataclass

import sympy as sp

from workings.languages import _
from workings.logic.topics import functions as goals
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Group, Letter, Negative, Node, Operation, children, equation, letters
from workings.solver.derivation import Step
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks
from workings.solver.steps.terms import TWO, add_up, has_decimals, multiply, same_form, write
from workings.solver.topics.functions.definitions import LINE, Definition, Y, allowed_inputs, subject
from workings.solver.topics.functions.findings import Finding, deduced, point, worked_out
from workings.solver.topics.functions.rules import FunctionRule as R
from workings.solver.topics.topic import asked
from workings.solver.topics.writing import remark


@dataclass(frozen=True)
class Parabola:
    function: Definition
    a: sp.Expr
    b: sp.Expr
    c: sp.Expr

    @property
    def h(self) -> sp.Expr:
        return -self.b / (2 * self.a)

    @property
    def k(self) -> sp.Expr:
        return sp.expand(self.c - self.a * self.h**2)

    def written(self, value: sp.Expr) -> Node:
        return write(value, has_decimals(self.function.body))

    @property
    def vertex(self) -> Node:
        return point(self.written(self.h), self.written(self.k))

    @property
    def is_checked(self) -> bool:
        return _is_vertex(self.function.body, self.h, self.k)

    @property
    def vertex_form(self) -> Node:
        square = Operation("^", Group(self.written(self.function.symbol - self.h)), TWO)
        square = square if self.h else Operation("^", self.function.letter, TWO)
        return self._plus(multiply([self.written(self.a), square]), self.k)

    def _plus(self, first: Node, constant: sp.Expr) -> Node:
        return add_up([first, self.written(constant)]) if constant else first

    @property
    def _is_in_vertex_form(self) -> bool:
        return bool(self.h) and same_form(self.function.body, self.vertex_form)

    def _expanding(self) -> list[Step]:
        general = self.written(sp.expand(to_sympy(self.function.body)))
        after = equation(self.function.head, general)
        return [] if same_form(self.function.body, general) else [Step(R.GENERAL_FORM, self.function.line, after)]

    def axis_steps(self) -> list[Step]:
        if self._is_in_vertex_form:
            return [deduced(R.READ_VERTEX, [self.function.body], self.vertex)]
        a, b, letter = self.written(self.a), self.written(self.b), self.function.letter
        formula = Negative(Operation("/", b, Operation("·", TWO, Group(a))))
        step = deduced(R.AXIS_FORMULA, [self.function.body, a, b, letter], equation(letter, formula))
        return [*self._expanding(), step, *worked_out(letter, formula, self.written(self.h))]

    def vertex_steps(self) -> list[Step]:
        if self._is_in_vertex_form:
            return self.axis_steps()
        h = self.written(self.h)
        name = self.function.head if isinstance(self.function.head, Letter) else Y
        filled = self.function.at(h)
        height = deduced(R.HEIGHT, [self.function.body, equation(self.function.letter, h)], equation(name, filled))
        working = worked_out(name, filled, self.written(self.k))
        return [*self.axis_steps(), height, *working, deduced(R.VERTEX, [self.function.body], self.vertex)]

    def square_steps(self) -> list[Step]:
        if not self.h or self._is_in_vertex_form:
            return [*self._expanding()[: not self.h], deduced(R.READ_VERTEX, [self.function.body], self.vertex)]
        x, a = self.function.symbol, self.written(self.a)
        inside = self.written(x**2 - 2 * self.h * x)
        square = self.written(self.h**2)
        completed = multiply([a, Group(add_up([inside, square]))])
        lines = [
            (R.FACTOR_LEADING, self._plus(multiply([a, Group(inside)]), self.c), a),
            (R.COMPLETE_SQUARE, add_up([self._plus(completed, self.c), self.written(-self.a * self.h**2)]), square),
            (R.WRITE_SQUARE, self.vertex_form, None),
        ][self.a == 1 :]
        steps = self._expanding()
        state = children(steps[-1].after)[1] if steps else self.function.body
        for rule, after, operand in lines:
            steps.append(Step(rule, equation(self.function.head, state), equation(self.function.head, after), operand))
            state = after
        return steps


def is_quadratic(function: Definition) -> bool:
    value = to_sympy(function.body)
    is_polynomial = value.free_symbols == {function.symbol} and value.is_polynomial()
    return bool(is_polynomial and sp.degree(value, function.symbol) == 2)


def parabola_of(function: Definition) -> Parabola:
    if not is_quadratic(function):
        raise Stuck
    return Parabola(function, *sp.Poly(to_sympy(function.body), function.symbol).all_coeffs())


def _parabola(problem: Problem) -> Parabola:
    parabola = parabola_of(subject(problem))
    if parabola.h not in allowed_inputs(problem, parabola.function):
        raise Stuck
    return parabola


def vertex(problem: Problem) -> Finding:
    own = _parabola(problem)
    return Finding(_("the vertex"), [(sp.Tuple(own.h, own.k), own.vertex)], own.is_checked, own.vertex_steps)


def axis(problem: Problem) -> Finding:
    own = _parabola(problem)
    line = equation(own.function.letter, own.written(own.h))
    return Finding(_("the axis of symmetry"), [(to_sympy(line), line)], own.is_checked, own.axis_steps)


def vertex_form(problem: Problem) -> Finding:
    own = _parabola(problem)
    results = [(to_sympy(own.vertex_form), equation(own.function.head, own.vertex_form))]
    checked = sp.expand(results[0][0] - to_sympy(own.function.body)) == 0
    return Finding(_("the vertex form"), results, checked, own.square_steps)


def extremum(problem: Problem) -> Finding:
    own, goal = _parabola(problem), asked(problem)
    opens_up, a = bool(own.a > 0), own.written(own.a)
    opening = remark(R.OPENS_UP if opens_up else R.OPENS_DOWN, own.function.body, a)
    is_unrestricted = allowed_inputs(problem, own.function) == LINE
    if goal == (goals.MAXIMUM if opens_up else goals.MINIMUM):
        if not is_unrestricted:
            raise Stuck
        conclusion = remark(R.NO_MAXIMUM if opens_up else R.NO_MINIMUM, own.function.body, a)
        return Finding("", [], _opens_that_way(conclusion), [opening].copy, conclusion)
    if goal == goals.EXTREMUM and not is_unrestricted:
        raise Stuck
    if goal == goals.EXTREMUM_PLACE:
        meaning = _("the input that gives the minimum") if opens_up else _("the input that gives the maximum")
        return Finding(meaning, [(own.h, own.written(own.h))], own.is_checked, lambda: [opening, *own.axis_steps()])
    meaning = _("the minimum value") if opens_up else _("the maximum value")
    return Finding(meaning, [(own.k, own.written(own.k))], own.is_checked, lambda: [opening, *own.vertex_steps()])


def _is_vertex(body: Node, h: sp.Expr, k: sp.Expr | None = None) -> bool:
    """The graph is symmetric about x = h, and passes through (h, k)."""
    formula, x = to_sympy(body), sp.Symbol(letters(body)[0])
    is_symmetric = sp.expand(formula.subs(x, h + x) - formula.subs(x, h - x)) == 0
    return is_symmetric and (k is None or sp.expand(formula.subs(x, h) - k) == 0)


@checks(R.AXIS_FORMULA)
def _is_the_axis(step: Step) -> bool:
    return _is_vertex(children(step.before)[0], to_sympy(children(step.after)[1]))


@checks(R.HEIGHT)
def _is_the_height(step: Step) -> bool:
    body, where = children(step.before)
    return _is_vertex(body, to_sympy(children(where)[1]), to_sympy(children(step.after)[1]))


@checks(R.VERTEX, R.READ_VERTEX)
def _is_the_vertex(step: Step) -> bool:
    return _is_vertex(children(step.before)[0], *to_sympy(step.after))


@checks(R.OPENS_UP, R.OPENS_DOWN, R.NO_MAXIMUM, R.NO_MINIMUM)
def _opens_that_way(step: Step) -> bool:
    body, a = map(to_sympy, children(step.before))
    (x,) = body.free_symbols
    return sp.expand(body.diff(x, 2) - 2 * a) == 0 and bool(a > 0) == (step.move in (R.OPENS_UP, R.NO_MAXIMUM))


@checks(R.GENERAL_FORM, R.FACTOR_LEADING, R.COMPLETE_SQUARE, R.WRITE_SQUARE)
def _is_the_same_function(step: Step) -> bool:
    (old_name, old), (new_name, new) = children(step.before), children(step.after)
    return old_name == new_name and sp.expand(to_sympy(old) - to_sympy(new)) == 0
