"""Values of functions, at numbers and at expressions."""

from dataclasses import replace

import sympy as sp

from workings.languages import _
from workings.logic.topics import functions as goals
from workings.notation.printer import pretty
from workings.notation.symbolic import to_sympy
from workings.notation.tree import (
    Call,
    Constant,
    Letter,
    Listing,
    Node,
    Operation,
    Relation,
    children,
    equation,
    letters,
    map_children,
    substitute,
    walk,
)
from workings.solver.derivation import Move, Step
from workings.solver.expressions import same_value
from workings.solver.problem import Problem, Question, Task
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks
from workings.solver.steps.terms import ZERO, bare, has_decimals, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.functions.definitions import (
    Definition,
    Definitions,
    applied,
    bounds,
    defined_by,
    facts_of,
    formula_in,
    has_calls,
    is_real,
    is_true,
    piece_for,
    resolved,
    spelled_out,
)
from workings.solver.topics.functions.findings import Finding, deduced, filled, outcome_of, told
from workings.solver.topics.functions.inverses import inverse, inverted
from workings.solver.topics.functions.rules import FunctionRule as R
from workings.solver.topics.topic import rewritten
from workings.solver.topics.writing import remark

_MOST_ROUNDS = 12
OWN_DETAILS = (goals.AT_INPUT, goals.HAS_OUTPUT)


def claims(problem: Problem) -> bool:
    question, lines = problem.questions[0], facts_of(problem)
    if question.goal or problem.unknowns:
        return False
    if _uses_a_formula(problem):
        return True
    if not defined_by(lines):
        return bool(question.expression and applied(question.expression) and any(map(has_calls, lines)))
    return len(lines) > 1 or (question.expression is not None and question.expression not in walk(lines[0].sides[0]))


def _uses_a_formula(problem: Problem) -> bool:
    """y = … is taken for a function when an input or output is told, or its input is complex."""
    lines = facts_of(problem)
    is_pair = len(lines) == 2 and all(isinstance(each.sides[0], Letter) and each.operators == ("=",) for each in lines)
    is_complex = is_pair and any(Constant("i") in walk(each) and len(letters(each)) == 1 for each in lines)
    is_formula = is_pair and any(letters(each.sides[1]) for each in lines)
    return (is_complex and is_formula) or any(map(problem.told, OWN_DETAILS))


def definitions_in(problem: Problem) -> tuple[Definitions, list[Relation]]:
    """And the facts that are left."""
    lines = facts_of(problem)
    definitions = defined_by(lines)
    if not definitions and _uses_a_formula(problem) and (formula := formula_in(lines)):
        name = letters(formula.head)[0]
        named = replace(formula, head=Call(name, (formula.letter,)))
        return {name: named}, [each for each in lines if each != formula.line]
    return definitions, [each for each in lines if each not in [own.line for own in definitions.values()]]


def is_equation(problem: Problem) -> bool:
    lines = facts_of(problem)
    own = [each.line for each in defined_by(lines).values()]
    return bool(problem.told(goals.HAS_OUTPUT) or (own and any(has_calls(each) for each in lines if each not in own)))


def evaluated(problem: Problem) -> Finding:
    definitions, rest = definitions_in(problem)
    if not definitions:
        return _looked_up(problem)
    if _asks_for_the_inverse(problem, definitions):
        return inverse(problem)
    inverse_steps = _add_inverses(problem, definitions)
    asked = _asked(problem, definitions, rest)
    findings = [value_of(each, definitions, problem.questions[0].task) for each in asked]

    def steps() -> list[Step]:
        return [*inverse_steps, *(step for each in findings for step in each.steps())]

    if len(findings) == 1:
        return replace(findings[0], steps=steps)
    if not all(each.results for each in findings):
        raise Stuck
    results = [
        (value, equation(tree, shown or write(value)))
        for tree, each in zip(asked, findings, strict=True)
        for value, shown in each.results
    ]
    return Finding(_("the values"), results, all(each.checked for each in findings), steps)


def _asks_for_the_inverse(problem: Problem, definitions: Definitions) -> bool:
    wanted = applied(problem.questions[0].expression or ZERO)
    return [wanted] == [(name + "⁻¹", each.letter) for name, each in definitions.items()]


def _add_inverses(problem: Problem, definitions: Definitions) -> list[Step]:
    calls = list(filter(None, map(applied, walk(problem.questions[0].expression or ZERO))))
    steps: list[Step] = []
    for name in dict.fromkeys(name for name, _argument in calls if name not in definitions):
        if name[0] not in definitions:
            raise Stuck
        found = inverted(definitions[name[0]], problem)
        definitions[name] = found.function
        steps += found.steps
    for name, argument in calls:
        if name != name[0] and name[0] in definitions and not letters(output := resolved(argument, definitions)):
            back = definitions[name[0]].at(definitions[name].at(output))
            if not is_real(back) or not same_value(to_sympy(back), to_sympy(output)):
                raise Stuck  # the function never takes that value
    return steps


