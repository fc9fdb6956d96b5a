"""One gold form in our language, pointing only into its own clause and those before it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from workings.logic import predicates as p
from workings.logic.declaring import PREDICATES
from workings.logic.exams import general, geometry
from workings.logic.reader import pointable
from workings.logic.terms import CONSTANTS, FormError, Predicate, Sort, Term, can_fill, head, pointer
from workings.notation.tokens import Kind, Token
from workings.notation.tree import Call, Span
from workings.training.conic10k.annotation import Annotation, letter_of
from workings.training.conic10k.fingerprints import Fingerprints
from workings.training.conic10k.gold import Gold
from workings.training.conic10k.naming import ORIGIN

_RENAMED = """
=:Equals <:Less >:Greater <=:AtMost >=:AtLeast negative:Opposite sqrt:Sqrt set:List Negation:Not Expression:Equation
PointOnCurve:On LineSegmentOf:Join VectorOf:Arrow DotProduct:* TriangleOf:TriangleOn AngleOf:AngleAt Range:RangeOf
Min:MinOf Max:MaxOf WhenMin:AtMin WhenMax:AtMax Distance:DistanceBetween MidPoint:MidpointOf Slope:SlopeOf Area:AreaOf
Length:LengthOf Perimeter:PerimeterOf Radius:RadiusOf Diameter:DiameterOf Center:CenterOf Vertex:VertexOf
RightPart:RightBranch LeftPart:LeftBranch FocalLength:FocalDistance HalfFocalLength:HalfFocalDistance IsChordOf:IsChord
IsTangent:Touches IsInTangent:TouchesInside IsOutTangent:TouchesOutside IsIntersect:Meets FootPoint:Foot
TangentPoint:TouchPoint TangentOfPoint:TangentFrom TangentOnPoint:TangentAt RealAxis:TransverseAxis
ImageinaryAxis:ConjugateAxis Quadrant:QuadrantOf XCoordinate:XOf YCoordinate:YOf InterceptChord:Chord
InscribedCircle:Incircle CircumCircle:Circumcircle Intercept:InterceptOn xAxis:AxisX yAxis:AxisY axis:Axes
"""
_OURS = dict(pair.rsplit(":", 1) for pair in _RENAMED.split())
_COMPOSED = {
    "LocusEquation": ("Expression", "Locus"),
    "NumIntersection": ("CountOf", "Intersection"),
    "Incenter": ("Center", "InscribedCircle"),
    "Circumcenter": ("Center", "CircumCircle"),
}
_FIGURES = ("LineSegmentOf", "TriangleOf", "=", "point")  # which may have been written in an earlier clause
_MEASURES = ("Abs", "Length", "Distance", "Area", "Slope")
_TAKE_NUMBERS = {*p.PRECEDENCE, p.EQUALS, p.LESS, p.GREATER, p.AT_MOST, p.AT_LEAST, p.FIND}
_TAKE_NUMBERS |= {general.MIN_OF, general.MAX_OF, general.RANGE_OF, general.AT_MIN, general.AT_MAX}


@dataclass(frozen=True)
class Translator:
    annotation: Annotation
    names: Mapping[str, Term]
    prints: Fingerprints
    sentence: int
    span: Span

    def applied(self, predicate: Predicate, *parts: Gold) -> Term:
        if len(parts) != len(predicate.takes):
            raise FormError(f"{predicate.name} with {len(parts)} arguments")
        terms = (self.term(part, as_number=predicate in _TAKE_NUMBERS) for part in parts)
        return predicate(*map(_fitted, terms, predicate.takes))

    def term(self, gold: Gold, as_number: bool = False) -> Term:
        if named := self._named(gold):
            return named
        if token := self._written(gold, as_number):
            return pointer(token)
        return self._built(gold)

    def statement(self, gold: Gold) -> Term:
        return self._built(gold)

    def _named(self, gold: Gold) -> Term | None:
        if gold.parts or gold.name[0].isdigit() or gold.name == "pi":
            return None
        if gold.name in self.names:
            return self.names[gold.name]
        if gold.name in _OURS or gold == ORIGIN:
            return PREDICATES[_OURS.get(gold.name, gold.name)]()
        is_origin = any(each.name == gold.name and each.kind == "Origin" for each in self.annotation.declarations)
        token = next((each for each in self._tokens(not is_origin) if letter_of(each) == gold.name), None)
        if token is None and not is_origin:
            raise FormError(f"no letter {gold.name}")
        return pointer(token) if token else geometry.THE_ORIGIN()

    def _tokens(self, earlier_too: bool) -> Iterator[Token]:
        """Those of the form's own span first."""
        own = pointable(self.annotation.sentences[self.sentence])
        yield from sorted(own, key=lambda token: not self.span[0] <= token.start < self.span[1])
        for sentence in reversed(self.annotation.sentences[: self.sentence]) if earlier_too else ():
            yield from pointable(sentence)

    def _written(self, gold: Gold, as_number: bool) -> Token | None:
        is_number = all(not part.name[0].isalpha() or part.name in ("sqrt", "negative") for part in gold.walk())
        is_sum = gold.name in ("+", "-", "*", "/")
        for token in self._tokens(earlier_too=is_number or is_sum or gold.name in _FIGURES):
            if not token.tree or (token.kind is Kind.WORD and not is_number):
                continue
            is_length = isinstance(token.tree, Call) and token.tree.function == "abs"
            if self.prints.same(gold, self.prints.as_gold(token.tree)) and (
                as_number or not is_length or gold.name in _MEASURES
            ):
                return token
        return None

    def _built(self, gold: Gold) -> Term:
        match gold:
            case Gold(name, ()):
                return _constant(name)
            case Gold("=", (Gold("Expression" | "LocusEquation") as curve, Gold("=") as equation)):
                subject = curve.parts[0] if curve.name == "Expression" else Gold("Locus", curve.parts)
                return geometry.EQUATION_OF(self.term(subject), self._equation(equation))
            case Gold("=", (Gold("Expression", (one,)), Gold("Expression", (other,)))):
                return self.applied(p.EQUALS, one, other)
            case Gold("PointOnCurve", (point, Gold("LineSegmentOf") as line)) if self._says_segment(line):
                return geometry.ON(self.term(point), geometry.SEGMENT(self.term(line)))
            case Gold("Between", (point, *ends)):
                return geometry.ON(self.term(point), geometry.SEGMENT(self.applied(geometry.JOIN, *ends)))
            case Gold("Abs" | "Length", (Gold("LineSegmentOf", ends) as line,)) if not self._written(line, False):
                return self.applied(geometry.DISTANCE_BETWEEN, *ends)
            case Gold("Abs", (Gold("LineSegmentOf"),)):
                return self.applied(geometry.LENGTH_OF, *gold.parts)
            case Gold("ApplyUnit", (number, Gold(unit))):
                return self.applied(general.DEGREES, number) if unit == "degree" else self.term(number)
            case Gold("InterReciprocal", parts):
                return self.applied(p.EQUALS, Gold("*", parts), Gold("1"))
            case Gold("Negation", (claim,)):
                return general.NOT(self.statement(claim))
            case Gold("set", (first, *rest)) if len(rest) != 1:
                return self.applied(p.LIST, first, Gold("set", tuple(rest))) if rest else self.term(first)
            case Gold(name, parts) if name in _COMPOSED:
                return self._built(Gold(_COMPOSED[name][0], (Gold(_COMPOSED[name][1], parts),)))
        name = _OURS.get(gold.name, gold.name)
        if name not in PREDICATES:
            raise FormError(f"no predicate for {gold.name}")
        return self.applied(PREDICATES[name], *gold.parts)

    def _equation(self, gold: Gold) -> Term:
        """Where the annotator rearranged or mistyped it, it is the only equation in the span."""
        within = [token for token in self.annotation.within(self.span) if token.kind is Kind.EQUATION]
        if token := self._written(gold, False) or (within[0] if len(within) == 1 else None):
            return pointer(token)
        raise FormError("an equation that the text does not have")

    def _says_segment(self, line: Gold) -> bool:
        tokens = self.annotation.sentences[self.sentence].tokens
        written = self._written(line, False)
        return any(word.key in ("线段", "边") and token == written for word, token in pairwise(tokens))


def _constant(digits: str) -> Term:
    if constant := next((each for each in CONSTANTS if each.key == digits), None):
        return constant
    raise FormError(f"no number {digits}")


def _fitted(term: Term, slot: Sort) -> Term:
    """A word or an equation stands for its thing."""
    if can_fill(head(term), slot):
        return term
    return p.VALUE(term) if can_fill(head(term), Sort.NAME) else geometry.GRAPH_OF(term)
