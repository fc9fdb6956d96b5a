"""Forms read back in plain words. A predicate's own gloss is the default; the tables here suit it to its subject."""

from workings.languages import N_, _, capitalised, in_chinese, paragraph
from workings.logic import measures as m
from workings.logic import predicates as p
from workings.logic.nouns import CHINESE_NAMES, MASS_NOUNS, MEASURE_NOUNS, counted_noun
from workings.logic.printer import needs_brackets
from workings.logic.terms import Apply, Forms, Pointer, Predicate, Sort, Term, copied_keys, head
from workings.notation.chinese import is_chinese
from workings.notation.printer import pretty
from workings.notation.tokens import Kind
from workings.notation.tree import Letter, Operation

_OF_ALL = {
    p.AMOUNT: N_("the total amount"),
    p.START: N_("the total at the start"),
    p.PRICE: N_("the price of the mixture"),
    p.WORTH: N_("the total value"),
    p.STRENGTH: N_("the concentration of the mixture"),
    p.RATE: N_("the overall interest rate"),
    p.INTEREST: N_("the total interest"),
    p.LEGS: N_("the total number of legs"),
    p.AGE: N_("the sum of their ages"),
    p.AGE_IN: N_("the sum of their ages in {1} years"),
    p.AGE_AGO: N_("the sum of their ages {1} years ago"),
    p.SPEED: N_("the average speed"),
    p.TIME: N_("the total time"),
    p.DISTANCE: N_("the total distance"),
    p.JOB_TIME: N_("the time that the job takes them together"),
}
_OF_A_PERSON = {
    p.AMOUNT: N_("{owner} amount"),
    p.AGE: N_("{owner} age"),
    p.AGE_IN: N_("{owner} age in {1} years"),
    p.AGE_AGO: N_("{owner} age {1} years ago"),
    p.SPEED: N_("{owner} speed"),
    p.TIME: N_("{owner} time"),
    p.DISTANCE: N_("{owner} distance"),
    p.INTEREST: N_("{owner} interest"),
    p.RATE: N_("{owner} interest rate"),
}
_OF_A_PLURAL = {
    p.AMOUNT: N_("the number of {things}"),
    p.START: N_("the starting number of {0}"),
    p.PER: N_("the number of {0} per {1}"),
    p.PER_BOTH: N_("the number of {0} per {1} per {2}"),
    p.GAINED: N_("the number of {0} added"),
    p.LOST: N_("the number of {0} taken away"),
    p.GAIN: N_("the number of {0} goes up by {1}"),
    p.LOSE: N_("the number of {0} goes down by {1}"),
}
_OF_A_PERCENT = {p.AMOUNT: N_("the amount at {word}"), p.INTEREST: N_("the interest at {word}")}
_OF_A_NUMBER = {p.AMOUNT: N_("the amount for {word}"), p.PRICE: N_("the price for {word}")}
# A lone word that tells a kind from its rivals is as often an adjective as a noun: adult, larger, red.
_OF_A_KIND = {
    p.AMOUNT: N_("the {word} amount"),
    p.START: N_("the starting {word} amount"),
    p.PRICE: N_("the {word} price"),
    p.WORTH: N_("the {word} total"),
    p.GAIN: N_("the {word} amount goes up by {1}"),
    p.LOSE: N_("the {word} amount goes down by {1}"),
}
_HOW_OFTEN = {
    "Years": N_("interest is compounded yearly"),
    "HalfYears": N_("interest is compounded twice a year"),
    "QuarterYears": N_("interest is compounded quarterly"),
    "Months": N_("interest is compounded monthly"),
    "Weeks": N_("interest is compounded weekly"),
    "Days": N_("interest is compounded daily"),
}
_NUMBERED = {p.SIDE: N_("side {0} of {1}"), p.ANGLE: N_("angle {0} of {1}")}
_IRREGULAR = {"person": "people", "child": "children", "foot": "feet", "man": "men", "woman": "women"}
_AGES = (p.AGE, p.AGE_IN, p.AGE_AGO)  # "tom's age" and "father's age" both do without an article
_PRONOUNS = {"i": N_("my"), "me": N_("my"), "my": N_("my"), "you": N_("your"), "your": N_("your")}
_WITHOUT_ARTICLE = {*_OF_A_PLURAL, p.KIND, p.PRICE, p.WORTH, p.TRANSFER}
_ONE_OF_A_GROUP = {p.LARGEST, p.SMALLEST, *p.MEMBERS}
_WHOLE_GROUP = {p.SEVERAL, p.CONSECUTIVE, p.ODD, p.EVEN, p.POSITIVE, p.NEGATIVE}
_THE_WHOLE_GROUP = {p.SUM, p.PRODUCT, p.DIFFERENCE, p.COMPLEMENTARY, p.SUPPLEMENTARY}


def gloss(forms: Forms) -> str:
    if not forms:
        return _("I took no fact from this.")
    return paragraph(_("{0}.").format(_capitalised(phrase(form))) for form in forms)


def phrase(term: Term) -> str:
    if isinstance(term, Pointer):
        token = term.token
        return pretty(token.tree) if token.tree and token.kind is not Kind.WORD else _quoted(token.text)
    if term.predicate == p.QUALIFIED and all(is_chinese(each) for each in copied_keys([term])):
        return _quoted("".join(phrase(each).strip("“”") for each in term.arguments))
    if not term.arguments:
        return _(term.predicate.gloss)
    first = term.arguments[0]
    if term.predicate in _NUMBERED and isinstance(first, Apply) and first.predicate in p.MEMBERS:
        number = p.MEMBERS.index(first.predicate) + 1
        return _(_NUMBERED[term.predicate]).format(number, _name(first.arguments[0], term.predicate))
    arguments = [_argument(term, place) for place in range(len(term.arguments))]
    word = phrase(first) if isinstance(first, Pointer) else ""
    if term.predicate in _OF_A_PLURAL and _noun(first):
        return _(_OF_A_PLURAL[term.predicate]).format(*arguments, things=arguments[0])
    template = _template(term, word)
    if arguments[-1] == "1" and not in_chinese():
        template = template.replace("{1} years", "1 year")
    return template.format(*arguments, things=arguments[0], word=word, owner=_owner(word))


