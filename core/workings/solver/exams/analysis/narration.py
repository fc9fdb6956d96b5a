"""The steps that follow a function's derivative to its extremes."""

import sympy as sp

from workings.solver.derivation import Step
from workings.solver.exams.analysis.cutting import Region, slope
from workings.solver.exams.analysis.naming import named, tidy
from workings.solver.exams.analysis.numeric import Env, X
from workings.solver.exams.analysis.profiles import Profile
from workings.solver.exams.analysis.rules import Analysis
from workings.solver.exams.analysis.writing import Writer

_MOST_SHOWN = 6


def derivative(write: Writer, body: sp.Expr, env: Env | None = None) -> list[Step]:
    """None is shown for a formula in pieces."""
    if body.has(sp.Piecewise, sp.Abs):
        return []
    return [
        write.step(Analysis.DIFFERENTIATE, min(slope(body), sp.factor(slope(body)), key=sp.count_ops), body, env=env)
    ]


def directions(write: Writer, profile: Profile) -> list[Step]:
    function, env = profile.function, profile.env
    steps = derivative(write, function.body, env)
    for rule, way in ((Analysis.RISES, 1), (Analysis.FALLS, -1)):
        if 0 < len((found := profile.running(way)).spans) <= _MOST_SHOWN:
            steps.append(write.step(rule, named(found, function.watched, env), function.body, env=env))
    return steps


def heights(write: Writer, profile: Profile, places: Region) -> list[Step]:
    body = profile.function.body
    nearest = sorted((each for each in places.spans if each.is_point), key=lambda each: abs(each.low))[:1]
    exact = ((profile.place(each.low), profile.height(each)) for each in nearest)
    return [write.step(Analysis.SUBSTITUTE, height, body, at, env=profile.env) for at, height in exact if _is_short(at)]


def _is_short(place: sp.Expr) -> bool:
    return not place.has(sp.Float)


def extreme(write: Writer, profile: Profile, way: int) -> list[Step]:
    best, function = profile.best(way), profile.function
    if not best.spans:
        return directions(write, profile)
    rule = Analysis.GREATEST if way == 1 else Analysis.LEAST
    last = write.step(rule, best_height(profile, best), function.body, function.inputs, env=profile.env)
    return [*directions(write, profile), *heights(write, profile, best), last]


def best_height(profile: Profile, best: Region) -> sp.Expr:
    return profile.height(min(best.spans, key=lambda each: abs(each.inside())))


def outputs(write: Writer, profile: Profile, found: Region) -> list[Step]:
    function = profile.function
    return [
        *directions(write, profile),
        write.step(Analysis.RANGE, found, function.body, function.inputs, env=profile.env),
    ]


def tangent(write: Writer, body: sp.Expr, at: sp.Expr, line: sp.Expr) -> list[Step]:
    written = write.equal(sp.Symbol("y"), sp.collect(sp.expand(line), X, tidy))
    return [*derivative(write, body), write.step(Analysis.TANGENT, written, body, at)]
