"""Indefinite integrals. SymPy's `integral_steps` chooses the rules, and only this module knows of it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import sympy as sp
from sympy.integrals import manualintegrate as manual

from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Call, Letter, Listing, Negative, Node, Operation, Text, equation, substitute
from workings.solver.derivation import Step
from workings.solver.steps.terms import add_up, bare, multiply, same_form
from workings.solver.steps.tidying import NoSteps
from workings.solver.topics.calculus.rules import Integrating as I
from workings.solver.topics.calculus.writing import ending, spare_letter

Plan = Any  # a rule of SymPy's, with the rules for its parts
_TRIGONOMETRIC = (sp.sin, sp.cos, sp.tan, sp.sec, sp.csc, sp.cot)
_TABLE: dict[Callable[[sp.Expr], sp.Expr], Callable[[sp.Expr], sp.Expr]] = {
    sp.sec: lambda x: sp.log(sp.sec(x) + sp.tan(x)),
    (lambda x: 1 / sp.sqrt(1 - x**2)): sp.asin,
    sp.csc: lambda x: -sp.log(sp.csc(x) + sp.cot(x)),
}


def integral(body: Node, letter: Node) -> Call:
    return Call("integral", (bare(body), letter))


def with_bars(value: sp.Expr) -> sp.Expr:
    """ln|x| for SymPy's ln x, wherever the argument can be negative."""

    def barred(inside: sp.Expr) -> sp.Expr:
        real = inside.xreplace({each: sp.Dummy(real=True) for each in inside.free_symbols})
        is_quadratic = len(real.free_symbols) == 1 and real.is_polynomial() and sp.degree(real) == 2
        is_safe = real.is_nonnegative or (is_quadratic and sp.discriminant(real) < 0 < sp.LC(real))
        return sp.log(inside if is_safe else sp.Abs(inside, evaluate=False), evaluate=False)

    return value.replace(sp.log, barred)


def antidifferentiate(body: Node, letter: Letter, by_parts: bool = False) -> list[Step]:
    """From the integral to an antiderivative with no constant. Raises NoSteps if no rule of school applies."""
    start, x = integral(body, letter), to_sympy(letter)
    value = to_sympy(body)
    plan = _parts_plan(value, x) if by_parts else None
    steps = _Writer(start).steps(plan or _plan(value, x), start)
    line = steps[-1].after
    return steps + ending(line, _gathered(to_sympy(line), x), I.SIMPLIFY)


def _gathered(value: sp.Expr, x: sp.Symbol) -> sp.Expr:
    """Brackets are multiplied out, but not those of a power or inside a function."""
    value = value.replace(sp.log, lambda e: with_bars(sp.log(e.args[0])) if isinstance(e, sp.Abs) else sp.log(e))
    kept = {each: sp.Dummy() for each in value.atoms(sp.Function, sp.Pow) if each.has(x) and each.args[0] != x}
    return sp.expand(value.xreplace(kept)).xreplace({stand_in: each for each, stand_in in kept.items()})


def _plan(value: sp.Expr, x: sp.Symbol) -> Plan:
    """SymPy would often substitute where a teacher multiplies out or takes partial fractions."""
    expanded = sp.expand(value)
    is_power_sum = all(not each.as_coeff_exponent(x)[0].has(x) for each in sp.Add.make_args(expanded))
    has_high_power = any(each.base.is_Add and each.exp.is_Integer and each.exp > 2 for each in value.atoms(sp.Pow))
    if is_power_sum and expanded != value and not has_high_power:
        return manual.RewriteRule(value, x, expanded, manual.integral_steps(expanded, x))
    plan = manual.integral_steps(value, x)
    main = _chosen(plan.substep if isinstance(plan, manual.ConstantTimesRule) else plan)
    if value.is_rational_function(x) and isinstance(main, manual.RewriteRule):
        fractions = sp.apart(value, x)
        if fractions.is_Add:
            return manual.RewriteRule(value, x, fractions, manual.integral_steps(fractions, x))
    return plan


