"""The sentences for matrices and determinants."""

from workings.languages import N_
from workings.solver.derivation import Rule
from workings.solver.topics.matrices.rules import Matrices as M
from workings.solver.topics.matrices.rules import Rows
from workings.solver.topics.matrices.rules import Systems as S

SENTENCES: dict[Rule, str] = {
    M.WRITE_OUT: N_("Replace each name with its matrix."),
    M.ADD: N_("Add the entries that stand in the same place."),
    M.SUBTRACT: N_("Subtract the entries that stand in the same place."),
    M.SCALE: N_("Multiply every entry by {operand}."),
    M.MULTIPLY: N_("For each entry, multiply a row of the first matrix by a column of the second, and add."),
    M.POWER: N_("A power of a matrix is repeated multiplication."),
    M.TRANSPOSE: N_("Write each row as a column."),
    M.CALCULATE: N_("Do the arithmetic."),
    M.EXPAND: N_("Expand the determinant."),
    M.CROSS: N_("A 2 × 2 determinant is the product down the main diagonal minus the product down the other."),
    M.MINORS_OF_ROW: N_("Expand along row {operand}: each entry times its minor, with alternating signs."),
    M.MINORS_OF_COLUMN: N_("Expand along column {operand}: each entry times its minor, with alternating signs."),
    M.INVERSE_FORMULA: N_("Swap the main diagonal, change the other two signs, and divide by the determinant, {0}."),
    M.INVERT: N_("Find the inverse by row reduction."),
    M.BESIDE_IDENTITY: N_("Write the identity matrix beside it, and row reduce until the left half is the identity."),
    M.RIGHT_HALF: N_("The left half is the identity, so the right half is the inverse."),
    M.UNLIKE_SIZES: N_("This is undefined: a {2} matrix and a {3} matrix differ in size."),
    M.CANNOT_MULTIPLY: N_("The product is undefined: the columns of a {2} matrix do not match the rows of a {3} one."),
    M.NOT_SQUARE: N_("This is undefined: the matrix is {1}, and it would have to be square."),
    M.SINGULAR: N_("The determinant is 0, so the matrix has no inverse."),
    Rows.SWAP: N_("Swap rows {0} and {1}."),
    Rows.SCALE: N_("Divide row {0} by {1} to get a leading 1."),
    Rows.CLEAR_BELOW: N_("Clear the column below the leading 1: {operand}."),
    Rows.CLEAR_ABOVE: N_("Clear the column above the leading 1: {operand}."),
    Rows.REDUCED: N_("The matrix is in reduced row echelon form already."),
    S.AUGMENT: N_("Write the augmented matrix, with columns for {operand} and then the constants."),
    S.EQUATIONS: N_("Read the rows as equations again."),
    S.CONTRADICTION: N_("One row says that 0 equals a number other than 0, which is impossible."),
    S.SOLUTION: N_("Put the values together."),
    S.FREE: N_("There are fewer equations than unknowns, so write the others in terms of {operand}."),
    S.COEFFICIENTS: N_("Find D, the determinant of the coefficients of {operand}."),
    S.REPLACED_COLUMN: N_("For {0}, put the constants in place of its column."),
    S.RATIO: N_("Divide this determinant by D to get {operand}."),
    S.NO_DETERMINANT: N_("D is 0, so this method fails: there is no solution, or infinitely many. Row reduce to see."),
    S.INVERT_COEFFICIENTS: N_("As matrices the system is AX = B, so X = A⁻¹B. First invert A, the coefficients."),
    S.TIMES_CONSTANTS: N_("Multiply the inverse by B, the column of constants."),
}
