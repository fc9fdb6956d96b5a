"""Sorts the facts: what defines a sequence, what holds for every n, and what is said of single terms."""

from dataclasses import dataclass, field, replace

import sympy as sp
from sympy.core.function import AppliedUndef

from workings.solver.exams.algebra.sequences.facts import Claim, Facts, index_letters, stems, with_starts
from workings.solver.exams.algebra.subscripts import J, N
from workings.solver.roots import Stuck

_SUMS = sp.Function("S")(N)


@dataclass
class Laws:
    definitions: dict[str, sp.Expr] = field(default_factory=dict)  # the n-th term of each, by its letter
    general: list[Claim] = field(default_factory=list)
    particular: list[Claim] = field(default_factory=list)
    index: sp.Symbol | None = None  # an unknown subscript

    def define(self, claim: Claim) -> bool:
        """Takes bₙ = … as the meaning of b, unless that is known already or would go round in a circle."""
        for name, meaning in ((claim.left, claim.right), (claim.right, claim.left)):
            is_name = isinstance(name, AppliedUndef) and name.args == (N,) and (claim.sign, claim.start) == ("=", 1)
            if is_name and name.name not in {*self.definitions, *self._needed(meaning)}:
                self.definitions[name.name] = meaning
                return True
        return False

    def _needed(self, value: sp.Expr) -> set[str]:
        direct = stems(value)
        return direct.union(*(self._needed(self.definitions[each]) for each in direct & self.definitions.keys()))


def sorted_out(facts: Facts, asks_for_n: bool) -> Laws:
    laws = Laws()
    for each in facts.progressions.values():
        _add_general(laws, Claim(each.body, "=", each.formula))
        laws.particular += [Claim(part, "!=", sp.S.Zero) for part in (each.first, each.step) if each.is_geometric]
        if not each.is_geometric and any((it.gap, it.sign) == (each.body, ">") for it in facts.claims):
            laws.particular.append(Claim(each.step, ">=", sp.S.Zero))  # or some later term would be negative
    sums = [each for each in facts.claims if isinstance(each.left, sp.Sum | sp.Product) and _names_a_total(each)]
    usual = Claim(_SUMS, "=", sp.Sum(facts.main.subs(N, J), (J, 1, N)))
    named = [each for each in (*sums, usual) if laws.define(each)]
    for claim in with_starts([each for each in facts.claims if each not in named]):
        if forms := _general_forms(claim, asks_for_n):
            for form in forms:
                _add_general(laws, form)
        else:
            laws.particular.append(claim)
    laws.index = _unknown_index(laws, facts)
    return laws


def _names_a_total(claim: Claim) -> bool:
    return (isinstance(claim.right, AppliedUndef) and claim.right.name.isupper()) or claim.left.has(sp.Product)


def _add_general(laws: Laws, claim: Claim) -> None:
    if not laws.define(claim):
        subscripts = [each.args[0].subs(N, claim.start) for each in claim.gap.atoms(AppliedUndef)]
        lowest = min((each for each in subscripts if each.is_Integer), default=1)
        laws.general.append(replace(claim, start=claim.start + max(0, 1 - int(lowest))))


def _general_forms(claim: Claim, asks_for_n: bool) -> list[Claim]:
    """Nothing if the claim is about single terms, as Sₙ = 126 is when n is asked for."""
    letters = sorted(index_letters(claim.gap), key=lambda each: each == N)
    if len(letters) == 2 and any(len(each.free_symbols) == 2 for each in claim.gap.atoms(AppliedUndef)):
        fixed = ({letters[0]: sp.Integer(small), letters[1]: N} for small in (1, 2))  # a(m + n) = a(m) a(n)
        return [replace(claim, left=claim.left.xreplace(each), right=claim.right.xreplace(each)) for each in fixed]
    if N not in claim.gap.free_symbols:
        return []
    if claim.sign != "=":
        is_sign = isinstance(claim.left, AppliedUndef) and claim.left.name.islower() and claim.right == 0
        is_trend = claim.left == claim.right.subs(N, N + 1)
        return [claim] if not asks_for_n or is_trend or (is_sign and claim.sign in (">", "!=")) else []
    is_one_term = isinstance(claim.left, AppliedUndef | sp.Sum | sp.Product) and claim.right.is_number
    return [] if asks_for_n and is_one_term else [claim]


def _unknown_index(laws: Laws, facts: Facts) -> sp.Symbol | None:
    letters = {each for claim in laws.particular for each in index_letters(claim.gap) | claim.gap.free_symbols & {N}}
    if len(letters) > 1 or not facts.whole <= {N, *letters, *(x for it in facts.claims for x in index_letters(it.gap))}:
        raise Stuck("only one subscript can be an unknown whole number")
    return next(iter(letters), None)
