"""Units for the answers. Forms carry none, so they follow from the units beside the numbers that the forms copied.

Quantities that are equated, added or compared share a unit, and so do all those of one family, such as the lengths of
a figure. Where the evidence is missing or mixed, there is no unit.
"""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import pairwise

from workings.explain.unit_words import UNITS, Unit, temperature, unit_beside, unit_opening
from workings.logic import measures as m
from workings.logic import predicates as p
from workings.logic.gloss import plural
from workings.logic.nouns import CHINESE_NOUNS
from workings.logic.terms import Apply, Forms, Pointer, Predicate, Term, copied_keys, head, subterms
from workings.notation.tokens import Sentence
from workings.notation.words import word_key
from workings.solver.meaning.things import words

_PRICES = (m.COST_PRICE, m.LIST_PRICE, m.SALE_PRICE, m.TOTAL_PRICE, m.MARKUP, m.DISCOUNT, m.TAX, m.TIP, m.COMMISSION)
_SIDES = (p.LENGTH, p.WIDTH, p.BASE, p.HEIGHT, p.RADIUS, p.DIAMETER, p.HYPOTENUSE, p.SIDE, p.PERIMETER, m.OTHER_BASE)
_FAMILIES: dict[str, tuple[Predicate, ...]] = {
    "money": (p.PRICE, p.WORTH, p.INTEREST, *_PRICES, m.PROFIT, m.EXPENSES, m.BALANCE, m.REGULAR_DEPOSIT),
    "length": (*_SIDES, m.DIAGONAL, m.ARC, m.SHADOW),
    "area": (p.AREA, m.SURFACE_AREA, m.LATERAL_AREA, m.BASE_AREA),
    "volume": (m.VOLUME,),
    "angle": (p.ANGLE, m.INCLINE, p.COMPLEMENT, p.SUPPLEMENT),
    "age": (p.AGE, p.AGE_IN, p.AGE_AGO),
    "distance": (p.DISTANCE, p.APART),
    "time": (p.TIME,),
    "speed": (p.SPEED, p.STILL_SPEED, p.FLOW_SPEED),
    "job": (p.JOB_TIME,),
    "term": (p.TERM,),
    "period": (m.HALF_LIFE, m.DOUBLING_TIME),
    "whole": (p.WHOLE, p.LEFT, p.USED, p.ADDED),
    "data": (m.DATA,),
    "number": (p.VALUE, p.SUM, p.DIFFERENCE, p.LARGEST, p.SMALLEST),
}
_FAMILY = {predicate: family for family, predicates in _FAMILIES.items() for predicate in predicates}
_OF_A_STOCK = (p.AMOUNT, p.START, p.GAINED, p.LOST, m.CHANGE)
_SHARING = (p.EQUALS, p.LESS, p.GREATER, p.AT_MOST, p.AT_LEAST, p.PLUS, p.MINUS, p.LIST)
_KEEPING = (p.OPPOSITE, p.MORE_BY, p.LESS_BY, p.BEFORE, m.AVERAGE, m.TOTAL)  # the unit of their first argument
_FEEDING = {p.USE: "whole", p.PUT: "whole", m.EXPENSE: "money", m.OBSERVED: "data", m.GROWN: "period"}
_POWERS = {"length": 1, "area": 2, "volume": 3}
_COINS = set(map(word_key, ("penny", "nickel", "dime", "quarter")))
_ASKED_IN_CHINESE = {"岁": UNITS["years"], "亩": Unit("mu", singular="mu"), "万元": Unit("万元", singular="万元")}
_FIXED = {m.FALL_TIME: UNITS["seconds"], m.SKID_SPEED: replace(UNITS["miles"], per=UNITS["hours"])}


