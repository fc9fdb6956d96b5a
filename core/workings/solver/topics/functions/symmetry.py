"""Whether a function is even or odd, and whether two functions undo each other."""

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Negative, equation, letters, walk
from workings.solver.derivation import Step
from workings.solver.expressions import same_value
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.terms import has_decimals, write
from workings.solver.topics.functions.definitions import (
    LINE,
    Definition,
    allowed_inputs,
    applied,
    defined_by,
    facts_of,
    pieces,
    subject,
    value_at,
)
from workings.solver.topics.functions.domains import natural_domain
from workings.solver.topics.functions.findings import Finding
from workings.solver.topics.functions.inverses import counterexample
from workings.solver.topics.functions.rules import FunctionRule as R
from workings.solver.topics.functions.values import put_in, value_steps
from workings.solver.topics.writing import is_division, remark

_SAMPLES = [*map(sp.Integer, range(1, 6)), *(sp.Rational(n, 11) for n in (3, 7, 19, 40, 111, 250))]
_WORDS = {R.EVEN: "even", R.ODD: "odd", R.NEITHER: "neither", R.LOPSIDED: "neither"}


def parity(problem: Problem) -> Finding:
    function = subject(problem)
    if allowed_inputs(problem, function) != LINE or len(pieces(function.body)) > 1:
        raise Stuck
    name = (applied(function.head) or ("f",))[0]
    function = Definition(Call(name, (function.letter,)), function.letter, function.body)
    mirrored = function.at(Negative(function.letter))
    rule = _symmetry(function)
    about = (function.body, function.letter, function.head, function.named(Negative(function.letter)))
    sign = -1 if rule is R.ODD else 1
    checked = rule not in (R.EVEN, R.ODD) or same_value(to_sympy(mirrored), sign * to_sympy(function.body))

    def steps() -> list[Step]:
        simpler = write(to_sympy(mirrored), has_decimals(mirrored))
        return [*put_in(about[3], {name: function}), Step(R.SIGNS, mirrored, simpler)]

    return Finding("", [(sp.Symbol(_WORDS[rule]), None)], checked, steps, remark(rule, *about))


def _symmetry(function: Definition) -> R:
    denominators = [to_sympy(each.right) for each in walk(function.body) if is_division(each)]
    poles = [
        abs(root)
        for each in denominators
        if each.free_symbols and each.is_polynomial()
        for root in sp.Poly(each).ground_roots()
    ]
    pairs = [(value_at(function, each), value_at(function, -each)) for each in (*_SAMPLES, *poles)]
    if any((right is None) != (left is None) for right, left in pairs):
        return R.LOPSIDED
    defined = [(right, left) for right, left in pairs if right is not None and left is not None]
    if len(defined) < 3:
        raise Stuck
    if all(same_value(right, left) for right, left in defined):
        return R.EVEN
    return R.ODD if all(same_value(right, -left) for right, left in defined) else R.NEITHER


def are_inverses(problem: Problem) -> Finding:
    lines = facts_of(problem)
    definitions = defined_by(lines)
    if len(definitions) != 2 or any(len(letters(each.body)) != 1 for each in definitions.values()):
        raise Stuck
    f, g = definitions.values()
    if len(lines) > 2 or allowed_inputs(problem, f) != LINE:
        raise Stuck
    orders = [(f, g), (g, f)]
    faults = [(outer, inner, counterexample(outer, inner, natural_domain(inner))) for outer, inner in orders]
    for outer, inner, fault in faults:
        if fault is not None:
            return _not_inverses(outer, inner, fault)
    composed = [(outer.named(inner.head), inner.letter) for outer, inner in orders]

    def steps() -> list[Step]:
        working = [(put_in(tree, definitions), letter) for tree, letter in composed]
        return [step for own, letter in working for step in (*own, Step(R.UNDOES, own[-1].after, letter))]

    conclusion = remark(R.INVERSES, *(equation(tree, letter) for tree, letter in composed))
    checked = all(same_value(to_sympy(outer.at(inner.body)), inner.symbol) for outer, inner in orders)
    return Finding("", [(sp.true, None)], checked, steps, conclusion)


def _not_inverses(outer: Definition, inner: Definition, fault: sp.Expr) -> Finding:
    tree = outer.named(inner.named(write(fault)))
    definitions = defined_by([outer.line, inner.line])
    value = value_at(Definition(inner.head, inner.letter, outer.at(inner.body)), fault)
    conclusion = remark(R.NOT_INVERSES, tree, write(fault))

    def steps() -> list[Step]:
        return put_in(tree, definitions, is_undefined=True) if value is None else value_steps(tree, definitions)

    return Finding("", [(sp.false, None)], value is None or not same_value(value, fault), steps, conclusion)
