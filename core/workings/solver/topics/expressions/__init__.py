"""Rewriting expressions."""

from workings.solver.topics.expressions.division import DIVIDING
from workings.solver.topics.expressions.forms import NAMED_FORMS
from workings.solver.topics.expressions.multiples import MULTIPLES
from workings.solver.topics.expressions.partial_fractions import PARTIAL_FRACTIONS
from workings.solver.topics.expressions.plain import EVALUATING, REWRITING
from workings.solver.topics.expressions.polynomials import POLYNOMIALS

TOPICS = (DIVIDING, NAMED_FORMS, MULTIPLES, PARTIAL_FRACTIONS, POLYNOMIALS, EVALUATING, REWRITING)
