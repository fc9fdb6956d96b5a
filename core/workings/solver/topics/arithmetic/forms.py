"""Plain arithmetic whose answer is wanted in a certain form, or rounded."""

from dataclasses import replace

import sympy as sp

from workings.languages import _
from workings.logic.terms import Predicate
from workings.logic.topics import arithmetic as a
from workings.notation.printer import plain
from workings.notation.symbolic import from_sympy
from workings.notation.tree import Call, Group, Negative, Node, Number, Operation, equation, map_children, walk
from workings.solver.derivation import Step
from workings.solver.problem import Problem, Task
from workings.solver.roots import Stuck
from workings.solver.steps.arithmetic import calculate
from workings.solver.steps.terms import ONE, bare, decimal_digits, factors, has_decimals, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.arithmetic import notations as n
from workings.solver.topics.arithmetic.rules import Form
from workings.solver.topics.stepwise import Result, Working, lone_expression, rational, stepwise, whole
from workings.solver.topics.writing import times

_FORMS = (a.FRACTION, a.DECIMAL, a.MIXED_NUMBER, a.SCIENTIFIC)
_ROUNDINGS = (a.ROUND_TO_NEAREST, a.SIGNIFICANT_FIGURES)
_NUMERALS = ("mixed", "percent", "repeating")
_FIGURES = 4


def _claims(problem: Problem) -> bool:
    expression, question = lone_expression(problem), problem.questions[0]
    if expression is None or question.task not in (Task.VALUE, Task.SIMPLIFY) or a.EXACT in problem.forms:
        return False
    if not all(map(_is_plain, walk(expression))) or any(map(_may_be_undefined, walk(expression))):
        return False
    if question.percent:
        return isinstance(expression, Operation) and _is_numeral(expression.left)
    is_rounded = any(map(problem.told, _ROUNDINGS)) or (problem.places is not None and _is_numeral(expression))
    has_own_notation = _holds(expression, "mixed", "repeating") or _is_scientific_product(expression)
    return bool(is_rounded or _form(problem) or has_own_notation)


def _is_plain(node: Node) -> bool:
    if isinstance(node, Operation):
        exponent = n.unsigned(node.right)
        return node.operator != "^" or (isinstance(exponent, Number) and exponent.digits.isdigit())
    return (
        node.function in (*_NUMERALS, "abs") if isinstance(node, Call) else isinstance(node, Number | Negative | Group)
    )


def _may_be_undefined(node: Node) -> bool:
    """Plain algebra explains why 3/0 and 0⁰ have no value."""
    if not isinstance(node, Operation) or node.operator not in "/÷^":
        return False
    part = n.unsigned(node.left if node.operator == "^" else node.right)
    return isinstance(part, Number) and not part.value


def _holds(node: Node, *functions: str) -> bool:
    return any(isinstance(each, Call) and each.function in functions for each in walk(node))


def _is_numeral(node: Node) -> bool:
    match n.unsigned(node):
        case Operation("/", left, right):
            return all(isinstance(n.unsigned(each), Number) for each in (left, right))
        case Call(function):
            return function in _NUMERALS
        case size:
            return isinstance(size, Number)


def _is_scientific_product(node: Node) -> bool:
    parts = [each for side in factors(node) for each in side]
    others = [each for each in parts if n.exponent_of_ten(each) is None]
    return (
        len(parts) - len(others) > 1 and bool(others) and all(isinstance(n.unsigned(each), Number) for each in others)
    )


def _form(problem: Problem) -> Predicate | None:
    return next((each for each in reversed(problem.forms) if each in _FORMS), None)


def _work(problem: Problem) -> Working:
    expression = lone_expression(problem)
    assert expression is not None
    if problem.questions[0].percent and isinstance(expression, Operation):
        return _as_percent(expression.left, problem)
    value, form = rational(expression), _form(problem)
    if any(
        isinstance(each, Operation) and each.operator in "/÷" and not rational(each.right) for each in walk(expression)
    ):
        raise Stuck
    if form is None and isinstance(expression, Call) and expression.function == "percent":
        return _rounded_percent(expression.arguments[0], problem)
    steps = _evaluated(expression)
    line, places = n.reached(steps, expression), _places(problem, value)
    if places is not None and form not in (a.FRACTION, a.MIXED_NUMBER):
        steps += _rounded(line, places, form)
    elif form is None:
        return _in_own_notation(expression, steps, line)
    else:
        steps += _converted(line, form, is_given=not steps)
    end = n.reached(steps, expression)
    if places is None and rational(end) != value:  # the decimal is too long to write, so the sentence says "about"
        return Working(steps, [Result(value, record=_record(end))], conclusion=Step(Form.ABOUT, end, end))
    return Working(steps or [Step(Form.ALREADY_IN_FORM, end, end)], [Result(rational(end), end, _record(end))])


def _places(problem: Problem, value: sp.Rational) -> int | None:
    for detail in problem.told(a.ROUND_TO_NEAREST):
        unit = rational(detail.trees[0])
        if unit != sp.Integer(10) ** n.magnitude(unit):
            raise Stuck
        return -n.magnitude(unit)
    for detail in problem.told(a.SIGNIFICANT_FIGURES):
        places = whole(detail.trees[0], most=20) - 1 - n.magnitude(value)
        carries = n.magnitude(rational(n.rounding(from_sympy(value), places).after)) > n.magnitude(value)
        return places - carries  # 0.0996 is 0.10 to two figures, not 0.100
    if problem.places is not None and _form(problem) == a.SCIENTIFIC:
        return problem.places - n.magnitude(value)
    return problem.places


