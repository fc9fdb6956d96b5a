"""One sentence for each law."""

from workings.explain.marking import N_
from workings.solver.problem import Law

LAW_SENTENCES = {
    Law.WORTH: N_("Total value is quantity × price."),
    Law.CONTENT: N_("The amount of pure substance is amount × concentration."),
    Law.INTEREST: N_("Interest is principal × rate × time."),
    Law.DISTANCE: N_("Distance is speed × time."),
    Law.CURRENT: N_("A current or wind adds to the speed one way and subtracts from it the other way."),
    Law.WORK: N_("When working together, the rates of work add up."),
    Law.EQUAL_GROUPS: N_("The total is the number of groups × the size of each."),
    Law.COIN_VALUE: N_("Each coin counts at its face value."),
    Law.LEGS: N_("Each animal has its usual number of legs."),
    Law.CONSECUTIVE: N_("Consecutive integers differ by 1."),
    Law.CONSECUTIVE_BY_TWO: N_("Consecutive odd or even integers differ by 2."),
    Law.PLACE_VALUE: N_("Each digit counts by its place: ones, tens, hundreds."),
    Law.PERIMETER: N_("The perimeter is the distance around the figure."),
    Law.AREA: N_("The area comes from the formula for the figure."),
    Law.PYTHAGORAS: N_("In a right triangle, the squares of the legs add up to the square of the hypotenuse."),
    Law.TRIANGLE_ANGLES: N_("The angles of a triangle add up to 180°."),
    Law.COMPLEMENTARY: N_("Complementary angles add up to 90°."),
    Law.SUPPLEMENTARY: N_("Supplementary angles add up to 180°."),
    Law.UNITS: N_("The units are converted so that they match."),
    Law.STARTS_EMPTY: N_("We assume that there were none to begin with."),
    Law.ONE_YEAR: N_("We assume that the interest is for one year."),
    Law.SAME_DISTANCE: N_("We assume that both trips cover the same distance."),
}
