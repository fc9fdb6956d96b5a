"""The order in which the rules are tried."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Node, Operation, letters, walk
from workings.solver.derivation import Move, Step
from workings.solver.steps.terms import is_sum, terms
from workings.solver.steps.tidying import work_out_numbers
from workings.solver.topics.expressions import exponents, logarithms, radicals, sums
from workings.solver.topics.expressions.engine import LineRule, Stage, chained, on_parts, on_terms, run
from workings.solver.topics.expressions.products import Product, has_root, is_complex, is_power, power_parts


def arithmetic(line: Node) -> list[Step]:
    """Where there is nothing but arithmetic, it is the lesson and is not folded away."""
    step = work_out_numbers(line)
    if step and step.move is Move.CALCULATE and not letters(line) and to_sympy(step.after).is_Rational:
        is_all = not has_root(step.after) and not is_complex(step.after) and not logarithms.has_logarithm(step.after)
        return list(step.substeps) if is_all else [step]
    return [step] if step else []


def _divide_terms(line: Node) -> list[Step]:
    """Unless one fraction is the answer, as (1 + √5)/3 is."""
    is_wanted = is_sum(line) or is_complex(line)
    return on_terms(sums.divide_terms)(line) if is_wanted and any(Product.of(t).top for t in terms(line)) else []


def rules(positive: Collection[str] = ()) -> tuple[LineRule, ...]:
    return (
        on_parts(exponents.zero_exponent),
        on_parts(radicals.imaginary_root),
        on_parts(logarithms.power_of_log),
        on_parts(logarithms.evaluate_log),
        on_parts(exponents.exponent_arithmetic),
        on_parts(_power_of_simple_product),
        _worked(on_parts(partial(exponents.power_of_power, positive))),
        _worked(on_terms(exponents.same_number_base)),
        on_parts(_flip_number),
        on_terms(exponents.negative_exponents_of_numbers),
        on_parts(exponents.rational_power),
        arithmetic,
        on_terms(exponents.i_squared),
        on_parts(exponents.powers_of_i),
        on_parts(radicals.power_of_root),
        on_parts(partial(radicals.take_root, positive)),
        on_parts(exponents.divide_by_fraction),
        on_terms(radicals.multiply_roots),
        _worked(on_terms(exponents.same_base)),
        on_parts(exponents.flip_base),
        on_parts(exponents.power_of_product),
        on_terms(exponents.negative_exponents),
        on_terms(exponents.tidy_term),
        on_terms(exponents.number_first),
        on_terms(radicals.divide_roots),
        on_parts(radicals.root_of_fraction),
        on_parts(partial(radicals.split_root, positive)),
        on_parts(radicals.lower_index),
        on_parts(radicals.number_out_of_bars),
        on_parts(radicals.even_power_of_bars),
        on_parts(partial(radicals.drop_bars, positive)),
        on_parts(sums.combine),
        on_parts(sums.power_of_sum),
        on_terms(sums.multiply_sums),
        on_terms(radicals.rationalize),
        on_terms(radicals.by_conjugate),
        on_terms(sums.distribute),
        _divide_terms,
        on_terms(sums.reduce_sum),
        on_parts(exponents.exponent_to_root),
        on_parts(radicals.modulus),
        on_terms(exponents.usual_order),
        lambda line: chained(line, sums.descending(line)),
    )


def _worked(rule: LineRule) -> LineRule:
    """The arithmetic in the exponents is folded into the step that sets it up."""

    def worked(line: Node) -> list[Step]:
        steps = rule(line)
        routine = run((on_parts(exponents.exponent_arithmetic),), steps[-1].after) if steps else []
        return [replace(steps[0], after=routine[-1].after, substeps=(*steps, *routine))] if routine else steps

    return worked


def _power_of_simple_product(node: Node) -> list[Stage]:
    """What is inside the brackets is simplified first."""
    stages = exponents.flip_base(node) or exponents.power_of_product(node)
    return stages if stages and letters(node) and _is_simple(power_parts(node)[0]) else []


def _is_simple(base: Node) -> bool:
    has_powers_inside = any(isinstance(power_parts(each)[0], Operation) for each in walk(base) if is_power(each))
    return not (has_powers_inside or exponents.same_base(base) or exponents.tidy_term(base))


def _flip_number(node: Node) -> list[Stage]:
    return [] if letters(node) else exponents.flip_base(node)


def simplify(expression: Node, positive: Collection[str] = ()) -> list[Step]:
    return run(rules({*positive, *radicals.needed_positive(expression)}), expression)


def expand(expression: Node, positive: Collection[str] = ()) -> list[Step]:
    """A sum over one term is divided term by term as well."""
    return run((on_terms(sums.divide_terms), *rules(positive)), expression)
