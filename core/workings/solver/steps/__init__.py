"""The worked steps that lead from a problem to the answers that SymPy found."""

import logging

from workings.notation.tree import Listing, Node
from workings.solver.derivation import Move, Step
from workings.solver.outcome import Outcome, Verdict
from workings.solver.problem import Problem
from workings.solver.steps.checks import is_sound
from workings.solver.steps.plan import plan
from workings.solver.steps.tidying import NoSteps


def derive(problem: Problem, outcome: Outcome) -> tuple[Step, ...]:
    """Checked steps, or else one step which says that the result is SymPy's. None if there is no result."""
    if outcome.verdict in (Verdict.OPEN, Verdict.STUCK):
        return ()
    try:
        steps = plan(problem, outcome)
        if all(map(is_sound, steps)):
            return tuple(steps)
        logging.getLogger(__name__).warning("A step failed its check")
    except NoSteps:
        pass
    except Exception:  # SymPy raises many kinds, and the answer is still worth showing without its steps
        logging.getLogger(__name__).warning("The steps could not be written", exc_info=True)
    statement = _statement(problem)
    return (Step(Move.COMPUTED, statement, statement),)


def _statement(problem: Problem) -> Node:
    facts = tuple(fact.relation for fact in problem.facts)
    return Listing(facts or tuple(each.expression for each in problem.questions if each.expression))
