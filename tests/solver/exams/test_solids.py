import numpy as np
import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.explain.exams.solids import SENTENCES
from workings.explain.explanation import explain
from workings.logic.exams import solids
from workings.logic.terms import FormError, Predicate
from workings.solver.exams.constraints.hooks import HOOKS
from workings.solver.exams.solids.rules import Solids
from workings.solver.outcome import Verdict
from workings.solver.routing import derive
from workings.solver.settling import settle
from workings.training.labels import label

few = settings(max_examples=8, derandomize=True, deadline=None, database=None)
lengths = st.integers(1, 6)
BASES = {"TriangleBase": 3, "SquareBase": 4, "HexagonBase": 6}


def settled(forms):
    text = "Given $G$ and $H$ and $a$ and $2a$ and $2pi$ and $36pi$ and $2pi/3$ and 5 and 6 and 8 and 120"
    return settle(label("", text, [forms]).forms, True)


def answer(forms):
    problem, outcome = settled(forms)
    assert outcome.verdict is Verdict.SOLVED
    assert explain(problem, outcome, derive(problem, outcome)).steps
    (only,) = outcome.answers
    return sp.sympify(only.value)


CONE, CYLINDER, SPHERE, SECTOR = (f"Is{kind}(G); " for kind in ("Cone", "Cylinder", "Sphere", "Sector"))
BOX = "IsCuboid(G); LengthOf(G) = 1; WidthOf(G) = 2; HeightOf(G) = 3; "
FRUSTUM = "IsFrustum(G, RoundBase); RadiusOf(TopOf(G)) = 1; RadiusOf(G) = 4; "


@pytest.mark.parametrize(
    ("forms", "expected"),
    [
        (SPHERE + "VolumeOf(G) = {36pi}; Find(SurfaceOf(G))", "36*pi"),
        (SPHERE + "RadiusOf(SectionOf(G)) = 3; DistanceBetween(G, SectionOf(G)) = 4; Find(DiameterOf(G))", "10"),
        (SPHERE + "RadiusOf(G) = 3; RadiusOf(SectionOf(G)) = 3; Find(DistanceBetween(G, SectionOf(G)))", "0"),
        (CONE + "RadiusOf(G) = 3; SlantOf(G) = 5; Find(VolumeOf(G))", "12*pi"),
        (CONE + "RadiusOf(G) = 3; HeightOf(G) = 4; Find(SurfaceOf(G))", "24*pi"),
        (CONE + "RadiusOf(G) = 3; HeightOf(G) = 4; Find(RadiusOf(Insphere(G)))", "3/2"),
        (CONE + "RadiusOf(G) = 4; HeightOf(G) = 2; Find(RadiusOf(Circumsphere(G)))", "5"),
        (CONE + "IsSemicircle(NetOf(G)); AreaOf(NetOf(G)) = {2pi}; Find(VolumeOf(G))", "sqrt(3)*pi/3"),
        (CONE + "CentralAngle(NetOf(G)) = Degrees(120); RadiusOf(NetOf(G)) = 3; Find(HeightOf(G))", "2*sqrt(2)"),
        (CONE + "IsEquilateral(AxialSection(G)); Find(CentralAngle(NetOf(G)))", "pi"),
        (CONE + "IsRight(AxialSection(G)); AreaOf(AxialSection(G)) = 4; Find(PerimeterOf(BaseOf(G)))", "4*pi"),
        (CYLINDER + "IsSquare(AxialSection(G)); EdgeOf(AxialSection(G)) = 2; Find(SurfaceOf(G))", "6*pi"),
        (CYLINDER + "IsSquare(NetOf(G)); RadiusOf(G) = 1; Find(HeightOf(G))", "2*pi"),
        (CYLINDER + "IsSphere(H); IsInscribed(H, G); Find(VolumeOf(G) / VolumeOf(H))", "3/2"),
        (FRUSTUM + "SlantOf(G) = 5; Find(VolumeOf(G))", "28*pi"),
        (FRUSTUM + "HeightOf(G) = 4; Find(LateralSurfaceOf(G))", "25*pi"),
        (FRUSTUM + "Find(RadiusOf(Insphere(G)))", "2"),
        (BOX + "Find(SurfaceOf(G))", "22"),
        (BOX + "IsSphere(H); IsInscribed(G, H); Find(SurfaceOf(H))", "14*pi"),
        ("IsCube(G); VolumeOf(G) = 8; Find(DiagonalOf(G))", "2*sqrt(3)"),
        ("IsCube(G); EdgeOf(G) = {2a}; Find(SurfaceOf(Insphere(G)))", "4*pi*a**2"),
        ("IsTetrahedron(G); EdgeOf(G) = 6; Find(VolumeOf(G))", "18*sqrt(2)"),
        ("IsTetrahedron(G); Find(RadiusOf(Circumsphere(G)) / RadiusOf(Insphere(G)))", "3"),
        ("IsPyramid(G, SquareBase); EdgeOf(G) = 2; LateralEdgeOf(G) = 2; Find(HeightOf(G))", "sqrt(2)"),
        (SECTOR + "RadiusOf(G) = 3; CentralAngle(G) = {2pi/3}; Find(ArcOf(G))", "2*pi"),
        (SECTOR + "PerimeterOf(G) = 8; AreaOf(G) = 4; Find(CentralAngle(G))", "2"),
        (SECTOR + "PerimeterOf(G) = 8; Find(MaxOf(AreaOf(G)))", "4"),
    ],
)
def test_measures(forms, expected):
    assert str(sp.simplify(answer(forms))) == expected


