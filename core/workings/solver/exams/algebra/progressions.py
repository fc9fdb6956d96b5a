"""A few numbers in progression, where there is no sequence: the sides of a triangle, or 1, x and 9."""

from typing import Any

import sympy as sp

from workings.logic.exams import algebra as a
from workings.logic.terms import FormError, Term
from workings.notation.tree import Relation
from workings.solver.exams.algebra.looking import tree_of
from workings.solver.exams.algebra.rules import Algebra
from workings.solver.exams.constraints.hooks import means
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import members
from workings.solver.roots import Stuck


def _triples(scene: Scene, value: Any) -> list[tuple[sp.Expr, ...]]:
    terms = list(map(scene.number, members(value)))
    if len(terms) < 3:
        raise FormError("a progression has at least three terms")
    return list(zip(terms, terms[1:], terms[2:], strict=False))


def _pair(scene: Scene, value: Any) -> list[sp.Expr]:
    if len(members(value)) != 2:
        raise FormError("two numbers are needed")
    return list(map(scene.number, members(value)))


@means(a.IS_ARITHMETIC, whole=True)
def _is_arithmetic(scene: Scene, value: Any) -> None:
    for before, middle, after in _triples(scene, value):
        scene.equal(2 * middle, before + after, Algebra.ARITHMETIC_MEAN)


@means(a.IS_GEOMETRIC, whole=True)
def _is_geometric(scene: Scene, value: Any) -> None:
    for before, middle, after in _triples(scene, value):
        scene.equal(middle**2, before * after, Algebra.GEOMETRIC_MEAN)
        scene.require(middle, "!=", 0)


@means(a.ARITHMETIC_MEAN, whole=True)
def _arithmetic_mean(scene: Scene, value: Any) -> sp.Expr:
    return sum(_pair(scene, value)) / 2


@means(a.GEOMETRIC_MEAN, whole=True)
def _geometric_mean(scene: Scene, value: Any) -> sp.Expr:
    mean = scene.unknown("G")
    scene.equal(mean**2, sp.Mul(*_pair(scene, value)), Algebra.GEOMETRIC_MEAN)
    return mean


@means(a.ARE_ROOTS_OF, raw=True)
def _are_roots(scene: Scene, roots: Term, quadratic: Term) -> None:
    tree, x = tree_of(quadratic), sp.Dummy()
    if not isinstance(tree, Relation) or tree.operators != ("=",):
        raise FormError("only an equation has roots")
    left, right = (scene.number(scene.evaluate(each, x=x)) for each in tree.sides)
    if not (polynomial := (left - right).as_poly(x)) or polynomial.degree() != 2:
        raise Stuck("only the two roots of a quadratic can be named")
    lead, middle, last = polynomial.all_coeffs()
    one, other = _pair(scene, scene.value(roots))
    scene.equal(one + other, -middle / lead, Algebra.ROOT_SUM)
    scene.equal(one * other, last / lead, Algebra.ROOT_PRODUCT)
