"""A row of Conic10K as forms for each clause."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from workings.evaluation.labelled import Labelled
from workings.logic import predicates as p
from workings.logic.exams import geometry
from workings.logic.exams.ordering import in_text_order
from workings.logic.sequence import as_statement
from workings.logic.terms import Apply, FormError, Pointer, Term, copied_keys, pointer, subterms
from workings.notation.layout import parts
from workings.notation.tokens import Kind, Token
from workings.training.conic10k.annotation import Annotation, Claim, letter_of, read_annotation
from workings.training.conic10k.asymptotes import merge_asymptotes
from workings.training.conic10k.fingerprints import Fingerprints
from workings.training.conic10k.gold import Gold
from workings.training.conic10k.naming import settle_names
from workings.training.conic10k.redundancy import goes_without_saying
from workings.training.conic10k.terms import Translator
from workings.training.labels import Row

_KINDS = {
    "Ellipse": geometry.ELLIPSE,
    "Hyperbola": geometry.HYPERBOLA,
    "Parabola": geometry.PARABOLA,
    "Circle": geometry.IS_CIRCLE,
    "ConicSection": geometry.IS_CONIC,
    "Line": geometry.IS_LINE,
    "Ray": geometry.IS_LINE,
    "LineSegment": geometry.IS_LINE,
}
_RELATIONS = (Kind.EQUATION, Kind.INEQUALITY)
Placed = tuple[int, Apply]  # a form and its clause


def converted(row: Row) -> Labelled:
    """Raises FormError or NotationError for a row that cannot be converted."""
    annotation = read_annotation(row["extra"], parts(row["text"])[0].sentences)
    merge_asymptotes(annotation)
    names = settle_names(annotation)
    facts = [each.gold for each in annotation.claims]
    annotation.claims = [each for each in annotation.claims if not goes_without_saying(each.gold, facts)]
    points = {each.name for each in annotation.declarations if each.kind in ("Point", "Origin")}
    prints = Fingerprints(points | {"O"})
    said = [each for each in annotation.claims if each.is_question or not _is_written(each, annotation, prints)]
    placed = [*_declared(annotation, names), *(_placed(each, annotation, names, prints) for each in said)]
    copied = copied_keys(form for _, form in placed)
    forms = []
    for number, sentence in enumerate(annotation.sentences):
        held = [
            p.HOLDS(pointer(each)) for each in sentence.tokens if each.kind in _RELATIONS and each.key not in copied
        ]
        forms.append(in_text_order((*held, *(form for at, form in placed if at == number)), sentence))
    return Labelled(row["id"], tuple(annotation.sentences), tuple(forms))


def _is_written(claim: Claim, annotation: Annotation, prints: Fingerprints) -> bool:
    """Whether a formula of the text says it, so that Holds does."""
    relations = [token for token in annotation.tokens if token.kind in _RELATIONS and token.tree]
    if any(prints.same(claim.gold, each) for token in relations if token.tree for each in prints.claims(token.tree)):
        return True
    spanned = [token for token in annotation.within(claim.span) if token.kind is not Kind.MARK]
    is_one_formula = any(each in relations for each in spanned) and not any(each.kind is Kind.WORD for each in spanned)
    return is_one_formula and not any(part.name in ("Expression", "PointOnCurve") for part in claim.gold.walk())


def _declared(annotation: Annotation, names: Mapping[str, Term]) -> Iterator[Placed]:
    for each in annotation.declarations:
        letter = next((token for token in annotation.tokens if letter_of(token) == each.name), None)
        name = names.get(each.name) or (pointer(letter) if letter else None)
        if name and each.kind in _KINDS:
            mentioned = annotation.sentence_at(each.spans[0][1] - 1) if each.spans else 0
            yield max(mentioned, _earliest(name, annotation)), _KINDS[each.kind](name)
        elif each.kind == "Origin" and (word := _origin_named(annotation, each.name)):
            yield annotation.sentence_at(word.start), geometry.IS_ORIGIN(pointer(word))


def _origin_named(annotation: Annotation, letter: str) -> Token | None:
    """The letter, in a clause that says that it is the origin."""
    for sentence in (each for each in annotation.sentences if "原点" in each.text):
        if token := next((each for each in sentence.tokens if letter_of(each) == letter), None):
            return token
    return None


def _earliest(term: Term, annotation: Annotation) -> int:
    """The first clause that has all of its tokens at hand."""
    keys = {each.key for each in subterms(term) if isinstance(each, Pointer) and each.token.end > each.token.start}
    firsts = (next(token.start for token in annotation.tokens if token.key == key) for key in keys)
    return annotation.sentence_at(max(firsts, default=0))


def _placed(claim: Claim, annotation: Annotation, names: Mapping[str, Term], prints: Fingerprints) -> Placed:
    """In the clause where its span ends, or the first after it that can say it."""
    last = len(annotation.sentences) - 1
    first = last if claim.is_question and not claim.span[1] else annotation.sentence_at(claim.span[1] - 1)

    def attempt(number: int) -> Placed:
        form = as_statement(
            _form(claim.gold, claim.is_question, Translator(annotation, names, prints, number, claim.span))
        )
        return max(number, _earliest(form, annotation)), form

    for number in range(first, last):
        with suppress(FormError):
            return attempt(number)
    return attempt(last)


def _form(gold: Gold, is_question: bool, translator: Translator) -> Term:
    return translator.applied(p.FIND, gold) if is_question else translator.statement(gold)