def corners(sides, edge, height):
    turns = np.exp(2j * np.pi * np.arange(sides) / sides)
    ring = turns * edge / abs(turns[1] - turns[0])
    return [(each.real, each.imag, height) for each in ring]


def volume_and_area(base, top):
    """Of the mesh of triangles between two rings of corners, closed at both ends."""
    low, high = np.array(base), np.array(top)
    next_low, next_high = np.roll(low, -1, axis=0), np.roll(high, -1, axis=0)
    faces = [(low, next_low, next_high), (low, next_high, high), (low[0], next_low, low), (high[0], high, next_high)]
    normals = [np.cross(b - a, c - a) for a, b, c in faces]
    volume = sum((normal * face[0]).sum() for normal, face in zip(normals, faces, strict=True)) / 6
    return volume, np.linalg.norm(normals, axis=2).sum() / 2


@few
@given(st.sampled_from(list(BASES)), st.sampled_from(["Prism", "Pyramid", "Frustum"]), lengths, lengths)
def test_volumes_and_areas_are_those_of_a_mesh(base, kind, edge, height):
    top = {"Prism": edge, "Pyramid": 0, "Frustum": 1}[kind]
    volume, area = volume_and_area(corners(BASES[base], edge, 0), corners(BASES[base], top, height))
    facts = f"Is{kind}(G, {base}); EdgeOf(G) = {edge}; HeightOf(G) = {height}; "
    facts += "EdgeOf(TopOf(G)) = 1; " * (kind == "Frustum")
    assert float(answer(facts + "Find(VolumeOf(G))")) == pytest.approx(volume)
    assert float(answer(facts + "Find(SurfaceOf(G))")) == pytest.approx(area)


@few
@given(st.sampled_from(list(BASES)), lengths, lengths, lengths)
def test_the_sphere_around_a_frustum_is_the_one_through_its_corners(base, edge, top, height):
    points = np.array(corners(BASES[base], edge, 0) + corners(BASES[base], top, height))
    center = np.linalg.lstsq(np.c_[2 * points, np.ones(len(points))], (points**2).sum(axis=1))[0][:3]
    facts = f"IsFrustum(G, {base}); EdgeOf(G) = {edge}; EdgeOf(TopOf(G)) = {top}; HeightOf(G) = {height}; "
    found = answer(facts + "Find(RadiusOf(Circumsphere(G)))")
    assert float(found) == pytest.approx(np.linalg.norm(points[0] - center))


@pytest.mark.parametrize(
    ("forms", "verdict"),
    [
        (CONE + "RadiusOf(G) = 3; Find(VolumeOf(G))", Verdict.OPEN),
        (CONE + "RadiusOf(G) = 5; SlantOf(G) = 3; Find(VolumeOf(G))", Verdict.NO_SOLUTION),
        (BOX + "Find(RadiusOf(Insphere(G)))", Verdict.NO_SOLUTION),
        (SECTOR + "RadiusOf(G) = 1; ArcOf(G) = 8; Find(AreaOf(G))", Verdict.NO_SOLUTION),
        (CONE + "IsSquare(AxialSection(G)); RadiusOf(G) = 1; Find(HeightOf(G))", Verdict.STUCK),
    ],
)
def test_what_has_no_answer(forms, verdict):
    assert settled(forms)[1].verdict is verdict


@pytest.mark.parametrize("forms", [CONE + CYLINDER + "Find(VolumeOf(G))", "IsPrism(G, H); Find(VolumeOf(G))"])
def test_nonsense_is_refused(forms):
    with pytest.raises(FormError):
        settled(forms)


def test_every_predicate_has_a_meaning_and_every_rule_a_sentence():
    declared = [each for each in vars(solids).values() if isinstance(each, Predicate) and each.takes]
    assert [each.name for each in declared if not HOOKS[each]] == []
    assert set(SENTENCES) == set(Solids)
