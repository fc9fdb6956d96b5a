"""Forms read back in plain words."""

from gettext import gettext as _

from workings.logic import predicates as p
from workings.logic.printer import needs_brackets
from workings.logic.terms import Apply, Forms, Pointer, Predicate, Sort, Term, head
from workings.notation.printer import pretty
from workings.notation.tokens import Kind
from workings.notation.tree import Letter, Operation

_TOTALS = {
    p.AMOUNT: _("the total amount"),
    p.START: _("the total at the start"),
    p.PRICE: _("the price of the mixture"),
    p.WORTH: _("the total value"),
    p.STRENGTH: _("the concentration of the mixture"),
    p.RATE: _("the overall interest rate"),
    p.INTEREST: _("the total interest"),
    p.LEGS: _("the total number of legs"),
    p.AGE: _("the sum of their ages"),
    p.AGE_IN: _("the sum of their ages in {1} years"),
    p.AGE_AGO: _("the sum of their ages {1} years ago"),
    p.SPEED: _("the average speed"),
    p.TIME: _("the total time"),
    p.DISTANCE: _("the total distance"),
    p.JOB_TIME: _("the time that the job takes them together"),
}
_OWNED = {
    p.AMOUNT: _("{0}'s amount"),
    p.AGE: _("{0}'s age"),
    p.AGE_IN: _("{0}'s age in {1} years"),
    p.AGE_AGO: _("{0}'s age {1} years ago"),
    p.SPEED: _("{0}'s speed"),
    p.TIME: _("{0}'s time"),
    p.DISTANCE: _("{0}'s distance"),
}
_COUNTED = {
    p.AMOUNT: _("the number of {0}"),
    p.START: _("the starting number of {0}"),
    p.PER: _("the number of {0} per {1}"),
    p.GAIN: _("the number of {0} goes up by {1}"),
    p.LOSE: _("the number of {0} goes down by {1}"),
}
_NUMBERED = {p.SIDE: _("side {0} of {1}"), p.ANGLE: _("angle {0} of {1}")}
_WITHOUT_ARTICLE = {p.AMOUNT, p.START, p.GAIN, p.LOSE, p.GAINED, p.LOST, p.PER, p.KIND, p.PRICE, p.WORTH, p.TRANSFER}
_BARE_WORD = {p.LARGEST, p.SMALLEST, p.SEVERAL, p.CONSECUTIVE, p.ODD, p.EVEN, p.POSITIVE, p.NEGATIVE, *p.MEMBERS}
_ONE_OF_A_GROUP = {p.LARGEST, p.SMALLEST, *p.MEMBERS}


def gloss(forms: Forms) -> str:
    if not forms:
        return _("Nothing here is needed for the solution.")
    return " ".join(f"{_capitalised(phrase(form))}." for form in forms)


def phrase(term: Term) -> str:
    if isinstance(term, Pointer):
        return _quoted(term)
    first = term.arguments[0] if term.arguments else None
    if term.predicate in _NUMBERED and isinstance(first, Apply) and first.predicate in p.MEMBERS:
        number = p.MEMBERS.index(first.predicate) + 1
        return _NUMBERED[term.predicate].format(number, _name(first.arguments[0], term.predicate))
    return _template(term).format(*(_argument(term, place) for place in range(len(term.arguments))))


def _template(term: Apply) -> str:
    predicate = term.predicate
    if not term.arguments:
        return predicate.gloss
    first = term.arguments[0]
    if head(first) == p.ALL:
        return _TOTALS.get(predicate, predicate.gloss)
    if predicate in _OWNED and _is_person(first):
        return _OWNED[predicate]
    if predicate in _COUNTED and _is_plural(phrase(first)):
        return _COUNTED[predicate]
    if predicate == p.POWER and phrase(term.arguments[1]) == "2":
        return _("{0} squared")
    return predicate.gloss


def _argument(term: Apply, place: int) -> str:
    argument = term.arguments[place]
    if term.predicate.takes[place] in (Sort.THING, Sort.NAME, Sort.WORD):
        return _name(argument, term.predicate)
    text = phrase(argument)
    if term.predicate in p.PRECEDENCE:
        is_sum = isinstance(argument, Pointer) and _is_compound(argument)
        return f"({text})" if is_sum or needs_brackets(term, place) else text
    is_arithmetic = head(argument) in p.PRECEDENCE and term.predicate.gives is Sort.QUANTITY
    return f"({text})" if is_arithmetic else text


def _name(name: Term, within: Predicate) -> str:
    text = phrase(name)
    if within == p.QUALIFIED:
        return text
    if isinstance(name, Apply) and name.predicate != p.QUALIFIED:
        return text
    if isinstance(name, Apply) and _is_person(name.arguments[0]):
        return _("{0}'s {1}").format(*map(phrase, name.arguments))
    if within in _BARE_WORD:
        return text.lower().removesuffix("s") if within in _ONE_OF_A_GROUP and _is_plural(text) else text.lower()
    if isinstance(name, Pointer) and name.token.kind is Kind.NUMBER:
        return _("the “{0}” kind").format(text)
    is_letter = isinstance(name, Pointer) and isinstance(name.token.tree, Letter)
    return text if is_letter or _is_person(name) or within in _WITHOUT_ARTICLE else _("the {0}").format(text.lower())


def _quoted(pointer: Pointer) -> str:
    return pretty(pointer.token.tree) if pointer.token.tree else pointer.token.text


def _is_compound(pointer: Pointer) -> bool:
    return isinstance(pointer.token.tree, Operation)


def _is_person(term: Term) -> bool:
    return isinstance(term, Pointer) and term.token.kind is Kind.WORD and term.token.text.istitle()


def _is_plural(text: str) -> bool:
    return (text.endswith("s") and not text.endswith("ss")) or text.endswith(("children", "people", "men"))


def _capitalised(text: str) -> str:
    """A sentence that opens with a variable keeps its letter."""
    return text[0].upper() + text[1:] if text.split()[0].isalpha() and len(text.split()[0]) > 1 else text
