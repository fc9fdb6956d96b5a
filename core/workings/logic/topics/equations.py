"""The predicates for equations, inequalities and systems."""

from gettext import gettext as _

from workings.logic.declaring import method

FACTORING = method("Factoring", _("factoring"))
COMPLETING_THE_SQUARE = method("CompletingTheSquare", _("completing the square"))
QUADRATIC_FORMULA = method("QuadraticFormula", _("the quadratic formula"))
SQUARE_ROOTS = method("SquareRoots", _("square roots"))
SUBSTITUTION = method("Substitution", _("substitution"))
ELIMINATION = method("Elimination", _("elimination"))
