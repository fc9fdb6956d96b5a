"""The predicates for matrices and determinants."""

from workings.languages import N_
from workings.logic.declaring import goal, method

DETERMINANT = goal("Determinant", N_("the determinant"))
MATRIX_INVERSE = goal("MatrixInverse", N_("the inverse matrix"))
TRANSPOSE = goal("Transpose", N_("the transpose"))
REDUCED_ROWS = goal("ReducedRows", N_("the reduced row echelon form"))
AUGMENTED_MATRIX = goal("AugmentedMatrix", N_("the augmented matrix"))

ROW_REDUCTION = method("RowReduction", N_("Gaussian elimination"))
CRAMERS_RULE = method("CramersRule", N_("Cramer's rule"))
INVERSE_MATRIX = method("InverseMatrix", N_("the inverse matrix"))
