"""Hands each question of an exam problem to the subjects in turn."""

from functools import lru_cache
from itertools import takewhile

from workings.solver.derivation import Step
from workings.solver.exams import analysis, constraints
from workings.solver.exams.algebra.sequences import subject as sequences
from workings.solver.exams.exam import Exam, Subject, Worked
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Problem
from workings.solver.steps.tidying import NoSteps
from workings.solver.topics.topic import Topic

_SUBJECTS: tuple[Subject, ...] = (*analysis.SUBJECTS, sequences.solve, *constraints.SUBJECTS)


def exam_of(problem: Problem) -> Exam:
    question = problem.questions[0]
    assert question.source
    return Exam(dict(problem.givens)[question], question.source)


@lru_cache(maxsize=32)
def _worked(exam: Exam) -> Worked:
    return next(filter(None, (subject(exam) for subject in _SUBJECTS)), Worked(Verdict.STUCK))


def _answer(problem: Problem) -> Outcome:
    worked, question = _worked(exam_of(problem)), problem.questions[0]
    answers = tuple(
        Answer(question, each.exact, 0 if worked.at_once else case, shown=each.shown, record=each.record)
        for case, each in enumerate(worked.values)
    )
    return Outcome(worked.verdict, answers, checked=worked.checked)


def _steps(problem: Problem, outcome: Outcome) -> list[Step]:
    if not (steps := _worked(exam_of(problem)).steps()):
        raise NoSteps
    told = [step for exam in _earlier(problem) for step in _worked(exam).steps()]
    return [step for step in steps if step not in told]


def _earlier(problem: Problem) -> list[Exam]:
    """The questions before this one that rest on the same facts, whose steps need not be said again."""
    own = exam_of(problem)
    before = takewhile(lambda each: each[0] != problem.questions[0], problem.givens)
    return [Exam(facts, asked.source) for asked, facts in before if asked.source and facts == own.givens]


TOPICS = (Topic(lambda problem: bool(problem.givens), _answer, _steps),)
