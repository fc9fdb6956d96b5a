"""A sentence for each rule of the engine that solves facts as equations."""

from workings.languages import N_
from workings.solver.derivation import Rule
from workings.solver.exams.constraints.conditions import Reason

SENTENCES: dict[Rule, str] = {
    Reason.GIVEN: N_("Write what is given in terms of the unknowns."),
    Reason.SOLVE_FOR: N_("Solve {1} for {0}, keeping to the conditions of the problem."),
    Reason.PUT: N_("Substitute {operand}."),
    Reason.PUT_IN_ASKED: N_("Substitute {operand} into what is asked for."),
    Reason.PUT_AND_SOLVE: N_("With {2}, one of the equations becomes {1}. Solve it for {0}."),
    Reason.ELIMINATE: N_("One equation gives {0}. Substitute that into {1}."),
    Reason.NUMERICALLY: N_("I solved the equations numerically, and confirmed this value to 40 digits."),
    Reason.EXTREME: N_("A numerical search of all that the conditions allow finds this value."),
    Reason.SOLVE_TOGETHER: N_("Solve the equations together. I did this numerically, and confirmed it to 40 digits."),
    Reason.ANOTHER_CASE: N_("The conditions can be met in another way too."),
    Reason.SAME_THROUGHOUT: N_("Some freedom is left, but it does not change the answer. So take {operand}."),
    Reason.EVALUATE: N_("Substitute {operand} into what is asked for."),
    Reason.LEAST: N_("A numerical search of all that the conditions allow finds the least value at {operand}."),
    Reason.GREATEST: N_("A numerical search of all that the conditions allow finds the greatest value at {operand}."),
    Reason.RANGE: N_("A numerical search of all that the conditions allow finds these values, and no others."),
    Reason.COUNT: N_("Count the solutions, which I found numerically: there are {0}."),
    Reason.FIT: N_("I solved this numerically for many values of the letters. This formula fits them all."),
    Reason.TRACE: N_("I worked out many positions of the point numerically. They all satisfy this equation."),
    Reason.TRACE_PART: N_("The positions that I worked out satisfy this equation, but some points may be left out."),
    Reason.CONCLUDE: N_("This gives the answer."),
}
