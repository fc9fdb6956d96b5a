"""The sentences for compound interest and growth."""

from workings.explain.marking import N_
from workings.solver.derivation import Rule
from workings.solver.topics.calculator import Key

SENTENCES: dict[Rule, str] = {
    Key.CANCEL_START: N_("Divide both sides by {operand}: the starting amount makes no difference."),
    Key.UNDO: N_("Undo the last operation on the side with {operand}."),
    Key.LOGARITHMS: N_("Take logarithms to bring down the exponent."),
    Key.FILL_IN: N_("Substitute {operand}."),
    Key.EVALUATE: N_("Work it out with a calculator."),
}
