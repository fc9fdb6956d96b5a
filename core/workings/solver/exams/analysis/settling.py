"""Finds the values of the parameters that meet every statement."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

import sympy as sp

from workings.notation.tree import Call, Letter, is_own_function, letters, walk
from workings.solver.derivation import Step
from workings.solver.exams.analysis import identities
from workings.solver.exams.analysis.functions import function_of
from workings.solver.exams.analysis.givens import Givens, Statement
from workings.solver.exams.analysis.naming import tidy
from workings.solver.exams.analysis.numeric import X, is_always_zero
from workings.solver.exams.analysis.parameters import Allowed, Condition, allowed, plainly
from workings.solver.exams.analysis.scope import NUMBERS, Scope, compared
from workings.solver.exams.analysis.sets import members
from workings.solver.exams.analysis.statements import conditions_of
from workings.solver.exams.analysis.tangents import line_of
from workings.solver.roots import Stuck, real_solutions

Known = dict[sp.Symbol, sp.Expr]

_MOST_OF_ENDLESS = 8


def read(givens: Givens, known: Known) -> tuple[Scope, bool]:
    """The scope with its conditions, and whether every statement could be read with these values."""
    scope = Scope(givens, known)
    _stand_in(scope)
    laws = identities.adopt_laws(scope)
    is_complete = True
    for statement in givens.statements:
        try:
            scope.conditions += _conditions(scope, statement, laws)
        except Stuck:
            is_complete = False
    for name in scope.laws:
        scope.conditions += identities.seams(scope, name)
    _implied(scope)
    scope.conditions += [plainly(each) for each in dict.fromkeys(scope.guards) if not each.has(X)]
    return scope, is_complete


def _conditions(scope: Scope, statement: Statement, laws: dict[Statement, bool]) -> list[Condition]:
    if statement not in laws:
        return conditions_of(scope, statement)
    with scope.changed(laws={}):
        sides = identities.sides_of(scope, statement.node) if laws[statement] else None
    return [identities.identity(scope, statement.node, sides, is_partial=True)] if sides else []


def _stand_in(scope: Scope) -> None:
    """In f(x) = x² + 2x f′(1), the number f′(1) is an unknown."""
    found: list[Call] = []
    for name, pieces in scope.givens.pieces.items():
        for piece in (each for each in pieces if getattr(each.body, "function", "") != "piecewise"):
            calls = [each for each in walk(piece.body) if isinstance(each, Call) and not letters(each)]
            primes = [each for each in calls if each.function == "prime"]
            inner = [each.arguments[0] for each in primes]
            found += [*primes, *(each for each in calls if each.function == name and not any(each is i for i in inner))]
    scope.stand_ins = {each: scope.symbol(f"c_{n}") for n, each in enumerate(dict.fromkeys(found), start=1)}
    for call in dict.fromkeys(found):
        at = call.arguments[0]
        own = (
            NUMBERS["f(x)"](scope, call.function, scope.number(at))
            if is_own_function(call)
            else NUMBERS["prime"](scope, at)
        )
        scope.guards.append(compared(scope.stand_ins[call], "=", own))


def _implied(scope: Scope) -> None:
    """A base is positive, and the point of a tangent that is asked about lies on the curve."""
    givens = scope.givens
    with scope.changed(steps=[]):
        for node in givens.functions:
            with suppress(Stuck):
                scope.guards += sp.And.make_args(function_of(scope, node).where)
        for node in (each for whole in (givens.asked, *givens.names.values()) for each in walk(whole)):
            if isinstance(node, Call) and node.function in ("TangentAt", "TangentFrom"):
                line_of(scope, node)
            elif isinstance(node, Call) and node.function == "set" and letters(node):
                members(scope, node)


@dataclass
class Search:
    givens: Givens
    is_endless: bool = False  # whether only the first few of endlessly many solutions are given
    regions: list[tuple[sp.Symbol, Allowed]] = field(default_factory=list)  # those found by testing cells
    first: Scope | None = None  # before any parameter has a value
    reading: list[Callable[[], list[Step]]] = field(default_factory=list)  # the steps that gave its conditions

    def scopes(self, known: Known) -> Iterator[Scope]:
        """One for each solution. Its `free` has the values left to the parameters that are not fixed."""
        scope, is_complete = read(self.givens, known)
        if not self.first:
            self.first, self.reading = scope, list(scope.steps)
        if not all(each.test({}) for each in scope.conditions if not each.symbols):
            return
        pending = [each for each in scope.conditions if each.symbols]
        options = _linear(pending) or self._one_letter(pending, scope.free)
        if options is None and any(each.equations for each in pending if len(each.symbols) > 1):
            options = _system([line for each in pending for line in each.equations])
        if options is not None:
            for option in options:
                yield from self.scopes({k: tidy(v.xreplace(option)) for k, v in known.items()} | option)
        elif not is_complete or any(len(each.symbols) > 1 for each in pending):
            raise Stuck
        else:
            yield scope

    def _is_an_end_asked(self, letter: sp.Symbol) -> bool:
        return self.givens.asked in [Call(name, (Letter(letter.name),)) for name in ("MinOf", "MaxOf")]

    def _one_letter(self, pending: list[Condition], free: dict[sp.Symbol, Allowed]) -> list[Known] | None:
        """The values of a letter that its own conditions narrow down to separate points."""
        alone = sorted((each for each in pending if len(each.symbols) == 1), key=lambda each: not each.equations)
        endless = None
        for (letter,) in dict.fromkeys(each.symbols for each in alone):
            own = [each for each in alone if letter in each.symbols]
            found = free[letter] = allowed(letter, own)
            if any(each.claim is None and not each.equations for each in own):
                self.regions.append((letter, found))
            if found.found.size < math.inf:
                return [{letter: each.low} for each in found.exact.spans]
            endless = endless or (letter if found.found.is_discrete else None)
        is_coupled = any(len(each.symbols) > 1 for each in pending)
        if endless is None or (self._is_an_end_asked(endless) and not is_coupled):
            return None
        self.is_endless = True
        nearest = sorted(free[endless].found.spans, key=lambda each: abs(each.low))
        return [
            {endless: free[endless].critical.exact(each.low)}
            for each in nearest[: _MOST_OF_ENDLESS * (3 if is_coupled else 1)]
        ]


def _linear(pending: list[Condition]) -> list[Known] | None:
    """A letter that some equation gives outright, in the simplest such equation."""
    for line in sorted((line for each in pending for line in each.equations), key=lambda each: len(each.free_symbols)):
        if line.has(sp.Piecewise):
            continue
        top = sp.together(line).as_numer_denom()[0]
        for letter in sorted(line.free_symbols, key=str):
            rate = top.diff(letter)
            if rate.has(letter) or is_always_zero(rate):
                continue
            rest = top.xreplace({letter: sp.S.Zero})
            if rate.is_nonzero or (rest.is_number and rest != 0):
                return [{letter: tidy(-rest / rate)}]
    return None


def _system(lines: list[sp.Expr]) -> list[Known]:
    symbols = sorted({each for line in lines for each in line.free_symbols}, key=str)
    found = real_solutions(lines, symbols)
    if not all(found):
        raise Stuck
    return found
