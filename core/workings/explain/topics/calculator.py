"""The sentences for compound interest and growth."""

from workings.languages import N_
from workings.solver.derivation import Rule
from workings.solver.topics.calculator import Key

SENTENCES: dict[Rule, str] = {
    Key.CANCEL_START: N_("Divide both sides by {operand}: the starting amount makes no difference."),
    Key.ADD: N_("Add {operand} to both sides."),
    Key.SUBTRACT: N_("Subtract {operand} from both sides."),
    Key.MULTIPLY: N_("Multiply both sides by {operand}."),
    Key.DIVIDE: N_("Divide both sides by {operand}."),
    Key.ROOT: N_("Take the positive root of both sides to undo the exponent {operand}."),
    Key.UNDO: N_("Get {operand} by itself."),
    Key.LOGARITHMS: N_("Take logarithms to bring down the exponent."),
    Key.FILL_IN: N_("Substitute {operand}."),
    Key.EVALUATE: N_("Work it out with a calculator."),
}
