"""Converting between units."""

from fractions import Fraction
from typing import Any

from workings.logic import measures as m
from workings.logic import predicates as p
from workings.logic.gloss import phrase
from workings.logic.terms import Apply, FormError, Term, head
from workings.notation.tree import Node, Number, Operation, from_fraction
from workings.solver.meaning.world import World, meaning, times, whole
from workings.solver.problem import Law

Ratio = tuple[Fraction, Fraction, bool]  # multiply by one and divide by the other; whether they are rounded

_SIZES: tuple[dict[str, Any], ...] = (
    {"Cents": 1, "Dimes": 10, "Dollars": 100},
    {"Seconds": 1, "Minutes": 60, "Hours": 3600, "Days": 86400, "Weeks": 604800},
    {"Months": 1, "QuarterYears": 3, "HalfYears": 6, "Years": 12},
    {"Weeks": 1, "Years": 52},
    {"Seconds": 1, "Minutes": 60, "Hours": 3600, "Days": 86400, "Years": 31536000},
    {"Inches": 1, "Feet": 12, "Yards": 36, "Miles": 63360},
    {"Millimeters": 1, "Centimeters": 10, "Decimeters": 100, "Meters": 1000, "Kilometers": 10**6},
    {"Millimeters": 1, "Centimeters": 10, "Inches": "25.4", "Feet": "304.8"},
    {"Ounces": 1, "Pounds": 16, "Tons": 32000},
    {"Milligrams": 1, "Grams": 1000, "Kilograms": 10**6, "Tonnes": 10**9},
    {"Teaspoons": 1, "Tablespoons": 3, "Ounces": 6, "Cups": 48, "Pints": 96, "Quarts": 192, "Gallons": 768},
    {"Milliliters": 1, "Liters": 1000},
)
# Textbooks cross between the systems with these rounded factors, and their answers follow from them.
_BRIDGES = (
    ("Miles", "1.61", "Kilometers"),
    ("Meters", "3.28", "Feet"),
    ("Kilograms", "2.2", "Pounds"),
    ("Liters", "1.06", "Quarts"),
)
_IN_OTHER_UNITS = {
    "Hectares": (10000, m.SQUARED, "Meters"),
    "Acres": (43560, m.SQUARED, "Feet"),
    "Liters": (1, m.CUBED, "Decimeters"),
    "Milliliters": (1, m.CUBED, "Centimeters"),
    "Gallons": (231, m.CUBED, "Inches"),
}
_POWERS = {m.SQUARED: 2, m.CUBED: 3}


def factor(old: str, new: str) -> Fraction | None:
    """How many of the new unit make one of the old, within a system."""
    sizes = next((sizes for sizes in _SIZES if old in sizes and new in sizes), None)
    return Fraction(sizes[old]) / Fraction(sizes[new]) if sizes else None


def _between(old: str, new: str) -> Ratio | None:
    if exact := factor(old, new):
        return exact, Fraction(1), False
    for large, size, small in _BRIDGES[0 if "Miles" in (old, new) else 1 :]:
        if (into := factor(old, large)) and (onward := factor(small, new)):
            return into * Fraction(size) * onward, Fraction(1), True
        if (into := factor(old, small)) and (onward := factor(large, new)):
            return into * onward, Fraction(size), True
    return None


def _spelled_out(unit: Apply) -> tuple[int, Apply]:
    """A hectare is 10000 square meters."""
    if unit.predicate.name not in _IN_OTHER_UNITS:
        return 1, unit
    size, power, length = _IN_OTHER_UNITS[unit.predicate.name]
    return size, power(p.PREDICATES[length]())


def _ratio(old: Any, new: Any) -> Ratio | None:
    if old.predicate == new.predicate == m.PER_UNIT:
        top, bottom = map(_ratio, old.arguments, new.arguments)
        return (top[0] * bottom[1], top[1] * bottom[0], top[2] or bottom[2]) if top and bottom else None
    if plain := _between(old.predicate.name, new.predicate.name):
        return plain
    (old_size, old), (new_size, new) = _spelled_out(old), _spelled_out(new)
    if old.predicate != new.predicate or old.predicate not in _POWERS:
        return None
    side, power = _ratio(old.arguments[0], new.arguments[0]), _POWERS[old.predicate]
    return (side[0] ** power * old_size, side[1] ** power * new_size, side[2]) if side else None


def _scaled(tree: Node, ratio: Fraction) -> Node:
    if ratio < 1 and ratio.numerator == 1:
        return Operation("/", tree, whole(ratio.denominator))
    return times(tree, _number(ratio))


def _number(value: Fraction) -> Node:
    decimal = f"{float(value):.6f}".rstrip("0").rstrip(".")
    return Number(decimal) if Fraction(decimal) == value else from_fraction(value)


@meaning(p.CONVERT)
def convert(world: World, quantity: Term, source: Apply, target: Apply) -> Node:
    tree, scales = world.value(quantity), (head(source), head(target))
    if scales == (m.CELSIUS, m.FAHRENHEIT):
        return world.by(Law.TEMPERATURE, Operation("+", times(from_fraction(Fraction(9, 5)), tree), whole(32)))
    if scales == (m.FAHRENHEIT, m.CELSIUS):
        return world.by(Law.TEMPERATURE, times(from_fraction(Fraction(5, 9)), Operation("-", tree, whole(32))))
    if not (ratio := _ratio(source, target)):
        raise FormError(f"{phrase(source)} cannot be converted to {phrase(target)}")
    up, down, is_rounded = ratio
    if not is_rounded or down == 1:
        return world.by(Law.ROUGH_UNITS if is_rounded else Law.UNITS, _scaled(tree, up / down))
    return world.by(Law.ROUGH_UNITS, Operation("/", tree if up == 1 else _scaled(tree, up), _number(down)))


@meaning(m.CLOCK)
def clock(world: World, hour: Term, minute: Term) -> Node:
    hours, minutes = whole(world.count(hour, most=24)), world.count(minute, most=59)
    return world.by(Law.CLOCK, Operation("+", hours, Operation("/", whole(minutes), whole(60))) if minutes else hours)