def _asked(problem: Problem, definitions: Definitions, rest: list[Relation]) -> list[Node]:
    """What is asked for, with the inputs that were given apart from it filled in."""
    last = list(definitions.values())[-1]
    limits = bounds(rest, last.letter)
    given = [each for each in rest if each not in limits]
    if not all(each.operators == ("=",) and isinstance(each.sides[0], Letter) for each in given):
        raise Stuck
    tree = problem.questions[0].expression
    if tree is None or (isinstance(tree, Letter) and tree.name in definitions):
        if tree is None and len(definitions) > 1 and not has_calls(last.body):
            raise Stuck
        tree = definitions[tree.name].head if tree else last.head
    if not has_calls(spelled_out(tree, definitions)):
        raise Stuck
    inputs = [each.sides[1] for each in given if each.sides[0] == last.letter] + [
        item for each in told(problem, goals.AT_INPUT) for item in _items(each)
    ]
    others = {letters(each)[0]: each.sides[1] for each in given if each.sides[0] != last.letter}
    for name, each in definitions.items():
        definitions[name] = replace(each, body=filled(each.body, others))
    cases = [others | {last.letter.name: each} for each in inputs] or [others]
    asked = [substitute(item, values) for item in _items(tree) for values in cases]
    _require_within(limits, asked, last, definitions)
    return asked


def _require_within(limits: list[Relation], asked: list[Node], last: Definition, definitions: Definitions) -> None:
    nodes = (node for each in asked for node in walk(spelled_out(each, definitions)))
    for name, argument in filter(None, map(applied, nodes)):
        value = resolved(argument, definitions)
        tests = [substitute(each, {last.letter.name: value}) for each in limits]
        if len(name) == 1 and not letters(value) and not all(map(is_true, tests)):
            raise Stuck


def _items(tree: Node) -> tuple[Node, ...]:
    return tree.items if isinstance(tree, Listing) else (tree,)


def value_of(tree: Node, definitions: Definitions, task: Task = Task.SIMPLIFY) -> Finding:
    formula = resolved(tree, definitions)
    task = task if task in (Task.FACTOR, Task.EXPAND) else Task.SIMPLIFY
    if not letters(formula) and Constant("i") not in walk(formula) and not is_real(formula):
        conclusion = remark(R.UNDEFINED, tree, formula)
        return Finding("", [], True, lambda: put_in(tree, definitions, True), conclusion)
    outcome = outcome_of(Problem((), (), (Question(task, formula),)))
    if len(outcome.answers) != 1:
        raise Stuck
    value, shown = outcome.answers[0].value, outcome.answers[0].shown
    checked = outcome.checked and same_value(value, by_sympy(tree, definitions))
    results = [(value, shown or write(value, has_decimals(formula)))]
    return Finding(pretty(tree), results, checked, lambda: value_steps(tree, definitions, task))


def value_steps(tree: Node, definitions: Definitions, task: Task = Task.SIMPLIFY) -> list[Step]:
    steps = put_in(tree, definitions)
    simplifying = rewritten(end_of(steps, tree), task)[1]
    return steps + [each for each in simplifying if each.move is not Move.ALREADY_SIMPLE]


def put_in(tree: Node, definitions: Definitions, is_undefined: bool = False) -> list[Step]:
    """From the inside out, until no function is named."""
    lines = tuple(each.line for each in definitions.values())
    plain = spelled_out(tree, definitions)
    steps = [Step(R.NOTATION, tree, plain, Listing((tree, plain, *lines)))] if plain != tree else []
    while has_calls(state := end_of(steps, tree)):
        if len(steps) > _MOST_ROUNDS:
            raise Stuck
        steps.append(_next_call(state, definitions, lines, is_undefined))
    return steps


def _next_call(state: Node, definitions: Definitions, lines: tuple[Node, ...], is_undefined: bool) -> Step:
    calls = list(dict.fromkeys(_innermost(state)))
    first = calls[0]
    name, argument = applied(first) or ("", first)
    formula, condition = piece_for(definitions[name], argument)
    if first != bare(state) and not letters(resolved(first, definitions)) and not is_undefined:
        substeps = value_steps(first, definitions)
        result = write(to_sympy(resolved(first, definitions)).expand(), has_decimals(formula))
        after = _swapped(state, {first: result})
        return Step(R.INNER_VALUE, state, after, Listing((first, result, *lines)), tuple(substeps))
    if condition:
        return Step(R.PIECE, state, _swapped(state, {first: formula}), Listing((argument, condition, *lines)))
    found = {each: call for each in calls if (call := applied(each))}
    after = _swapped(state, {each: piece_for(definitions[own], at)[0] for each, (own, at) in found.items()})
    if len(calls) > 1 or argument == definitions[name].letter:
        return Step(R.APPLY_ALL, state, after, Listing((state, after, *lines)))
    return Step(R.APPLY, state, after, Listing((argument, definitions[name].line, *lines)))


