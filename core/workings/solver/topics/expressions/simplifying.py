"""The order in which the rules are tried."""

from collections.abc import Collection
from functools import partial

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Node, letters
from workings.solver.derivation import Move, Step
from workings.solver.steps.terms import is_sum, terms
from workings.solver.steps.tidying import end_of, work_out_numbers
from workings.solver.topics.expressions import exponents, logarithms, radicals, sums
from workings.solver.topics.expressions.engine import LineRule, Stage, chained, on_parts, on_terms, run
from workings.solver.topics.expressions.products import Product, calls, has_root, is_complex


def _arithmetic(line: Node) -> list[Step]:
    """Where there is nothing but arithmetic, it is the lesson and is not folded away."""
    step = work_out_numbers(line)
    if step and step.move is Move.CALCULATE and not letters(line) and to_sympy(step.after).is_Rational:
        is_all = not has_root(step.after) and not is_complex(step.after) and not any(calls(step.after, "log", "ln"))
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
        on_parts(partial(exponents.power_of_power, positive)),
        on_terms(exponents.same_number_base),
        on_parts(_flip_number),
        on_terms(exponents.negative_exponents_of_numbers),
        on_parts(exponents.rational_power),
        _arithmetic,
        on_parts(exponents.powers_of_i),
        on_parts(radicals.power_of_root),
        on_parts(partial(radicals.take_root, positive)),
        on_parts(exponents.divide_by_fraction),
        on_terms(radicals.multiply_roots),
        on_terms(exponents.same_base),
        on_parts(exponents.flip_base),
        on_parts(exponents.power_of_product),
        on_terms(exponents.negative_exponents),
        on_terms(exponents.tidy_term),
        on_terms(radicals.divide_roots),
        on_parts(radicals.root_of_fraction),
        on_parts(partial(radicals.split_root, positive)),
        on_parts(radicals.lower_index),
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
        on_terms(exponents.number_first),
        lambda line: chained(line, sums.descending(line)),
    )


def _flip_number(node: Node) -> list[Stage]:
    return [] if letters(node) else exponents.flip_base(node)


def simplify(expression: Node, positive: Collection[str] = ()) -> list[Step]:
    return run(rules({*positive, *radicals.needed_positive(expression)}), expression)


def expand(expression: Node, positive: Collection[str] = ()) -> list[Step]:
    """Logarithms are taken apart as well, and a sum is divided term by term."""
    if not any(calls(expression, "log", "ln")):
        steps = simplify(expression, positive)
        return steps + run((on_terms(sums.divide_terms), *rules(positive)), end_of(steps, expression))
    taking_apart = (on_parts(logarithms.evaluate_log), on_parts(logarithms.expand_log))
    tidying = (on_terms(exponents.tidy_term), on_terms(sums.distribute), on_parts(sums.combine))
    return run((*taking_apart, *tidying), expression)


def condense(expression: Node) -> list[Step]:
    merging = (on_terms(logarithms.into_exponent), on_parts(logarithms.merge_logs))
    steps = run((on_terms(_distribute_over_logs), *merging), expression)
    tidying = (
        on_parts(logarithms.evaluate_log),
        on_parts(exponents.exponent_arithmetic),
        on_parts(partial(exponents.power_of_power, ())),
        _arithmetic,
        on_terms(exponents.same_base),
        on_parts(exponents.power_of_product),
        on_terms(exponents.tidy_term),
    )
    return steps + run(tidying, end_of(steps, expression))


def _distribute_over_logs(term: Node) -> list[Stage]:
    brackets = (each for each in Product.of(term).top if is_sum(each))
    return sums.divide_terms(term) or sums.distribute(term) if any(any(calls(b, "log", "ln")) for b in brackets) else []
