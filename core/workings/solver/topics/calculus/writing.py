"""The lines of calculus, built and taken apart."""

import sympy as sp

from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import (
    LIMITS,
    Call,
    Group,
    Letter,
    Negative,
    Node,
    Operation,
    letters,
    map_children,
    walk,
)
from workings.solver.derivation import Move, Rule, Step
from workings.solver.roots import Stuck
from workings.solver.steps.terms import ONE, add_up, bare, has_decimals, same_form, write

OPERATORS = (*LIMITS, "derivative", "integral", "prime")
_SMALL = 25  # operations; past this, searching for a trigonometric identity is slow


def calls(node: Node, *names: str) -> list[Call]:
    return list(dict.fromkeys(each for each in walk(node) if isinstance(each, Call) and each.function in names))


def derivative(body: Node, letter: Node) -> Call:
    return Call("derivative", (Group(letter) if bare(body) == letter else bare(body), letter))


def over(top: Node, bottom: Node) -> Node:
    return Operation("/", bare(top), bare(bottom))


def halves(body: Node) -> tuple[Node, Node]:
    """The numerator and the denominator, as written if they can be."""
    match bare(body):
        case Operation("/" | "÷", top, bottom):
            return bare(top), bare(bottom)
        case Negative(Operation("/" | "÷", top, bottom)):
            return Negative(top), bare(bottom)
    above, below = sp.fraction(to_sympy(body))
    return (body, ONE) if below == 1 else (from_sympy(above), from_sympy(below))


def signed(line: Node) -> Node:
    """a + (−b) as a − b."""
    line = map_children(line, signed)
    return add_up([line.left, line.right]) if isinstance(line, Operation) and line.operator == "+" else line


def spare_letter(node: Node, wishes: str) -> Letter:
    taken = {each.name for each in walk(node) if isinstance(each, Letter)}
    for name in wishes:
        if name not in taken:
            return Letter(name)
    raise Stuck


def tidy(value: sp.Expr) -> sp.Expr:
    """A sum of powers is multiplied out; anything else takes the shortest of its usual forms."""
    if value.is_number:
        return min((sp.expand(value), sp.simplify(value)), key=sp.count_ops)
    if not any(each.base.is_Add and each.exp != 2 for each in value.atoms(sp.Pow)):
        expanded = sp.expand(value)
        if not expanded.atoms(sp.Function):
            return expanded
    value = value.replace(sp.exp, _without_logarithm)
    forms = [sp.factor(value), value, sp.expand(value, power_exp=False, log=False)]
    if value.has(sp.sin, sp.cos) and sp.count_ops(value) < _SMALL:
        forms.append(sp.trigsimp(value))
    return min(forms, key=lambda each: sp.count_ops(each) - bool(each is forms[0] and each.is_rational_function()))


def _without_logarithm(exponent: sp.Expr) -> sp.Expr:
    """e^(x ln x) is x^x."""
    logarithms = [each for each in sp.Mul.make_args(exponent) if isinstance(each, sp.log)]
    return logarithms[0].args[0] ** (exponent / logarithms[0]) if len(logarithms) == 1 else sp.exp(exponent)


def ending(line: Node, value: sp.Expr, rule: Rule | None = None) -> list[Step]:
    """The step that writes the line as its value, unless it is written so already."""
    result = write(value, True) if has_decimals(line) else from_sympy(value)
    has_times = any(isinstance(each, Operation) and each.operator == "*" for each in walk(line))
    is_done = not has_times and same_form(line, result) and (letters(line) or to_sympy(line) == value)
    return [] if is_done else [Step(rule or (Move.SIMPLIFY_TERMS if letters(line) else Move.CALCULATE), line, result)]