def _innermost(tree: Node) -> list[Node]:
    if call := applied(tree):
        return _innermost(call[1]) or [tree]
    return [each for child in children(tree) for each in _innermost(child)]


def _swapped(tree: Node, formulas: dict[Node, Node]) -> Node:
    if tree in formulas:
        return formulas[tree]
    if isinstance(tree, Operation) and tree.operator in "+-*·":
        names = {f"#{n}": each for n, each in enumerate(formulas.values())}
        marked = _marked(tree, dict(zip(formulas, names, strict=True)))
        return filled(marked, names)
    return map_children(tree, lambda child: _swapped(child, formulas))


def _marked(tree: Node, names: dict[Node, str]) -> Node:
    return Letter(names[tree]) if tree in names else map_children(tree, lambda child: _marked(child, names))


def by_sympy(tree: Node, definitions: Definitions) -> sp.Expr:
    """The value by SymPy's substitution, which shares nothing with `resolved` but the notation."""
    values: dict[Node, str] = {}
    tree = spelled_out(tree, definitions)
    for node in walk(tree):
        if applied(node):
            values.setdefault(node, f"#{len(values)}")
    skeleton = to_sympy(_marked(tree, values))
    for node, mark in values.items():
        if skeleton.has(sp.Symbol(mark)) and (call := applied(node)):
            own = definitions[call[0]]
            body = by_sympy(own.body, definitions).subs(own.symbol, by_sympy(call[1], definitions))
            skeleton = skeleton.subs(sp.Symbol(mark), _real_odd_roots(body))
    return skeleton


def _real_odd_roots(value: sp.Expr) -> sp.Expr:
    """SymPy takes the cube root of −8 to be 2(−1)^(1/3)."""
    roots = (each for each in value.atoms(sp.Pow) if each.base.is_negative and each.exp.is_Rational)
    return value.xreplace({each: (-1) ** each.exp.p * (-each.base) ** each.exp for each in roots if each.exp.q % 2})


@checks(R.NOTATION, R.APPLY, R.APPLY_ALL, R.PIECE, R.INNER_VALUE)
def _keeps_its_value(step: Step) -> bool:
    definitions = defined_by(children(step.operand or ZERO)[2:])
    is_relation = isinstance(step.before, Relation)
    pairs = (
        zip(children(step.before), children(step.after), strict=True) if is_relation else [(step.before, step.after)]
    )
    values = [(by_sympy(old, definitions), by_sympy(new, definitions)) for old, new in pairs]
    return all(old == new or same_value(old, new) for old, new in values)


@checks(R.UNDEFINED)
def _is_undefined(step: Step) -> bool:
    return not is_real(children(step.before)[1])


def _looked_up(problem: Problem) -> Finding:
    """f(2) = 7 gives f⁻¹(7)."""
    asked = problem.questions[0].expression
    for line in facts_of(problem):
        for rule in (R.KNOWN_VALUE, R.KNOWN_INPUT):
            if asked and (value := _implied(line, asked, rule)):
                step = deduced(rule, [line], equation(asked, value))
                return Finding(pretty(asked), [(to_sympy(value), value)], True, [step].copy)
    raise Stuck


def _implied(line: Node, asked: Node, rule: R) -> Node | None:
    known, wanted = applied(children(line)[0]), applied(asked)
    if not known or not wanted or not isinstance(line, Relation) or line.operators != ("=",):
        return None
    if rule is R.KNOWN_VALUE:
        return line.sides[1] if known == wanted else None
    undoes = known[0] != wanted[0] and known[0][0] == wanted[0][0]
    return known[1] if undoes and to_sympy(line.sides[1]) == to_sympy(wanted[1]) else None


@checks(R.KNOWN_VALUE, R.KNOWN_INPUT)
def _is_the_same_pair(step: Step) -> bool:
    def pair(line: Node) -> tuple[sp.Expr, ...]:
        name, argument = applied(children(line)[0]) or ("", line)
        return (to_sympy(argument), to_sympy(children(line)[1]))[:: 1 if len(name) == 1 else -1]

    return pair(children(step.before)[0]) == pair(step.after)
