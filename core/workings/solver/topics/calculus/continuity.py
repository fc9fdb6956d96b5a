"""Whether a function is continuous at a place, and where it is."""

import sympy as sp
from sympy.calculus.util import continuous_domain

from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Call, Letter, Listing, Node, children, equation
from workings.solver.derivation import Step
from workings.solver.expressions import same_value
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks
from workings.solver.topics.calculus.approach import Approach
from workings.solver.topics.calculus.breaks import breaks, resolved, value_at
from workings.solver.topics.calculus.limits import limit
from workings.solver.topics.calculus.numeric import is_defined_near, tends_to
from workings.solver.topics.calculus.rules import Continuity as C
from workings.solver.topics.calculus.rules import Limiting as L
from workings.solver.topics.calculus.writing import calls, tidy
from workings.solver.topics.stepwise import Result, Working
from workings.solver.topics.writing import remark

_ARCS = ("arcsin", "arccos", "arcsec", "arccsc")


def at_place(body: Node, letter: Letter, place: Node) -> Working:
    """The value is compared with the limit."""
    filled, where = value_at(body, letter, place), equation(letter, place)
    value = tidy(to_sympy(filled)) if filled else None
    first = remark(C.NO_VALUE, body, where) if value is None else remark(C.VALUE, body, where, from_sympy(value))
    own = limit(Call("limit", (body, letter, place)))
    steps = [first, *own.steps, *filter(None, [own.conclusion])]
    if own.results:
        ends = [own.results[0].value]
    elif own.conclusion and own.conclusion.move is L.SIDES_DIFFER:
        ends = [to_sympy(each) for each in children(own.conclusion.before)]
    else:
        raise Stuck
    if any(each.is_infinite for each in ends):
        kind = C.INFINITE
    else:
        kind = (
            C.JUMP
            if len(ends) > 1
            else C.CONTINUOUS
            if value is not None and same_value(value, ends[0])
            else C.REMOVABLE
        )
    result = Result(sp.true if kind is C.CONTINUOUS else sp.false)
    return Working(steps, [result], conclusion=remark(kind, body, where), is_certain=own.is_certain)


def anywhere(body: Node, letter: Letter) -> Working:
    x, places = to_sympy(letter), breaks(body, letter, sp.S.Reals)
    if calls(body, *_ARCS) or not all(
        is_defined_near(part, x, each, side)
        for each in places or [sp.S.Zero]
        for side in (-1, 1)
        for part in _with_limited_parts(resolved(body, letter, each, side))
    ):
        return _on_domain(body, letter, places)
    studies = {each: at_place(body, letter, from_sympy(each)) for each in places}
    steps = [step for each in studies.values() for step in filter(None, (*each.steps, each.conclusion))]
    faults = [each for each, study in studies.items() if study.results[0].value is sp.false]
    listed = Listing(tuple(equation(letter, from_sympy(each)) for each in faults))
    closing = Step(C.EXCEPT, listed, listed, listed) if faults else remark(C.EVERYWHERE, body)
    domain, is_certain = sp.Interval(-sp.oo, sp.oo) - sp.FiniteSet(*faults), all(e.is_certain for e in studies.values())
    return Working([remark(C.BUILT, body), *steps], [Result(domain)], conclusion=closing, is_certain=is_certain)


def _with_limited_parts(body: Node) -> list[sp.Expr]:
    """SymPy makes x of (√x)², so each part with a domain of its own is looked at as well."""
    return [to_sympy(each) for each in (body, *calls(body, "sqrt", "ln", "log", "lg", *_ARCS))]


def _on_domain(body: Node, letter: Letter, places: list[sp.Expr]) -> Working:
    if calls(body, "piecewise", "root"):
        raise Stuck
    domains = (continuous_domain(each, to_sympy(letter), sp.S.Reals) for each in _with_limited_parts(body))
    holes = (each for each in places if value_at(body, letter, from_sympy(each)) is None)
    domain = sp.Intersection(*domains) - sp.FiniteSet(*holes)
    closing = remark(C.ON_DOMAIN, body, letter, from_sympy(domain))
    return Working([remark(C.BUILT, body)], [Result(domain)], conclusion=closing)


@checks(C.VALUE, C.NO_VALUE)
def _is_value(step: Step) -> bool:
    body, where, *claimed = children(step.before)
    value = to_sympy(body).subs(*map(to_sympy, children(where)))
    if claimed:
        return same_value(value, to_sympy(claimed[0]))
    letter, place = children(where)
    return not value.is_real or (isinstance(letter, Letter) and value_at(body, letter, place) is None)


@checks(C.CONTINUOUS, C.REMOVABLE, C.JUMP, C.INFINITE)
def _is_verdict(step: Step) -> bool:
    body, where = children(step.before)
    near = Approach.of(Call("limit", (body, *children(where))))
    filled = value_at(body, near.letter, near.target)
    sides = {side: to_sympy(resolved(body, near.letter, near.place, side)) for side in near.sides}
    is_whole = filled is not None and all(
        tends_to(e, near.x, near.place, s, to_sympy(filled)) for s, e in sides.items()
    )
    return is_whole == (step.move is C.CONTINUOUS)


@checks(C.ON_DOMAIN)
def _is_domain(step: Step) -> bool:
    body, letter, written = children(step.before)
    domain = to_sympy(Call("union", (written,)))
    samples = [end + shift for end in domain.boundary for shift in (-sp.S.One / 1000, 0, sp.S.One / 1000)]
    return isinstance(letter, Letter) and all(
        bool(domain.contains(each)) == bool(value_at(body, letter, from_sympy(each))) for each in samples
    )
