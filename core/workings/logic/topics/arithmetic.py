"""The predicates for number forms, divisibility, units and averages."""

from gettext import gettext as _

from workings.logic.declaring import form

FRACTION = form("Fraction", _("as a fraction"))
DECIMAL = form("Decimal", _("as a decimal"))
MIXED_NUMBER = form("MixedNumber", _("as a mixed number"))
SCIENTIFIC = form("Scientific", _("in scientific notation"))
EXACT = form("Exact", _("exactly"))