class Units:
    def __init__(self, sentences: Sequence[Sentence], forms: Sequence[Forms]) -> None:
        self._tokens = [token for sentence in sentences for token in sentence.tokens]
        self._beside = {place: unit for sentence in sentences for place, unit in _units_beside(sentence).items()}
        self._terms = [each for own in forms for form in own for each in subterms(form) if isinstance(each, Apply)]
        self._parents: dict[Hashable, Hashable] = {}
        self._told: dict[Hashable, Unit] = {}
        for term in self._terms:
            self._read(term)
        self._join_stocks()

    def of(self, quantity: Term) -> Unit | None:
        node = self._node(quantity)
        family = next((each for each in _FAMILIES if node and self._root(each) == self._root(node)), "")
        found = self._found(node) or self._implied(family)
        return None if len(found) != 1 or (family in _POWERS and len(self._figure_units()) > 1) else min(found, key=str)

    def disagree(self) -> bool:
        """Whether numbers in different units of one kind are used together with no conversion."""
        groups = [self._found(node) for node in self._told]
        groups += [self._figure_units(), *self._motion_units(), self._found("term") | {UNITS["years"]}]
        groups.append(self._found("money") | self._coin_units())
        return any(len({each.base for each in group if each.kind == one.kind}) > 1 for group in groups for one in group)

    def asked_in_chinese(self) -> Unit | None:
        """多少本 and 几千米 name the unit or measure word outright."""
        asking = [at for at, each in enumerate(self._tokens[:-1]) if each.text in ("多少", "几")]
        if len(asking) != 1:
            return None
        after = self._tokens[asking[0] + 1 :]
        word = after[0].text
        noun = CHINESE_NOUNS.get(word)
        counted = Unit(plural(noun), singular=noun) if noun else None
        return unit_opening(after[:3]) or counted or _ASKED_IN_CHINESE.get(word)

    def _root(self, node: Hashable) -> Hashable:
        while node in self._parents:
            node = self._parents[node]
        return node

    def _join(self, *nodes: Hashable) -> None:
        for one, other in pairwise(each for each in nodes if each is not None):
            if self._root(one) != self._root(other):
                self._parents[self._root(one)] = self._root(other)

    def _found(self, node: Hashable) -> set[Unit]:
        return {unit for each, unit in self._told.items() if node and self._root(each) == self._root(node)}

    def _read(self, term: Apply) -> None:
        if term.predicate in _SHARING:
            self._join(*map(self._node, term.arguments))
        elif term.predicate in (p.GAIN, p.LOSE, p.TRANSFER):
            self._join(*map(words, term.arguments[:-1]), self._node(term.arguments[-1]))
        elif term.predicate in _FEEDING:
            self._join(_FEEDING[term.predicate], self._node(term.arguments[0]))

    def _join_stocks(self) -> None:
        """A name shares its unit with those that it covers, unless some things are counted per others."""
        names = {words(each.arguments[0]) for each in self._terms if each.predicate in _OF_A_STOCK}
        rated = [each for each in self._terms if each.predicate in (p.PRICE, p.STRENGTH, p.RATE, p.KIND)]
        names |= {words(each.arguments[0]) for each in rated}
        has_rates = any(each.predicate in (p.PER, p.PER_BOTH) for each in self._terms)
        for name in names:
            if name or not has_rates:
                self._join(name, *(each for each in names if name < each))
        if any(each.predicate == p.RATE for each in self._terms):
            self._join("money", *names)
        if any(each.predicate == m.GROWN for each in self._terms):
            self._join("grown", *names)

    def _node(self, term: Term) -> Hashable:
        """What stands for the term's unit, or None if nothing is known of it."""
        if isinstance(term, Pointer):
            return self._holding(term.token.start, self._beside.get((term.token.start, term.key)))
        predicate, arguments = term.predicate, term.arguments
        if predicate == p.CONVERT or predicate in _FIXED:
            return self._holding(term, _FIXED.get(predicate) or _named(arguments[2]))
        if predicate in (p.PLUS, p.MINUS, p.LIST):
            return next((node for node in map(self._node, arguments) if node is not None), None)
        if predicate in (p.TIMES, p.OVER):
            return self._scaled(term)
        if predicate in _KEEPING:
            return self._node(arguments[0])
        if predicate in (*_OF_A_STOCK, p.PER):
            return words(arguments[0])
        return {p.WHAT: "what", m.GROWN: "grown", m.AMBIENT: "grown"}.get(predicate) or _FAMILY.get(predicate)

    def _holding(self, key: Hashable, unit: Unit | None) -> Hashable:
        if unit is None:
            return None
        self._told["told", key] = unit
        return "told", key

    def _scaled(self, term: Apply) -> Hashable:
        """A bare number leaves the unit of the other factor as it is, and a price keeps its currency."""
        left, right = term.arguments
        for scale, rest in ((right, left), (left, right))[: 2 if term.predicate == p.TIMES else 1]:
            is_bare = isinstance(scale, Pointer) and self._node(scale) is None
            is_share = isinstance(scale, Pointer) and any(each in scale.key for each in "%/")
            if is_share or (is_bare and isinstance(rest, Apply) and not self._is_a_rate(scale)):
                return self._node(rest)
            if term.predicate == p.TIMES and (head(rest) == p.PRICE or self._is_money(rest)):
                return self._node(rest)
        return None

    def _is_a_rate(self, number: Term) -> bool:
        """As in "30 words per minute"."""
        start = number.token.start if isinstance(number, Pointer) else -1
        after = [each.key for each in self._tokens if each.start > start][:3]
        return bool({"per", "each", "a", "an", "/"} & set(after)) and "time" not in after

    def _is_money(self, term: Term) -> bool:
        return isinstance(term, Pointer) and any(each.kind == "money" for each in self._found(self._node(term)))

    def _figure_units(self) -> set[Unit]:
        return {each.base for family in _POWERS for each in self._found(family) if each.kind == "length"}

    def _motion_units(self) -> tuple[set[Unit], set[Unit]]:
        speeds = [each for each in self._found("speed") if each.per]
        lengths = {each.base for each in (*self._found("distance"), *speeds)}
        return lengths, self._found("time") | {each.per for each in speeds if each.per}

    def _coin_units(self) -> set[Unit]:
        valued = [each for each in self._terms if each.predicate in (p.WORTH, p.KIND, p.AMOUNT)]
        return {UNITS["dollars"]} if copied_keys(valued) & _COINS else set()

    def _implied(self, family: str) -> set[Unit]:
        lengths, times = self._motion_units()
        if family in _POWERS:
            return {replace(each, power=_POWERS[family]) for each in self._figure_units()}
        if family == "number" and any(each.predicate in (p.COMPLEMENTARY, p.SUPPLEMENTARY) for each in self._terms):
            family = "angle"
        by_family = {
            "speed": {replace(length, per=time) for length in lengths for time in times},
            "distance": lengths,
            "time": times,
            "angle": {UNITS["°"]},
            "age": {UNITS["years"]},
            "term": {UNITS["years"]},
            "money": self._coin_units(),
        }
        return by_family.get(family, set())


