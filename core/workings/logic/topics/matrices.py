"""The predicates for matrices and determinants."""

from gettext import gettext as _

from workings.logic.declaring import goal, method

DETERMINANT = goal("Determinant", _("the determinant"))
MATRIX_INVERSE = goal("MatrixInverse", _("the inverse matrix"))
TRANSPOSE = goal("Transpose", _("the transpose"))
REDUCED_ROWS = goal("ReducedRows", _("the reduced row echelon form"))
AUGMENTED_MATRIX = goal("AugmentedMatrix", _("the augmented matrix"))

ROW_REDUCTION = method("RowReduction", _("Gaussian elimination"))
CRAMERS_RULE = method("CramersRule", _("Cramer's rule"))
INVERSE_MATRIX = method("InverseMatrix", _("the inverse matrix"))
