"""Puts a line into the problem's own letters, and into single equations that a judge can take."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from workings.checking.findings import Entry
from workings.checking.values import Agreement, agreement, is_equation, value_of
from workings.checking.written import Written
from workings.notation.tree import Letter, Node, Relation, equation, letters, substitute


def renaming(lines: Sequence[Written], known: frozenset[str]) -> dict[str, Node]:
    """x₁ and x₂ are x; so is y, if the student writes y throughout."""
    used = {name for each in lines if not each.is_prose for name in each.letters}
    if len(known) == 1 and len(used) == 1 and used != known:
        return dict.fromkeys(used, Letter(*known))
    stems = {name: name.partition("_")[0].lower() for name in used - known}
    is_free = {name: "_" in name or stem not in used for name, stem in stems.items()}
    return {name: Letter(stem) for name, stem in stems.items() if stem in known and is_free[name]}


def substituted(line: Written, meanings: dict[str, Node]) -> Written:
    return replace(line, cases=tuple(tuple(substitute(each, meanings) for each in case) for case in line.cases))


def definitions(line: Written, known: frozenset[str]) -> dict[str, Node]:
    """Of t = x², or a = 1, b = −5, c = 6, where those letters are new. Empty for any other line."""
    found: dict[str, Node] = {}
    for formula in line.formulas:
        if not isinstance(formula, Relation) or not is_equation(formula) or len(line.cases) > 1:
            return {}
        new = [each for each in (formula.sides[0], formula.sides[-1]) if isinstance(each, Letter)]
        names = [each.name for each in new if each.name not in known]
        values = [each for each in formula.sides if known.issuperset(letters(each))]
        if not names or not values:
            return {}
        found[names[0]] = values[-1]
    return found


def completed(line: Written, earlier: Sequence[Entry]) -> Written:
    """= 3, under x = 6/2, is x = 3."""
    above = earlier[-1].line.formulas if earlier else ()
    if not line.continues or not above or not (is_equation(above[0]) or len(line.formulas) == 1):
        return line
    left = above[0].sides[0] if isinstance(above[0], Relation) else above[0]
    cases = tuple(tuple(_after(left, each) for each in case) for case in line.cases)
    return replace(line, cases=cases, is_doubtful=line.is_doubtful or not isinstance(left, Letter))


def _after(left: Node, formula: Node) -> Node:
    if not isinstance(formula, Relation):
        return equation(left, formula)
    return formula if letters(formula) else Relation(("=", *formula.operators), (left, *formula.sides))


def unchained(line: Written) -> list[Written]:
    """x = 6/2 = 3 is x = 6/2, and then x = 3."""
    chains = [each for each in line.formulas if _is_chain(each)]
    if not chains:
        return [line]
    is_unclear = any(map(_is_unclear, chains))
    ends = (1, -1) if len(chains) == len(line.formulas) else (-1,)
    return [
        replace(
            line,
            cases=tuple(tuple(_link(each, end) for each in case) for case in line.cases),
            is_doubtful=line.is_doubtful or is_unclear or (end == 1 and len(line.cases) > 1),
        )
        for end in ends
    ]


def _is_chain(formula: Node) -> bool:
    return isinstance(formula, Relation) and len(formula.sides) > 2 and is_equation(formula) and bool(letters(formula))


def _link(formula: Node, end: int) -> Node:
    return (
        equation(formula.sides[0], formula.sides[end])
        if isinstance(formula, Relation) and _is_chain(formula)
        else formula
    )


def _is_unclear(chain: Node) -> bool:
    """In 2x = 6 = x = 3, the middle sign is meant as an arrow."""
    sides = chain.sides[1:] if isinstance(chain, Relation) else ()
    pairs = (pair for pair in pairwise(sides) if bool(letters(pair[0])) < bool(letters(pair[1])))
    return any(agreement(*map(value_of, pair)) is not Agreement.SAME for pair in pairs)
