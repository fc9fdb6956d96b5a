"""Conic10K's splits, converted once in each process."""

from collections.abc import Mapping
from functools import cache

from workings.evaluation.labelled import Labelled
from workings.experiments.running import Plan
from workings.logic.reader import pointable
from workings.logic.terms import CONSTANTS, copied_keys
from workings.training.exams import conic_problems

_CORPUS = "conic10k"


@cache
def problems_of(plan: Plan, split: str) -> list[Labelled]:
    return list(conic_problems(plan.rows(_CORPUS, split)))


def for_every_row(plan: Plan, marks: Mapping[str, list[bool]]) -> list[list[bool]]:
    """Every clause of a problem that does not convert is marked false."""
    return [marks.get(row["id"]) or [False] * len(row["extra"]["clauses"]) for row in plan.rows(_CORPUS, plan.split)]


def leaning(plan: Plan) -> list[list[bool]]:
    """Whether each clause's forms use a name, number or formula that only an earlier clause has."""
    marks = {
        problem.id: [
            not copied_keys(forms) <= {each.key for each in (*pointable(sentence), *(c.token for c in CONSTANTS))}
            for sentence, forms in zip(problem.sentences, problem.forms, strict=True)
        ]
        for problem in problems_of(plan, plan.split)
    }
    return for_every_row(plan, marks)