def _quoted(word: str) -> str:
    return f"“{word}”" if is_chinese(word) else word


def _template(term: Apply, word: str) -> str:
    predicate, first, last = term.predicate, term.arguments[0], term.arguments[-1]
    if predicate == p.POWER and isinstance(last, Pointer) and last.key == "2":
        return _("{0} squared")
    if predicate in (p.AGE_IN, p.AGE_AGO) and head(last) == p.WHAT:
        return _("{0} at that time").format(phrase(p.AGE(first)))
    if predicate == m.COMPOUNDED:
        return _(_HOW_OFTEN.get(getattr(head(first), "name", ""), predicate.gloss))
    if predicate == m.GROWN and head(last) == p.WHAT:
        return _("the amount at that time")
    if predicate == p.PER and is_plural(phrase(first)) and not _noun(last) and is_plural(_name(last, predicate)):
        return _("the number of {0} for each of the {1}")
    tables = (
        (_OF_ALL, head(first) == p.ALL),
        (_OF_A_PERSON, is_person(first) or (predicate in _AGES and word.isalpha() and not is_plural(word))),
        (_OF_A_PLURAL, predicate in _OF_A_PLURAL and is_plural(phrase(first))),
        (_OF_A_PERCENT, word.endswith("%")),
        (_OF_A_NUMBER, word[:1].isdigit()),
        ({p.AMOUNT: N_("the {0}")}, word.lower() in MEASURE_NOUNS),
        (_OF_A_KIND, bool(word) and not (is_plural(word) or is_chinese(word) or word.lower() in MASS_NOUNS)),
    )
    return _(next((table[predicate] for table, applies in tables if applies and predicate in table), predicate.gloss))


def _noun(name: Term) -> str:
    noun = counted_noun(name.token.text) if isinstance(name, Pointer) else ""
    if noun and isinstance(name, Pointer) and in_chinese():
        return name.token.text if is_chinese(name.token.text) else CHINESE_NAMES[noun]
    return noun


def _argument(term: Apply, place: int) -> str:
    argument = term.arguments[place]
    if term.predicate in _OF_A_PLURAL and (noun := _noun(argument)):
        return noun if place else plural(noun)
    if term.predicate.takes[place] in (Sort.THING, Sort.NAME, Sort.WORD):
        return _name(argument, term.predicate)
    is_word = isinstance(argument, Pointer) and argument.token.kind is Kind.WORD and not argument.token.tree
    if term.predicate.takes[place] is Sort.OBJECT and is_word and phrase(argument).isascii():
        return _("the {0}").format(phrase(argument).lower())
    if term.predicate in p.PRECEDENCE:
        is_formula = isinstance(argument, Pointer) and argument.token.kind is not Kind.NUMBER
        bracketed = needs_brackets(term, place) or (is_formula and _is_compound(argument))
    else:
        bracketed = head(argument) in p.PRECEDENCE and term.predicate.gives is Sort.QUANTITY
    return f"({phrase(argument)})" if bracketed else phrase(argument)


def _name(name: Term, within: Predicate) -> str:
    text = phrase(name)
    if within == p.QUALIFIED or (isinstance(name, Apply) and name.predicate != p.QUALIFIED):
        return text
    if isinstance(name, Apply) and is_person(name.arguments[0]):
        return f"{_owner(phrase(name.arguments[0]))} {phrase(name.arguments[1])}"
    if is_chinese(text):
        return text
    if within in _ONE_OF_A_GROUP:
        return text.lower().removesuffix("s") if is_plural(text) else text.lower()
    if within in _WHOLE_GROUP | _THE_WHOLE_GROUP:
        return plural(text.lower()) if within in _WHOLE_GROUP else _("the {0}").format(plural(text.lower()))
    if isinstance(name, Pointer) and name.token.kind is Kind.NUMBER:
        return _("the {0} part").format(text)
    is_letter = isinstance(name, Pointer) and isinstance(name.token.tree, Letter)
    if is_letter or is_person(name):
        return text
    text = " ".join(word if word.removesuffix("s").isupper() else word.lower() for word in text.split())  # TV, CDs
    return text if within in _WITHOUT_ARTICLE else _("the {0}").format(text)


def _owner(word: str) -> str:
    return _(_PRONOUNS.get(word.lower(), N_("{0}'s"))).format(word)


def _is_compound(term: Term) -> bool:
    return isinstance(term, Pointer) and isinstance(term.token.tree, Operation)


def is_person(term: Term) -> bool:
    """A capitalised plural, such as "Adults", has only opened a sentence."""
    if not isinstance(term, Pointer) or term.token.kind is not Kind.WORD:
        return False
    text = term.token.text
    return text.lower() in _PRONOUNS or (text.istitle() and not text.endswith(("ts", "rs", "ns", "ls", "ren")))


def is_plural(text: str) -> bool:
    return (text.endswith("s") and not text.endswith(("ss", "us"))) or text.endswith(("children", "people", "men"))


def plural(noun: str) -> str:
    if is_plural(noun) or not noun.isascii():
        return noun
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return _IRREGULAR.get(noun) or noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def _capitalised(text: str) -> str:
    """A sentence that opens with a variable keeps its letter."""
    opening = text.split()[0]
    return capitalised(text) if opening.isalpha() and len(opening) > 1 else text
