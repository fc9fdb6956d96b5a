"""Lines with nothing but numbers in them."""

from dataclasses import replace
from itertools import pairwise

import sympy as sp

from workings.checking import findings as f
from workings.checking.findings import Finding
from workings.checking.slips import named
from workings.checking.values import Agreement, is_converted, value_of, written_agreement
from workings.checking.written import Written
from workings.languages import N_
from workings.notation.tree import Node, Operation, Relation, equation, letters, walk

_FINDINGS = {Agreement.SAME: f.RIGHT, Agreement.CLOSE: f.ROUGH, Agreement.UNKNOWN: f.CANNOT_TELL}
_RUNS_ON = Finding("undecided", N_("An equals sign joins equal things. Start a new line for the next calculation."))


def sum_finding(line: Written) -> Finding:
    relations = [each for each in line.formulas if isinstance(each, Relation)]
    links = (link for each in relations for link in zip(each.operators, pairwise(each.sides), strict=True))
    found = (
        link_finding(*sides, line) if sign == "=" else _compared(Relation((sign,), sides)) for sign, sides in links
    )
    return next((each for each in found if each != f.RIGHT), f.RIGHT)


def link_finding(left: Node, right: Node, line: Written) -> Finding:
    """Of left = right, where the two should have the same value."""
    asked = 0 if line.is_rough else line.places  # 17/5 ≈ 3 is true, however coarse
    found = max(written_agreement(value_of(a), b, line.is_rough, asked) for a, b in ((left, right), (right, left)))
    if found is not Agreement.DIFFERENT:
        return _FINDINGS[found]
    if line.has_unit and is_converted(value_of(left), value_of(right)):
        return f.OTHER_UNIT
    return named(f.NOT_EQUAL, left, right)


def inner_sums(line: Written) -> Written:
    """x = 3 × 4 = 12 has the sum 3 × 4 = 12 in it."""
    chains = ([x for x in each.sides if not letters(x)] for each in line.formulas if isinstance(each, Relation))
    return replace(line, cases=(tuple(equation(*pair) for each in chains for pair in pairwise(each)),))


def runs_on(line: Written) -> Finding | None:
    """3 + 4 = 7 × 2 = 14 is badly written, but its thinking is sound."""
    for relation in (each for each in line.formulas if isinstance(each, Relation) and len(each.sides) > 2):
        pairs = pairwise(relation.sides)
        if all(value_of(left) in map(value_of, _openings(right)) for left, right in pairs):
            return _RUNS_ON
    return None


def _openings(node: Node) -> list[Node]:
    return [node, *(each.left for each in walk(node) if isinstance(each, Operation))]


def _compared(relation: Relation) -> Finding:
    truth = value_of(relation).doit()
    if truth not in (sp.true, sp.false):
        return f.CANNOT_TELL
    return f.RIGHT if truth else f.DOES_NOT_FOLLOW
