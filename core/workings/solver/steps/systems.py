"""Systems of equations: one letter is removed at a time, and the values are then substituted back."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import product

import sympy as sp

from workings.logic.terms import Predicate
from workings.logic.topics.equations import ELIMINATION, SUBSTITUTION
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Letter, Listing, Node, Relation, equation, letters
from workings.solver.derivation import Move, Step
from workings.solver.steps.arithmetic import calculate
from workings.solver.steps.equations import cases, solve
from workings.solver.steps.sides import clear_fractions, difference, scale
from workings.solver.steps.terms import add_up, bare, factors, fill, has_decimals, holds, is_sum, same_form, write
from workings.solver.steps.tidying import NoSteps, end_of, first, repeat, tidy_once

Values = dict[str, Node]
Solver = Callable[[Relation, str], list[Step]]


def substitution(state: Node, values: Values) -> Step | None:
    used = tuple(equation(Letter(name), values[name]) for name in letters(state) if name in values)
    return Step(Move.SUBSTITUTE, state, fill(state, values), Listing(used)) if used else None


@dataclass
class Working:
    """The steps written so far. `screen` gives the step that rejects some values, if they are not allowed."""

    screen: Callable[[Values], Step | None]
    steps: list[Step] = field(default_factory=list)
    method: Predicate | None = None
    solve: Solver = solve

    def solutions(self, equations: list[Relation], wanted: set[str]) -> list[Values]:
        """Letters that are neither wanted nor needed on the way are not worked out."""
        if not equations:
            return [{}]
        lone = [each for each in equations if len(letters(each)) <= 1]
        if lone:
            return self._start_with(min(lone, key=degree), equations, wanted)
        pivot, letter, rest = self._remove_a_letter(equations, wanted)
        if letter not in wanted:
            return self.solutions(rest, wanted)
        found = self.solutions(rest, wanted | set(letters(pivot)))
        return [full for values in found for full in self.extend(values, self._substitute(pivot, values), letter)]

    def _start_with(self, lone: Relation, equations: list[Relation], wanted: set[str]) -> list[Values]:
        rest = [each for each in equations if each is not lone]
        found = []
        for values in self._outright(lone) or self.extend({}, lone, next(iter(letters(lone)), "")):
            remaining = [self._substitute(each, values) for each in rest]
            found += [values | more for more in self.solutions(remaining, wanted)]
        return found

    def _outright(self, line: Relation) -> list[Values]:
        """y = 90 + 10 takes one step, unless the step above has just written it."""
        letter, value = line.sides[0], line.sides[-1]
        if not isinstance(letter, Letter) or letters(value) or end_of(self.steps, letter) == line:
            return []
        steps = calculate(value)
        values = {letter.name: end_of(steps, value)}
        if not steps or not to_sympy(value).is_Rational or self.screen(values):
            return []
        operand = Listing((letter, equation(value, steps[-1].after)))
        substeps = tuple(steps) if len(steps) > 1 else ()
        self.steps.append(Step(Move.FIND_VALUE, line, equation(letter, steps[-1].after), operand, substeps))
        return [values]

    def extend(self, values: Values, line: Relation, letter: str) -> list[Values]:
        steps = self.solve(line, letter)
        self.steps += steps
        if steps and steps[-1].move is Move.ALWAYS_TRUE:
            return [values]
        return self.allowed([values | {letter: each.sides[1]} for each in cases(end_of(steps, line))])

    def allowed(self, candidates: list[Values]) -> list[Values]:
        objections = [self.screen(each) for each in candidates]
        self.steps += filter(None, objections)
        return [each for each, objection in zip(candidates, objections, strict=True) if not objection]

    def _substitute(self, line: Relation, values: Values) -> Relation:
        """A line that still has several letters is tidied now, because more will be substituted into it."""
        filled = self._record(substitution(line, values), line)
        steps = repeat(tidy_once, filled) if filled is not line and len(letters(filled)) > 1 else []
        if len(steps) > 1:
            steps = [Step(Move.SIMPLIFY_SIDES, filled, steps[-1].after, substeps=tuple(steps))]
        return self._record(first(steps), filled)

    def _record(self, step: Step | None, line: Relation) -> Relation:
        if step is None:
            return line
        self.steps.append(step)
        return cases(step.after)[0]

    def _remove_a_letter(self, equations: list[Relation], wanted: set[str]) -> tuple[Relation, str, list[Relation]]:
        """The equation kept for finding the letter later, the letter, and the other equations without it."""
        choices = sorted(_choices(equations, wanted), key=lambda each: each[0])
        is_linear = all(degree(each) == 1 for each in equations)
        if not is_linear and (self.method == ELIMINATION or not choices) and (power := shared_power(equations)):
            return self._eliminate_power(equations, power)
        if not choices:
            raise NoSteps
        (effort, *_), pivot, letter = choices[0]
        eliminates = self.method == ELIMINATION or (effort >= _NEEDS_DIVISION and self.method != SUBSTITUTION)
        if eliminates and len(equations) > 1 and is_linear:
            return self._eliminate(equations, wanted)
        isolated = self._isolate(pivot, letter)
        values = {letter: isolated.sides[1]}
        return isolated, letter, [self._substitute(each, values) for each in equations if each is not pivot]

    def _isolate(self, line: Relation, letter: str) -> Relation:
        if _stands_alone(line, letter):
            return line if holds(line.sides[0], letter) else equation(line.sides[1], line.sides[0])
        steps = self.solve(line, letter)
        results = cases(end_of(steps, line))
        if len(results) != 1:
            raise NoSteps
        return self._record(Step(Move.ISOLATE, line, results[0], Letter(letter), tuple(steps)), line)

    def _eliminate(self, equations: list[Relation], wanted: set[str]) -> tuple[Relation, str, list[Relation]]:
        order = letters(Listing(tuple(equations)))
        lines = [self._arrange(each, order) for each in equations]
        shared = [name for name in order if sum(holds(each, name) for each in lines) > 1]
        if not shared:
            raise NoSteps
        letter = min(shared, key=lambda name: (_scaling_needed(lines, name), name in wanted))
        pivot = min((each for each in lines if holds(each, letter)), key=lambda each: abs(_coefficient(each, letter)))
        others = [each for each in lines if each is not pivot]
        symbol = sp.Symbol(letter)
        return pivot, letter, [self._combine(pivot, each, symbol) if holds(each, letter) else each for each in others]

    def _eliminate_power(self, equations: list[Relation], power: sp.Expr) -> tuple[Relation, str, list[Relation]]:
        pivot, other = (self._arrange(each, letters(Listing(tuple(equations)))) for each in equations)
        return pivot, power.as_base_exp()[0].name, [self._combine(pivot, other, power)]

    def _arrange(self, line: Relation, order: tuple[str, ...]) -> Relation:
        for letter in letters(line):
            line = self._record(clear_fractions(line, letter), line)
        line = self._record(_divide_out(line), line)
        arranged = _arranged(difference(line), order, has_decimals(line))
        is_arranged = all(same_form(*pair) for pair in zip(line.sides, arranged.sides, strict=True))
        return line if is_arranged else self._record(Step(Move.ARRANGE, line, arranged), line)

    def _combine(self, pivot: Relation, other: Relation, power: sp.Expr) -> Relation:
        a, b = (sp.expand(difference(each)).coeff(power) for each in (pivot, other))
        ratio = abs(b / a)
        pair = (self._scale(pivot, ratio.p), self._scale(other, ratio.q))
        adds = a * b < 0
        total = difference(pair[0]) + difference(pair[1]) * (1 if adds else -1)
        after = _arranged(total, letters(Listing(pair)), has_decimals(Listing(pair)))
        move = Move.ADD_EQUATIONS if adds else Move.SUBTRACT_EQUATIONS
        return self._record(Step(move, Listing(pair), after, write(power)), other)

    def _scale(self, line: Relation, multiplier: int) -> Relation:
        if multiplier == 1:
            return line
        after = _arranged(multiplier * difference(line), letters(line), has_decimals(line))
        return self._record(Step(Move.SCALE_EQUATION, line, after, write(sp.Integer(multiplier))), line)


_ALONE, _NEEDS_MOVING, _NEEDS_DIVISION, _DIVIDES_BY_A_LETTER = range(4)


def _choices(equations: list[Relation], wanted: set[str]) -> Iterator[tuple[tuple[int, ...], Relation, str]]:
    """Each way to write one letter in terms of the others, with how much work it is."""
    for line in equations:
        for letter in letters(line):
            coefficient = _coefficient(line, letter)
            if _stands_alone(line, letter):
                effort = _ALONE
            elif coefficient in (1, -1):
                effort = _NEEDS_MOVING
            elif coefficient != 0:
                effort = _NEEDS_DIVISION if coefficient.is_number else _DIVIDES_BY_A_LETTER
            else:
                continue
            yield (effort, degree(line), letter in wanted, coefficient != 1, -ord(letter[0])), line, letter


def shared_power(equations: list[Relation]) -> sp.Expr | None:
    """y², if two equations have y in no other way, so that adding multiples of them removes it."""
    gaps = [sp.expand(difference(each)) for each in equations]
    if len(gaps) != 2 or not all(each.is_polynomial() for each in gaps):
        return None
    for letter, exponent in product(map(sp.Symbol, letters(Listing(tuple(equations)))), (2, 1)):
        parts = [each.as_independent(letter, as_Add=True)[1] for each in gaps]
        if all(each != 0 and (each / letter**exponent).is_Rational for each in parts):
            return letter**exponent
    return None


def _stands_alone(line: Relation, letter: str) -> bool:
    return [bare(side) for side in line.sides if holds(side, letter)] == [Letter(letter)]


def _coefficient(line: Relation, letter: str) -> sp.Expr:
    """Zero unless the line is linear in the letter."""
    polynomial = difference(line).as_poly(sp.Symbol(letter))
    return polynomial.LC() if polynomial and polynomial.degree() == 1 else sp.S.Zero


def degree(line: Relation) -> int:
    """What is not a polynomial counts as harder than a quadratic."""
    value = difference(line)
    polynomial = value.as_poly(*value.free_symbols) if value.free_symbols else None
    return int(polynomial.total_degree()) if polynomial else 3 * bool(value.free_symbols)


def _divide_out(line: Relation) -> Step | None:
    """3(b + c) = 36 becomes b + c = 12."""
    top, bottom = factors(line.sides[0])
    if bottom or len(top) != 2 or letters(top[0]) or letters(line.sides[1]) or not is_sum(top[1]):
        return None
    divisor = to_sympy(top[0])
    return scale(line, divisor, top[1]) if (to_sympy(line.sides[1]) / divisor).is_Integer else None


def _scaling_needed(lines: list[Relation], letter: str) -> tuple[sp.Expr, bool]:
    """Between letters that take the same scaling, adding equations is easier than subtracting them."""
    coefficients = [_coefficient(each, letter) for each in lines if holds(each, letter)]
    ratios = [each / min(coefficients, key=abs) for each in coefficients]
    return sum(abs(each.p) + each.q - 2 for each in ratios), all(each > 0 for each in ratios)


def _arranged(value: sp.Expr, order: tuple[str, ...], decimals: bool) -> Relation:
    """The letters on the left in the given order, and the number on the right."""
    number, rest = sp.expand(value).as_independent(*map(sp.Symbol, order), as_Add=True)
    parts = rest.as_ordered_terms() if rest else []
    parts.sort(key=lambda term: min(order.index(each.name) for each in term.free_symbols))
    return equation(add_up(write(each, decimals) for each in parts), write(-number, decimals))
