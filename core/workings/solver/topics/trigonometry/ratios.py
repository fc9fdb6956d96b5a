"""Other ratios of an angle, from one that is given and from where the angle lies."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, product

import sympy as sp

from workings.languages import _
from workings.logic.topics import trigonometry as said
from workings.logic.topics.equations import WITHIN, WITHIN_RANGE
from workings.logic.topics.functions import ON_INTERVAL
from workings.logic.topics.lines import POINT
from workings.notation.printer import pretty
from workings.notation.symbolic import to_sympy
from workings.notation.tree import (
    Call,
    Letter,
    Listing,
    Negative,
    Node,
    Operation,
    Relation,
    Text,
    children,
    equation,
    letters,
    substitute,
)
from workings.solver.derivation import Step
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks, is_sound
from workings.solver.steps.terms import ONE, TWO, bare, is_sum, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.functions.definitions import facts_of, interval, is_real
from workings.solver.topics.functions.findings import Finding, deduced, only, told
from workings.solver.topics.trigonometry import identities as law
from workings.solver.topics.trigonometry.angles import with_unit
from workings.solver.topics.trigonometry.inert import (
    RECIPROCALS,
    has_trigonometry,
    inert,
    is_ratio,
    ratios_in,
    replaced,
    written,
)
from workings.solver.topics.trigonometry.rewriting import asked_in
from workings.solver.topics.trigonometry.rules import TrigRule as R
from workings.solver.topics.trigonometry.values import (
    Found,
    double_angle,
    exact_steps,
    finishing,
    half_angle,
    reciprocal,
    stepwise,
    sum_formula,
    textbook_form,
)

Case = dict[sp.Symbol, sp.Expr]  # a numerical value for each angle

PLACES = (said.IN_QUADRANT, ON_INTERVAL, WITHIN, WITHIN_RANGE)
_SIX = ("sin", "cos", "tan", "csc", "sec", "cot")
_PARTNERS = {"sin": "cos", "cos": "sin", "sec": "tan", "csc": "cot"}  # in the Pythagorean identities
_SAMPLE = sp.Rational(5, 13)  # for a letter in a given value
_TINY = 1e-20


def _is_given(line: Node) -> bool:
    if not isinstance(line, Relation) or line.operators != ("=",) or not is_ratio(line.sides[0]):
        return False
    angle = letters(line.sides[0])
    return len(angle) == 1 and angle[0] not in letters(line.sides[1]) and not has_trigonometry(line.sides[1])


def claims(problem: Problem) -> bool:
    tree = asked_in(problem)
    return bool(tree and ratios_in(tree) and not problem.unknowns and any(map(_is_given, facts_of(problem))))


def _conditions(problem: Problem) -> list[Node]:
    """The facts, with quadrants and intervals written as inequalities."""
    lines: list[Node] = [*facts_of(problem), *told(problem, WITHIN_RANGE)]
    angles = dict.fromkeys(Letter(letters(each)[0]) for each in lines if _is_given(each))
    free = [each for each in angles if not any(each in children(line) for line in lines)]
    numbers = [to_sympy(each) for each in told(problem, said.IN_QUADRANT)]
    spans = [sp.Interval.open((each - 1) * sp.pi / 2, each * sp.pi / 2) for each in numbers]
    spans += [interval(each) for place in (ON_INTERVAL, WITHIN) for each in told(problem, place)]
    if spans and (len(spans) not in (1, len(free)) or not set(numbers) <= {1, 2, 3, 4}):
        raise Stuck
    for angle, span in zip(free, spans * len(free), strict=False):
        sides = (write(span.start), angle, write(span.end))
        lines.append(Relation(("<" if span.left_open else "<=", "<" if span.right_open else "<="), sides))
    return lines


def cases_of(lines: Sequence[Node]) -> list[Case]:
    """Every choice of angles, within two turns either way, that satisfies all the lines."""
    firsts = {letters(each)[0]: each for each in reversed(lines) if _is_given(each)}
    others: Case = {sp.Symbol(name): _SAMPLE for name in letters(Listing(tuple(lines))) if name not in firsts}
    choices = []
    for name, line in firsts.items():
        own = [each for each in lines if set(letters(each)) & set(firsts) <= {name}]
        tried = (others | {sp.Symbol(name): each} for each in _angles(line, others))
        choices.append([case for case in tried if all(_holds(each, case) for each in own)])
    cases = [{key: value for each in chosen for key, value in each.items()} for chosen in product(*choices)]
    shared = [each for each in lines if len(set(letters(each)) & set(firsts)) > 1]
    return [case for case in cases if all(_holds(each, case) for each in shared)]


def _angles(line: Node, others: Case) -> list[sp.Expr]:
    (call,), value = ratios_in(line), to_sympy(children(line)[1]).xreplace(others)
    times = to_sympy(call.arguments[0]) / sp.Symbol(letters(call)[0])
    first = getattr(sp, "a" + call.function)(value).evalf(50)
    if not times.is_number or not first.is_real:
        raise Stuck
    return [((sign * first + n * sp.pi) / times).evalf(50) for sign in (1, -1) for n in range(-2, 5)]


def _at(tree: Node, case: Case) -> sp.Expr:
    return to_sympy(tree).xreplace(case).evalf(40)


def _holds(line: Node, case: Case) -> bool:
    if not isinstance(line, Relation):
        raise Stuck
    values = [_at(side, case) for side in line.sides]
    gaps = [b - a for a, b in pairwise(values)]
    signs = [0 if abs(each) < _TINY else sp.sign(each) for each in gaps if each.is_real]
    allowed = {"=": (0,), "<": (1,), "<=": (0, 1), ">": (-1,), ">=": (0, -1), "!=": (1, -1)}
    return len(signs) == len(gaps) and all(
        sign in allowed.get(own, ()) for own, sign in zip(line.operators, signs, strict=True)
    )


@dataclass
class _Working:
    """The ratios that are known so far, and the steps that found them."""

    lines: list[Node]
    cases: list[Case]
    known: dict[Node, Node]
    steps: list[Step] = field(default_factory=list)

    def is_negative(self, tree: Node) -> bool:
        signs = {bool(value < 0) for case in self.cases if abs(value := _at(tree, case)) > _TINY}
        if len(signs) > 1:
            raise Stuck
        return True in signs

    def learn(self, rule: R, call: Call, formula: Node, *about: Node) -> Node:
        filled = replaced(formula, self.known.get)
        if not letters(filled) and not is_real(filled):
            raise Stuck
        result = end_of(finishing(filled), filled)
        sides = tuple(dict.fromkeys((call, formula, filled, result)))
        line = Relation(tuple("=" for _side in sides[1:]), sides)
        self.steps.append(Step(rule, Listing(tuple(self.lines)), line, Listing(about)))
        self.known[call] = result
        return result

    def find(self, name: str, angle: Node) -> Node:
        call = Call(name, (angle,))
        have = [each for each in _SIX if Call(each, (angle,)) in self.known]
        if name in have:
            return self.known[call]
        if RECIPROCALS[name] in have:
            return self.learn(R.GIVEN_RECIPROCAL, call, reciprocal(name, angle)[1])
        if name in ("tan", "cot") and {"sin", "cos", "sec", "csc"} & set(have):
            top, bottom = ("sin", "cos") if name == "tan" else ("cos", "sin")
            for each in (top, bottom):
                self.find(each, angle)
            return self.learn(R.GIVEN_QUOTIENT, call, Operation("/", Call(top, (angle,)), Call(bottom, (angle,))))
        if not have:
            raise Stuck
        if name in _PARTNERS and {_PARTNERS[name], RECIPROCALS[_PARTNERS[name]]} & set(have):
            return self._by_pythagoras(call)
        self.find(RECIPROCALS[name], angle)
        return self.find(name, angle)

    def _by_pythagoras(self, call: Call) -> Node:
        partner = _PARTNERS[call.function]
        if letters(self.find(partner, call.arguments[0])):
            raise Stuck
        square = Operation("^", Call(partner, call.arguments), TWO)
        root = Call("sqrt", (Operation("+" if partner in ("tan", "cot") else "-", ONE, square),))
        is_negative = self.is_negative(call)
        word = Text(_("negative") if is_negative else _("positive"))
        return self.learn(R.GIVEN_PYTHAGOREAN, call, Negative(root) if is_negative else root, call, word)

    def opened(self, call: Call) -> Found | None:
        """A step toward ratios of the angles that are given."""
        name, angle = call.function, bare(call.arguments[0])
        bases = {to_sympy(children(each)[0]): children(each)[0] for each in self.known}
        value = to_sympy(angle)
        if not is_ratio(call) or value in bases or not letters(angle):
            return None
        for rule, identity in ((R.EVEN_ODD, law.even_odd), (R.SHIFT, law.shift)):
            if (new := identity(inert(call))) is not None:
                return rule, written(new), None
        if name not in ("sin", "cos", "tan"):
            return reciprocal(name, angle)
        if is_sum(angle):
            return R.SUM_FORMULA, sum_formula(name, angle), None
        if value / 2 in bases:
            return R.DOUBLE_ANGLE, double_angle(name, bases[value / 2]), None
        if value * 2 in bases:
            formula = half_angle(name, bases[value * 2], name != "tan" and self.is_negative(call))
            return R.GIVEN_HALF, formula, Listing(tuple(self.lines))
        raise Stuck

    def value_of(self, tree: Node) -> Node:
        opening = stepwise(tree, self.opened)
        state = end_of(opening, tree)
        calls = [Call(each.function, (bare(each.arguments[0]),)) for each in ratios_in(state) if letters(each)]
        values: dict[Node, Node] = {each: self.find(each.function, each.arguments[0]) for each in calls}
        if not opening and state in values and self.steps:
            return values[state]
        filled = replaced(state, lambda node: values.get(_unbracketed(node)))
        closing = [Step(R.PUT_IN, state, filled, Listing(tuple(self.lines))), *exact_steps(filled)]
        self.steps += opening + closing
        return closing[-1].after


def _unbracketed(node: Node) -> Node:
    return Call(node.function, (bare(node.arguments[0]),)) if isinstance(node, Call) and is_ratio(node) else node


def _found(problem: Problem, asked: Sequence[Node]) -> Finding:
    lines = _conditions(problem)
    known = {_unbracketed(children(each)[0]): children(each)[1] for each in lines if _is_given(each)}
    working = _Working(lines, cases_of(lines), known)
    if not working.cases or not set(letters(Listing(tuple(asked)))) <= set(letters(Listing(tuple(lines)))):
        raise Stuck
    results = [working.value_of(each) for each in asked]
    if not all(to_sympy(each).is_finite is not False and not has_trigonometry(each) for each in results):
        raise Stuck
    checked = all(_holds(equation(*pair), case) for pair in zip(asked, results, strict=True) for case in working.cases)
    return _listed(asked, results, checked, working.steps)


def _listed(asked: Sequence[Node], results: list[Node], checked: bool, steps: list[Step]) -> Finding:
    if len(asked) == 1:
        return Finding(pretty(asked[0]), [(to_sympy(results[0]), results[0])], checked, steps.copy)
    lines = [(to_sympy(result), equation(tree, result)) for tree, result in zip(asked, results, strict=True)]
    return Finding(_("the values"), lines, checked, steps.copy)


def from_given(problem: Problem) -> Finding:
    tree = asked_in(problem) or ONE
    try:
        return _found(problem, tree.items if isinstance(tree, Listing) else [tree])
    except Stuck:
        return _at_the_principal_angle(problem, tree)


def _at_the_principal_angle(problem: Problem, tree: Node) -> Finding:
    """sin t = x/(x + 1) comes from a right triangle. Nothing says so, and the answer is therefore not sure."""
    line = only(_conditions(problem))
    call, value = children(line)
    angle = bare(children(call)[0])
    if not isinstance(angle, Letter) or not letters(value) or isinstance(tree, Listing):
        raise Stuck
    arc = Call("arc" + ratios_in(call)[0].function, (value,))
    filled = substitute(tree, {angle.name: arc})
    steps = [Step(R.PRINCIPAL, tree, filled, Listing((line, equation(angle, arc)))), *exact_steps(filled)]
    if has_trigonometry(steps[-1].after):
        raise Stuck
    return _listed([tree], [steps[-1].after], False, steps)


@checks(R.PRINCIPAL)
def _takes_an_angle_that_fits(step: Step) -> bool:
    line, chosen = children(step.operand or ONE)
    angle, arc = map(to_sympy, children(chosen))
    pairs = ((step.before, step.after), children(line))
    return all(sp.simplify(to_sympy(old).subs(angle, arc) - to_sympy(new)) == 0 for old, new in pairs)


def six_ratios(problem: Problem) -> Finding:
    if givens := [each for each in facts_of(problem) if _is_given(each)]:
        calls = [Call(name, (Letter(letters(givens[0])[0]),)) for name in _SIX]
        return _found(problem, [each for each in calls if each not in [_unbracketed(own.sides[0]) for own in givens]])
    if problem.facts:
        raise Stuck
    if problem.told(POINT):
        return _from_point(only(told(problem, POINT)))
    angle, is_sure = with_unit(only(told(problem, said.HAS_ANGLE)))
    calls = [Call(name, (angle,)) for name in _SIX]
    if not is_sure or letters(angle) or not all(map(is_real, calls)):
        raise Stuck
    working = [exact_steps(each) for each in calls]
    steps = [step for each in working for step in each]
    return _listed(
        calls, [end_of(*each) for each in zip(working, calls, strict=True)], all(map(is_sound, steps)), steps
    )


def _from_point(where: Node) -> Finding:
    x, y = to_sympy(where)
    r = sp.sqrt(x**2 + y**2)
    if not r.is_number or x * y == 0:
        raise Stuck
    calls = [Call(name, (Letter("theta"),)) for name in _SIX]
    results = [textbook_form(each) for each in (y / r, x / r, y / x, r / y, r / x, x / y)]
    step = deduced(R.FROM_POINT, [where, write(r)], Listing(tuple(map(equation, calls, results))))
    return _listed(calls, results, _fits_the_point(step), [step])


@checks(R.FROM_POINT)
def _fits_the_point(step: Step) -> bool:
    x, y = to_sympy(children(step.before)[0])
    return all(_holds(each, {sp.Symbol("theta"): sp.atan2(y, x)}) for each in children(step.after))


@checks(R.GIVEN_RECIPROCAL, R.GIVEN_QUOTIENT, R.GIVEN_PYTHAGOREAN)
def _follows_from_the_givens(step: Step) -> bool:
    cases = cases_of(children(step.before))
    return bool(cases) and all(_holds(step.after, case) for case in cases)


@checks(R.GIVEN_HALF, R.PUT_IN)
def _keeps_its_value_there(step: Step) -> bool:
    cases = cases_of(children(step.operand or ONE))
    return bool(cases) and all(_holds(equation(step.before, step.after), case) for case in cases)