def _evaluated(expression: Node) -> list[Step]:
    if _is_numeral(expression) or n.scientific_exponent(expression) is not None:
        return []
    if _is_scientific_product(expression):
        return _scientific_product(expression)
    steps: list[Step] = []
    for function, rule in (("repeating", Form.REPEATING_TO_FRACTION), ("mixed", Form.MIXED_TO_IMPROPER)):
        line = end_of(steps, expression)
        if _holds(line, function):
            steps.append(Step(rule, line, _as_fractions(line, function)))
    return steps + calculate(end_of(steps, expression))


def _as_fractions(node: Node, function: str) -> Node:
    if isinstance(node, Call) and node.function == function:
        return from_sympy(rational(node))
    return map_children(node, lambda child: _as_fractions(child, function))


def _scientific_product(expression: Node) -> list[Step]:
    top, bottom = factors(expression)

    def gathered(are_powers: bool) -> Node:
        above, below = ([e for e in side if (n.exponent_of_ten(e) is not None) == are_powers] for side in (top, bottom))
        part = Operation("/", times(above), times(below)) if below else times(above)
        return Group(part) if len(above) > 1 and not below else part

    mantissa, power = gathered(are_powers=False), gathered(are_powers=True)
    grouped = Operation("*", mantissa, power)
    combined = n.scientific(write(rational(mantissa), decimals=True), n.magnitude(rational(power)))
    return [Step(Form.GROUP_POWERS, expression, grouped), Step(Form.COMBINE_POWERS, grouped, combined)]


def _rounded(line: Node, places: int, form: Predicate | None) -> list[Step]:
    steps = n.to_decimal(line, max(places, 0) + 1)
    steps.append(n.rounding(end_of(steps, line), places))
    return steps + (n.to_scientific(steps[-1].after) if form == a.SCIENTIFIC else [])


def _rounded_percent(size: Node, problem: Problem) -> Working:
    """12.36% to the nearest tenth is 12.4%."""
    places = _places(problem, rational(size))
    if places is None:
        return _in_own_notation(percent := Call("percent", (size,)), [], percent)
    steps = _rounded(size, places, None)
    end = Call("percent", (steps[-1].after,))
    result = Result(rational(steps[-1].after), record=_record(steps[-1].after))
    return Working(steps, [result], conclusion=Step(Form.ABOUT, end, end))


def _converted(line: Node, form: Predicate, is_given: bool) -> list[Step]:
    if form == a.MIXED_NUMBER:
        return n.to_mixed(line)
    if form == a.FRACTION and is_given and isinstance(n.unsigned(line), Number) and rational(line).is_Integer:
        return [Step(Form.OVER_ONE, line, Operation("/", from_sympy(rational(line)), ONE))]
    if form == a.FRACTION:
        return n.to_fraction(line)
    if form == a.SCIENTIFIC and n.scientific_exponent(line) is not None:
        return n.to_scientific(line)
    value = rational(line)
    if n.as_decimal(value) is None or (form == a.SCIENTIFIC and not decimal_digits(value)):
        return _rounded(line, max(_FIGURES - 1 - n.magnitude(value), 2), form)
    steps = n.to_decimal(line)
    return steps + (n.to_scientific(end_of(steps, line)) if form == a.SCIENTIFIC else [])


def _in_own_notation(expression: Node, steps: list[Step], line: Node) -> Working:
    """With no form asked for, the answer is written the way that the problem is."""
    value = rational(expression)
    if _is_scientific_product(expression) and decimal_digits(value):
        steps += n.to_scientific(line)
        return Working(steps, [Result(value, end_of(steps, line))])
    if has_decimals(line) and decimal_digits(value) and isinstance(n.unsigned(line), Number):
        return Working(steps, [Result(value, line)])
    steps += n.to_fraction(line)
    lowest = from_sympy(value)
    mixed = n.to_mixed(lowest) if _holds(expression, "mixed") and not _is_numeral(expression) else []
    return Working(steps + mixed, [Result(value, equation(lowest, mixed[-1].after) if mixed else lowest)])


def _as_percent(number: Node, problem: Problem) -> Working:
    value = rational(number)
    steps = n.to_decimal(number) if decimal_digits(value) else []
    size = write(100 * value, decimals=True)
    rule = Form.TO_PERCENT if decimal_digits(value) else Form.TIMES_HUNDRED
    steps.append(Step(rule, end_of(steps, number), n.signed(Call("percent", (n.unsigned(size),)), value)))
    if not any(map(problem.told, _ROUNDINGS)):
        return Working(steps, [Result(100 * value)], _("the percent"))
    rounded = _rounded_percent(size, problem)
    return replace(rounded, steps=[*steps, *rounded.steps], meaning=_("the percent"))


def _record(line: Node) -> str:
    """In SymPy's syntax."""
    value = rational(line)
    match n.unsigned(line):
        case Call("mixed", parts):
            text = "{} + {}/{}".format(*map(plain, parts))
            return f"-({text})" if value < 0 else text
        case Operation("*", mantissa, power) if not _holds(mantissa, "repeating"):
            return f"{plain(mantissa)}*10**{n.exponent_of_ten(power)}"
        case Number() | Operation("/"):
            return plain(bare(line))
    return str(value)


FORMS = stepwise(_claims, _work, heeds=(*_FORMS, *_ROUNDINGS))
