"""Claims that hold for every input, or for some."""

from contextlib import suppress
from dataclasses import replace

import numpy as np
import sympy as sp

from workings.notation.tree import Call, Letter, Node, Relation, letters
from workings.solver.derivation import Step
from workings.solver.exams.analysis import narration
from workings.solver.exams.analysis.cutting import edges, truth
from workings.solver.exams.analysis.givens import Statement, free_letters
from workings.solver.exams.analysis.numeric import Env, Fails, X, gap, is_true, value
from workings.solver.exams.analysis.parameters import Condition, condition, levels
from workings.solver.exams.analysis.profiles import Function, Profile
from workings.solver.exams.analysis.rules import Analysis
from workings.solver.exams.analysis.scope import Scope
from workings.solver.roots import Stuck

_SIDES = {"<": sp.Lt, "<=": sp.Le, ">": sp.Gt, ">=": sp.Ge, "==": sp.Eq}


def quantified(scope: Scope, statement: Statement) -> Condition | None:
    """An inequality about x with no quantifier holds for every x. None for any other statement."""
    node, under, is_for_some = statement.node, list(statement.under), statement.is_for_some
    named = [letters(each)[0] for each in under]
    if isinstance(node, Call) and node.function in ("ForAll", "Exists"):
        if not isinstance(letter := node.arguments[0], Letter):
            raise Stuck
        is_for_some |= node.function == "Exists"
        named, node = named or [letter.name], node.arguments[1]
    if isinstance(node, Call) and node.function == ("And" if is_for_some else "Implies"):
        under, node = [*under, node.arguments[0]], node.arguments[1]
    letter_name = named[0] if named else scope.givens.variable
    is_equation = isinstance(node, Relation) and node.operators == ("=",)
    if letter_name not in free_letters(node) or (is_equation and not is_for_some):
        if is_for_some or (
            under and isinstance(statement.node, Call) and statement.node.function == "ForAll" and not is_equation
        ):
            raise Stuck
        return None
    if len(set(named)) > 1 or any(letter_name not in letters(each) for each in under):
        raise Stuck
    if letter_name != scope.givens.variable and scope.givens.variable in free_letters(node):
        raise Stuck
    with scope.binding(**{letter_name: X}):
        return _over(scope, node, under, is_for_some)


def _over(scope: Scope, node: Node, under: list[Node], is_for_some: bool) -> Condition:
    claim = scope.claim(node)
    inputs = sp.And(*map(scope.claim, (*under, *scope.givens.everywhere)))
    if not under and isinstance(node, Relation) and "∈" not in node.operators:  # then throughout the domain
        guards = (part for side in node.sides for part in sp.And.make_args(scope.guarded(side)[1]))
        inputs = sp.And(inputs, *(each for each in guards if each.free_symbols == {X}))
    witness = inputs & (claim if is_for_some else Fails(claim))

    def test(env: Env) -> bool:
        is_empty = inputs.free_symbols > {X} and not truth(inputs, env).spans
        return not is_empty and bool(truth(witness, env).spans) == is_for_some

    def steps() -> list[Step]:
        rule = Analysis.FOR_SOME if is_for_some else Analysis.FOR_ALL
        return [scope.write.step(rule, claim, inputs), *separating(scope, claim, inputs)]

    return replace(condition(test, *edges(claim), *edges(inputs)), steps=steps)


def separating(scope: Scope, claim: sp.Basic, inputs: sp.Basic) -> list[Step]:
    """If the claim comes to a > h(x): that, and the range of h."""
    symbols = claim.free_symbols - {X}
    if len(symbols) != 1 or inputs.free_symbols - {X}:
        return []
    (letter,) = symbols
    found = (level for each in sp.And.make_args(claim) if each.is_Relational for level in levels(gap(each), letter))
    for level in found:
        for separated in (kind(letter, level, evaluate=False) for kind in _SIDES.values()):
            if is_equivalent(claim, separated, inputs):
                first = scope.write.step(Analysis.SEPARATE, separated, claim, inputs)
                with suppress(Stuck):
                    profile = Profile(Function(level, inputs), {})
                    return [first, *narration.outputs(scope.write, profile, profile.outputs())]
    return []


def is_equivalent(claim: sp.Basic, separated: sp.Basic, inputs: sp.Basic) -> bool:
    """At sample inputs, with the parameter on the curve, beside it and far from it."""
    spans = truth(inputs, {}).spans[:5]
    places = np.array([each.inside(share) for each in spans for share in (0.07, 0.31, 0.62, 0.93)])
    places = np.concatenate([places, [at for at in np.linspace(-6.1, 6.2, 23) if any(s.holds(at) for s in spans)]])
    level = value(separated.rhs, {X: places})
    for offset in (-7.3, -0.01, 0, 0.01, 7.3):
        env = {X: places, separated.lhs: level + offset}
        if np.any(is_true(claim, env) != is_true(separated, env)):
            return False
    return True
