"""The figure of an exam's geometry problem, drawn from one solution of its conditions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import sympy as sp

from workings.graphs.configurations import Configuration, configurations
from workings.graphs.conics import conic
from workings.graphs.framing import framed
from workings.graphs.graph import Curve, Graph, Mark, Place, Role
from workings.graphs.parts import X, Y, curve_of, distinct, form_of, is_real, mark, tree_of
from workings.graphs.values import NoGraph
from workings.languages import _
from workings.logic.terms import Pointer, Term
from workings.notation.printer import pretty
from workings.notation.tree import Call, Letter, Node, Number, Relation, equation, walk
from workings.solver.exams import analysis
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import members
from workings.solver.exams.exam import Exam
from workings.solver.exams.geometry import shapes
from workings.solver.exams.geometry.survey import survey
from workings.solver.exams.geometry.vectors import Point, Vector

_ANYWHERE = Vector(X, Y)
_DRAWN = (Point, shapes.Curve, shapes.Part, shapes.Span, shapes.Polygon)


def figures(exam: Exam, answers: Sequence[sp.Basic]) -> list[Graph]:
    if not survey(exam).has_coordinates or any(subject(exam) for subject in analysis.SUBJECTS):
        raise NoGraph
    found = [each for each in configurations(exam) if all(value.exact in answers for value in each.answers)]
    graphs = list(map(_figure, found))
    if len(found) < 2:
        return graphs
    cases = (", ".join(pretty(value.shown) for value in each.answers) for each in found)
    titles = (_("For the answer {0}").format(case) if case else _("The figure") for case in cases)
    return [replace(graph, title=title) for graph, title in zip(graphs, titles, strict=True)]


def _figure(configuration: Configuration) -> Graph:
    sketch, scene = _Sketch(configuration.values, _equations(configuration.scene)), configuration.scene
    is_arrow = any(type(each) is Vector for each in members(scene.value(scene.exam.asked)))
    for value in () if is_arrow else configuration.answers:
        sketch.answer(value.exact, value.shown)
    for shape, name in sorted(_objects(scene).items(), key=lambda pair: isinstance(pair[0], shapes.Line)):
        sketch.add(shape, name)
    marks = distinct((*sketch.named, *sketch.marks))
    names = {(round(each.x, 6), round(each.y, 6)): each.label for each in reversed(sketch.named)}
    marks = tuple(_with_name(each, names.get((round(each.x, 6), round(each.y, 6)), "")) for each in marks)
    note = _("This is one figure that fits the facts. Whatever they leave open is my own choice.")
    note = note if configuration.values else ""
    graph = Graph(_("The figure"), tuple(sketch.curves), marks, tuple(sketch.segments), note=note, is_to_scale=True)
    return framed(graph, sketch.extent)


def _with_name(point: Mark, name: str) -> Mark:
    is_bare_answer = point.role is Role.ANSWER and "(" not in name
    return replace(point, label=name + point.label) if is_bare_answer else point


def _objects(scene: Scene) -> dict[Any, str]:
    """Whatever was given a value while the facts were read, with its name if it has one."""
    found: dict[Any, str] = {}
    for key, value in scene.names.values.items():
        is_letter = len(key.partition("_")[0].rstrip("'")) == 1 and not "一" <= key[0] <= "鿿"
        for each in members(value):
            if isinstance(each, _DRAWN) and not found.get(each):
                found[each] = pretty(Letter(key)) if is_letter and each is value else ""
    for part in (*scene.exam.terms(), *_trees(scene)):
        for each in members(_kept(scene, part)):
            if isinstance(each, _DRAWN) and each not in (shapes.X_AXIS, shapes.Y_AXIS):
                found.setdefault(each, "")
    return found


def _kept(scene: Scene, part: Term | Node) -> Any:
    """Its value, or None. Working it out afresh could bring new unknowns."""
    return scene.once(part, lambda: None)


def _trees(scene: Scene) -> list[Node]:
    tokens = (each.token for each in scene.exam.terms() if isinstance(each, Pointer))
    return [node for token in tokens if token.tree for node in walk(token.tree)]


def _equations(scene: Scene) -> dict[shapes.Curve, str]:
    """The curves that the problem writes out, in its own spelling."""
    pointers = [(each, each.token.tree) for each in scene.exam.terms() if isinstance(each, Pointer)]
    made = [(_kept(scene, term), tree) for term, tree in pointers if isinstance(tree, Relation)]
    return {value: pretty(tree) for value, tree in made if isinstance(value, shapes.Curve)}


class _Sketch:
    def __init__(self, values: dict[sp.Symbol, sp.Expr], equations: dict[shapes.Curve, str]) -> None:
        self._equations = equations
        self._values = values | {shapes.X: X, shapes.Y: Y}
        self._forms: list[sp.Expr] = []  # one for each curve
        self.curves: list[Curve] = []
        self.named: list[Mark] = []
        self.marks: list[Mark] = []
        self.segments: list[tuple[Place, Place]] = []
        self.extent: list[Place] = []

    def answer(self, exact: sp.Basic, shown: Any) -> None:
        if isinstance(exact, sp.Tuple | sp.Point) and len(exact) == 2 and all(map(is_real, exact)):
            self.marks.append(mark(exact[0], exact[1], Role.ANSWER))
        elif isinstance(exact, sp.Eq) and isinstance(shown, Relation) and len(shown.sides) == 2:
            curve = curve_of(shown, role=Role.ANSWER)
            self._curve(curve, form_of(curve), is_exact=True)

    def add(self, shape: Any, name: str) -> None:
        if isinstance(shape, Point):
            is_exact = shape.x.is_number and shape.y.is_number and name != "O"
            label = mark(shape.x, shape.y, wording=name + "{0}").label if is_exact else name
            (self.named if name else self.marks).append(Mark(*self._place(shape), label))
        elif isinstance(shape, shapes.Span | shapes.Polygon):
            for edge in shape.edges if isinstance(shape, shapes.Polygon) else (shape,):
                self.segments.append((self._place(edge.start), self._place(edge.end)))
        elif isinstance(shape, shapes.Part):
            self._shape(shape.curve, name, shape.limits)
        else:
            self._shape(shape, name, ())

    def _shape(self, shape: shapes.Curve, name: str, limits: tuple[shapes.Limit, ...]) -> None:
        left, right = shape.sides(_ANYWHERE)
        form, is_exact = self._filled(left - right), (left - right).free_symbols <= {X, Y}
        formula = tree_of(form)
        said = self._equations.get(shape) or (pretty(_spelled(shape, left, right)) if is_exact else "")
        for limit, operator in limits:
            condition = Relation((operator,), (tree_of(self._filled(limit)), Number("0")))  # type: ignore[arg-type]
            formula = Call("piecewise", (formula, condition))
        label = _("{0}: {1}").format(name, said) if name and said else name or said
        self._curve(Curve(label, formula, is_implicit=True), form, is_exact, is_named=bool(name))

    def _curve(self, curve: Curve, form: sp.Expr, is_exact: bool, is_named: bool = False) -> None:
        if not self._keep(curve, form, is_named):
            return
        found = conic(form)
        self.extent += found.extent if found.foci or not self.extent else []
        self.marks += found.foci if is_exact else [replace(each, label="") for each in found.foci]
        kind = _("directrix") if len(found.guides) == 1 else _("asymptote")
        for line in found.guides:
            self._keep(line if is_exact else replace(line, label=kind), form_of(line))

    def _keep(self, curve: Curve, form: sp.Expr, is_named: bool = False) -> bool:
        """False if it is drawn already. A directrix or an asymptote then takes the name that the problem gives it."""
        at = next((at for at, each in enumerate(self._forms) if _are_alike(form, each)), None)
        if at is None:
            self._forms.append(form)
            self.curves.append(curve)
        elif is_named and self.curves[at].role is Role.GUIDE:
            self.curves[at] = replace(self.curves[at], label=curve.label)
        return at is None

    def _filled(self, value: sp.Expr) -> sp.Expr:
        return sp.expand(sp.S(value).xreplace(self._values))

    def _place(self, point: Vector) -> Place:
        found = mark(self._filled(point.x), self._filled(point.y))
        return found.x, found.y


def _spelled(shape: shapes.Curve, left: sp.Expr, right: sp.Expr) -> Relation:
    if isinstance(shape, shapes.Line):
        left, right = (X, -shape.c / shape.a) if shape.b == 0 else (Y, sp.expand(-(shape.a * X + shape.c) / shape.b))
    return equation(tree_of(left), tree_of(right))


def _are_alike(one: sp.Expr, other: sp.Expr) -> bool:
    """Whether one is a multiple of the other."""
    probes = [{X: np.cos(2.3 * at) * at, Y: np.sin(1.7 * at) + at / 3} for at in range(1, 8)]
    rows = np.array([[complex(form.subs(probe)) for probe in probes] for form in (one, other)])
    sizes = np.linalg.svd(rows / np.linalg.norm(rows, axis=1, keepdims=True), compute_uv=False)
    return bool(sizes[1] < 1e-7)
