"""Generated problems. A family is data: numbers, words, and a choice of wordings for each sentence."""

import random
import re
import tomllib
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from pathlib import Path

from workings.logic.terms import FormError
from workings.notation.reader import read
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Node, from_fraction, substitute
from workings.solver.meaning.assembly import assemble
from workings.solver.meaning.general import BeyondMe
from workings.solver.meaning.world import Choices
from workings.training.labels import Labelled, label
from workings.training.verifying import verify

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_NUMBER_WORDS = dict(enumerate(_SMALL.split()))
_RANGE = re.compile(r"(-?[\d.]+?)\.\.(-?[\d.]+)(?: by ([\d.]+))?")
_SLOT = re.compile(r"<(\w+)(?:\.(\d))?(~|:times)?>")
_CHOICE = re.compile(r"\[([^\[\]]*\|[^\[\]]*)\]")


@dataclass(frozen=True)
class Family:
    """docs/training.md describes the fields."""

    name: str
    sentences: list[list[str]]
    lists: dict[str, list[str]]
    words: dict[str, str] = field(default_factory=dict)
    numbers: list[str] = field(default_factory=list)
    weight: float = 1.0


@dataclass(frozen=True)
class Draft:
    text: str
    forms: list[str]
    answers: list[str]


def read_families(folder: Path) -> list[Family]:
    """The word lists of words.toml are there for every file."""
    files = {path.name: tomllib.loads(path.read_text(encoding="utf-8")) for path in sorted(folder.glob("*.toml"))}
    shared = files.get("words.toml", {}).get("lists", {})
    return [
        Family(lists=shared | file.get("lists", {}), **family)
        for file in files.values()
        for family in file.get("family", ())
    ]


def draw(family: Family, chance: random.Random) -> Draft:
    numbers = _numbers(family, chance)
    words = _words(family, chance)
    texts: list[str] = []
    forms: list[str] = []
    answers: list[str] = []
    for wording in filter(None, map(chance.choice, family.sentences)):
        text, written, *asked = wording.split("=>")
        texts.append(_capitalised(_filled(_chosen(text, chance), numbers, words, chance).strip()))
        forms += _filled(written, numbers, words, None).split("||")
        answers += [str(_evaluated(each, numbers)) for each in "".join(asked).split(",") if each.strip()]
    return Draft(" ".join(texts), forms, answers)


def checked(family: Family, draft: Draft) -> Labelled:
    """Raises FormError unless the forms give the family's own answer. An instruction has none."""
    problem = label(f"family:{family.name}", draft.text, draft.forms)
    if draft.answers:
        verify(problem, draft.answers)
        return problem
    try:
        stated = assemble(problem.forms, Choices())
    except BeyondMe:
        return problem
    if stated.unknowns:
        raise FormError("a word problem needs an answer")
    return problem


_formula = cache(read)


def _evaluated(formula: str, numbers: dict[str, Fraction]) -> Fraction:
    trees: dict[str, Node] = {name: from_fraction(value) for name, value in numbers.items()}
    value = to_sympy(substitute(_formula(formula.strip()), trees))
    if not value.is_Rational:
        raise FormError(f"{formula.strip()} comes to {value}")
    return Fraction(value.p, value.q)


def _numbers(family: Family, chance: random.Random) -> dict[str, Fraction]:
    numbers: dict[str, Fraction] = {}
    for line in family.numbers:
        name, rule = (part.strip() for part in line.split("="))
        if bounds := _RANGE.fullmatch(rule):
            low, high, step = (Fraction(each or 1) for each in bounds.groups())
            numbers[name] = low + step * chance.randint(0, (high - low) // step)
        else:
            numbers[name] = _evaluated(rule, numbers)
    return numbers


def _words(family: Family, chance: random.Random) -> dict[str, str]:
    drawn: dict[str, str] = {}
    for name, source in family.words.items():
        drawn[name] = chance.choice([each for each in family.lists[source] if each not in drawn.values()])
    return drawn


def _chosen(text: str, chance: random.Random) -> str:
    while _CHOICE.search(text):
        text = _CHOICE.sub(lambda match: chance.choice(match[1].split("|")), text)
    return re.sub(r" ([,.?])(?!\d)", r"\1", re.sub(" +", " ", text))


def _filled(template: str, numbers: dict[str, Fraction], words: dict[str, str], chance: random.Random | None) -> str:
    """Without `chance`, numbers are spelled as forms need them."""

    def fill(match: re.Match[str]) -> str:
        name, part, style = match.groups()
        if name in words:
            word = words[name].split("/")[int(part) - 1] if part else words[name]
            return _filled(word, numbers, words, chance)
        return _spelled(numbers[name], style, chance) if chance else f"{{{_digits(numbers[name])}}}"

    return re.sub(r"\}%", "%}", _SLOT.sub(fill, template))


def _digits(value: Fraction) -> str:
    if value.denominator == 1 or 10**4 % value.denominator:
        return str(value)
    return f"{float(value):.4f}".rstrip("0")


def _spelled(value: Fraction, style: str | None, chance: random.Random) -> str:
    in_words = style and value.denominator == 1 and chance.random() < 0.5
    text = _NUMBER_WORDS.get(int(value), _digits(value)) if in_words else _digits(value)
    if style == ":times":
        return "twice" if value == 2 and chance.random() < 0.8 else f"{text} times"
    return text


def _capitalised(text: str) -> str:
    """Not a formula's first letter, which is a variable."""
    return text[0].upper() + text[1:] if re.match(r"[a-z]{2,}[ ,:']|a [a-z]{2}", text) else text