def _parts_plan(value: sp.Expr, x: sp.Symbol) -> Plan | None:
    plan = manual.parts_rule(manual.IntegralInfo(value, x))
    return plan if plan and not plan.contains_dont_know() else None


def _chosen(plan: Plan) -> Plan:
    if isinstance(plan, manual.AlternativeRule):
        workable = [each for each in plan.alternatives if not each.contains_dont_know()]
        return _chosen(min(workable or plan.alternatives, key=_length))
    if isinstance(plan, manual.PiecewiseRule):  # the general case of a parameter comes first
        return _chosen(plan.subfunctions[0][0])
    return plan


def _length(plan: Plan) -> int:
    plan = _chosen(plan)
    parts = [*getattr(plan, "substeps", ()), *(getattr(plan, name, None) for name in ("substep", "second_step"))]
    return 1 + sum(_length(each) for each in parts if each)


def _from_table(plan: Plan) -> sp.Expr | None:
    """The antiderivative, if it is written down at once."""
    plan = _chosen(plan)
    x = plan.variable
    if isinstance(plan, manual.ConstantTimesRule):
        inner = _from_table(plan.substep)
        return None if inner is None else plan.constant * inner
    if known := next((each for function, each in _TABLE.items() if plan.integrand == function(x)), None):
        return known(x)
    if not isinstance(plan, manual.AtomicRule):
        return None
    return plan.eval().replace(sp.Piecewise, lambda general, *special: general[0])


def _framed(steps: list[Step], frame: Callable[[Node], Node]) -> list[Step]:
    return [replace(each, before=frame(each.before), after=frame(each.after)) for each in steps]


def _rewriting(old: sp.Expr, new: sp.Expr, x: sp.Symbol) -> I:
    if old.has(*_TRIGONOMETRIC) and old.atoms(sp.Function) != new.atoms(sp.Function):
        return I.IDENTITY
    if old.is_rational_function(x) and new.is_Add and sp.denom(old).has(sp.Add):
        return I.PARTIAL_FRACTIONS
    return I.EXPAND if new == sp.expand(old) else I.REWRITE