def _units_beside(sentence: Sentence) -> dict[tuple[int, str], Unit | None]:
    """Equal numbers are one pointer, so in "4 pounds 4 ounces" neither unit can be trusted."""
    numbers = [(each, unit_beside(sentence.tokens, at)) for at, each in enumerate(sentence.tokens) if each.tree]
    return {
        (token.start, token.key): unit
        for token, unit in numbers
        if all(own == unit for other, own in numbers if other.key == token.key and not other.is_incidental)
    }


def _named(unit: Term) -> Unit | None:
    if not isinstance(unit, Apply):
        return None
    parts = [_named(each) for each in unit.arguments]
    if unit.predicate in (m.CELSIUS, m.FAHRENHEIT):
        return temperature(unit.predicate.name)
    if not parts:
        return UNITS.get(unit.predicate.name.lower())
    if parts[0] is None or parts[-1] is None:
        return None
    power = {m.SQUARED: 2, m.CUBED: 3}.get(unit.predicate)
    return replace(parts[0], power=power) if power else replace(parts[0], per=parts[1])


def units_disagree(sentences: Sequence[Sentence], forms: Sequence[Forms]) -> bool:
    """Minutes beside miles per hour, or feet beside inches, with no `Convert`: a sign that the reading is wrong."""
    return Units(sentences, forms).disagree()
