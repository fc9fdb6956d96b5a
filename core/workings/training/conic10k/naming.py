"""The annotators invent a letter for whatever the text leaves unnamed. We point at the text instead."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from workings.logic import predicates as p
from workings.logic.terms import FormError, Term, pointer
from workings.notation.tokens import FORMULAS, Kind, Token
from workings.training.conic10k.annotation import Annotation, Claim, Declaration, letter_of
from workings.training.conic10k.gold import Gold

_LINES = ("直线", "切线", "垂线", "弦", "线段", "射线", "平行线", "线", "渐近线", "准线", "过")
_WORDS = {
    "Ellipse": ("椭圆", "曲线"),
    "Hyperbola": ("双曲线", "曲线"),
    "Parabola": ("抛物线", "曲线"),
    "Circle": ("圆", "动圆", "外接圆", "内切圆", "圆心", "半圆", "两圆"),
    "Curve": ("曲线", "轨迹", "方程"),
    "ConicSection": ("圆锥曲线", "曲线"),
    "Line": _LINES,
    "Ray": _LINES,
    "LineSegment": _LINES,
    "Point": ("点", "一点", "两点", "动点", "定点", "交点", "切点", "中点", "垂足", "端点", "顶点", "焦点"),
}
_CURVES = tuple(kind for kind in _WORDS if kind != "Point")
_KEPT_BY_WORD = ("Ellipse", "Hyperbola", "Parabola", "Circle", "ConicSection")
_UNOWNED = ("Line", "Ray", "LineSegment")
ORIGIN = Gold("TheOrigin")


def settle_names(annotation: Annotation) -> dict[str, Term]:
    """Puts the text's own letters into the claims, and definitions for the names that need none. The rest get words."""
    unnamed = [each for each in annotation.declarations if not _has_its_letter(annotation, each)]
    unnamed = [each for each in unnamed if not _take_a_letter(annotation, each) and not _inline(annotation, each)]
    used = {part.name for claim in annotation.claims for part in claim.gold.walk()}
    annotation.declarations = [each for each in annotation.declarations if each not in unnamed or each.name in used]
    taken: Counter[str] = Counter()
    names: dict[str, Term] = {}
    for each in (each for each in unnamed if each.name in used):
        word = _word(annotation, each)
        if taken[word.key] >= len(p.MEMBERS):
            raise FormError("too many things with one name")
        names[each.name] = p.MEMBERS[taken[word.key]](pointer(word)) if taken[word.key] else pointer(word)
        taken[word.key] += 1
    return names


def _has_its_letter(annotation: Annotation, thing: Declaration) -> bool:
    """A curve that gets its letter only in a later clause keeps the word that it began with."""
    first = next((token for token in annotation.tokens if letter_of(token) == thing.name), None)
    if first is None or thing.kind not in _CURVES or not thing.spans:
        return first is not None
    is_mentioned = any(letter_of(token) == thing.name for span in thing.spans for token in annotation.within(span))
    return is_mentioned and annotation.sentence_at(first.start) <= annotation.sentence_at(thing.spans[0][1] - 1)


def _take_a_letter(annotation: Annotation, thing: Declaration) -> bool:
    """The annotators write A1 for A′, and now and then l for L."""
    declared = {each.name for each in annotation.declarations} | {"x", "y"}
    tokens = annotation.within(thing.spans[0]) if thing.spans else []
    lone = {token for sentence in annotation.sentences for token in sentence.tokens}
    offered = [letter_of(token) for token in tokens if token in lone or thing.kind == "Point"]
    letter = next((each for each in offered if each and each not in declared), None)
    if thing.kind in ("Number", "Real") and thing.name[0].lower() in "xy":
        letter = thing.name[0].lower()  # they keep x and y for the coordinates in an equation
    if letter is None or (thing.kind == "Point" and not letter[0].isupper()):
        return False
    annotation.substitute(thing.name, Gold(letter))
    annotation.declarations.append(replace(thing, name=letter))
    return True


def _inline(annotation: Annotation, thing: Declaration) -> bool:
    if thing.kind == "Origin":
        annotation.substitute(thing.name, ORIGIN)
        return True
    uses = sum(Gold(thing.name) in claim.gold.walk() for claim in annotation.claims)
    for claim in annotation.claims if thing.kind not in _KEPT_BY_WORD and uses > 1 else ():
        definition = _definition(claim, Gold(thing.name))
        if definition and (definition.name != "OneOf" or uses == 2):
            annotation.claims.remove(claim)
            annotation.substitute(thing.name, definition)
            return True
    return False


def _definition(claim: Claim, name: Gold) -> Gold | None:
    if claim.is_question or claim.gold.name != "=":
        return None
    for one, other in (claim.gold.parts, claim.gold.parts[::-1]):
        is_its_equation = one == Gold("Expression", (name,)) and other.name == "="
        if (one == name or is_its_equation) and other.parts and name not in other.walk():
            return other
    return None


def _is_an_asymptote(name: str, gold: Gold) -> bool:
    parts = {part.name for part in gold.walk()}
    return gold.name == "=" and {name, "Asymptote"} <= parts and not parts & {"FootPoint", "Intersection"}


def _word(annotation: Annotation, thing: Declaration) -> Token:
    """From its mentions if it has any, or else from the words that speak of it."""
    about = [claim for claim in annotation.claims if Gold(thing.name) in claim.gold.walk()]
    wanted = ("渐近线",) * any(_is_an_asymptote(thing.name, claim.gold) for claim in about) + _WORDS.get(thing.kind, ())
    # In 直线x = 1 and 点P, the word belongs to what follows it.
    owned = {word for word, after in pairwise(annotation.tokens) if after.kind in FORMULAS and thing.kind in _UNOWNED}
    for span in (*thing.spans, *sorted(claim.span for claim in about), (0, annotation.sentences[-1].end)):
        free = (each for each in annotation.within(span) if each not in owned or span in thing.spans)
        words = {token.key: token for token in reversed(list(free)) if token.kind is Kind.WORD}
        if key := next((each for each in wanted if each in words), None):
            return words[key]
    raise FormError(f"no word names the {thing.kind} {thing.name}")