class _Writer:
    def __init__(self, start: Node) -> None:
        self.taken = start
        self.letters: dict[sp.Symbol, sp.Symbol] = {}

    def write(self, value: sp.Expr) -> Node:
        if value.has(sp.I, sp.Piecewise, sp.Integral):
            raise NoSteps
        return from_sympy(value.xreplace(self.letters))

    def result(self, value: sp.Expr, plan: Plan) -> Node:
        return self.write(value if plan.integrand.has(sp.log) else with_bars(value))

    def posed(self, plan: Plan) -> Node:
        return integral(self.write(plan.integrand), self.write(plan.variable))

    def steps(self, plan: Plan, start: Node) -> list[Step]:
        plan = _chosen(plan)
        if (known := _from_table(plan)) is not None:
            return [Step(self.table_rule(plan), start, self.result(known, plan))]
        match plan:
            case manual.AddRule():
                return self.sum(plan, start)
            case manual.ConstantTimesRule():
                return self.multiple(plan, start)
            case manual.RewriteRule():
                line = integral(self.write(plan.rewritten), self.write(plan.variable))
                rule = _rewriting(plan.integrand, plan.rewritten, plan.variable)
                if same_form(start, line):
                    return self.steps(plan.substep, start)
                return [Step(rule, start, line), *self.steps(plan.substep, line)]
            case manual.URule():
                return self.substitution(plan, start)
            case manual.PartsRule():
                return self.parts(plan, start)
            case manual.CyclicPartsRule():
                return self.cycle(plan, start)
        raise NoSteps

    def table_rule(self, plan: Plan) -> I:
        plan = _chosen(plan)
        if isinstance(plan, manual.ConstantTimesRule):
            return self.table_rule(plan.substep)
        return {manual.ConstantRule: I.CONSTANT, manual.PowerRule: I.POWER}.get(type(plan), I.KNOWN)

    def sum(self, plan: Plan, start: Node) -> list[Step]:
        parts = [self.posed(each) for each in plan.substeps]
        steps = [Step(I.SUM, start, add_up(parts))]
        easy = {at: each for at, each in enumerate(plan.substeps) if _from_table(each) is not None}
        for at, each in easy.items():
            parts[at] = self.result(_from_table(each), each)
        if rules := {self.table_rule(each) for each in easy.values()}:
            rule = rules.pop() if len(rules) == 1 else I.TERMS if I.KNOWN in rules else I.POWER
            steps.append(Step(rule, steps[-1].after, add_up(parts)))
        for at, each in enumerate(plan.substeps):
            if at not in easy:
                own = self.steps(each, parts[at])
                steps += _framed(own, lambda line, at=at: add_up([*parts[:at], line, *parts[at + 1 :]]))  # type: ignore[misc]
                parts[at] = own[-1].after
        return steps

    def multiple(self, plan: Plan, start: Node) -> list[Step]:
        def frame(line: Node) -> Node:
            return Negative(line) if plan.constant == -1 else Operation("*", self.write(plan.constant), line)

        inner = replace(_chosen(plan.substep), integrand=plan.integrand / plan.constant)  # SymPy may leave it as it was
        rest = self.posed(inner)
        return [Step(I.MULTIPLE, start, frame(rest)), *_framed(self.steps(inner, rest), frame)]

    def substitution(self, plan: Plan, start: Node) -> list[Step]:
        outer = self.taken
        letter, inner = spare_letter(outer, "uwzsrp"), self.write(plan.u_func)
        change = self.differential(plan.u_func.diff(plan.variable), plan.variable)
        known = self.letters
        self.taken, self.letters = Listing((outer, letter)), known | {plan.u_var: to_sympy(letter)}
        line, given = self.posed(plan.substep), equation(letter, inner)
        own = self.steps(plan.substep, line)
        self.taken, self.letters = outer, known
        back = Step(I.SUBSTITUTE_BACK, own[-1].after, substitute(own[-1].after, {letter.name: inner}), given)
        return [Step(I.SUBSTITUTE, start, line, Listing((letter, inner, change))), *own, back]

    def differential(self, slope: sp.Expr, x: sp.Symbol) -> Node:
        gap = "" if abs(slope) == 1 else " "
        return multiply([self.write(slope), Text(f"{gap}d{x.xreplace(self.letters)}")])

    def once_by_parts(self, plan: Plan, x: sp.Symbol) -> tuple[sp.Expr, sp.Expr, Node]:
        """uv, v du, and the parts as the sentence names them."""
        v, du = plan.v_step.eval(), plan.u.diff(x)
        named = (self.write(plan.u), self.differential(plan.dv, x), self.differential(du, x), self.write(v))
        return plan.u * v, v * du, Listing(named)

    def parts(self, plan: Plan, start: Node) -> list[Step]:
        product, left, named = self.once_by_parts(plan, plan.variable)
        if plan.second_step is None or sp.expand(plan.second_step.integrand - left) != 0:
            plan = replace(plan, second_step=_plan(left, plan.variable))

        def frame(line: Node) -> Node:
            return Operation("-", self.write(product), line)

        rest = self.posed(plan.second_step)
        return [Step(I.PARTS, start, frame(rest), named), *_framed(self.steps(plan.second_step, rest), frame)]

    def cycle(self, plan: Plan, start: Node) -> list[Step]:
        steps: list[Step] = []
        done, x = sp.S.Zero, plan.variable
        for at, each in enumerate(plan.parts_rules):
            product, left, named = self.once_by_parts(each, x)
            done += (-1) ** at * product
            rest = integral(self.write(left), self.write(x))
            line = add_up([self.write(done), rest if at % 2 else Negative(rest)])
            steps.append(Step(I.PARTS, steps[-1].after if steps else start, line, named))
        return [*steps, Step(I.COMES_BACK, steps[-1].after, self.write(plan.eval()))]
