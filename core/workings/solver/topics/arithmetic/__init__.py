"""Number forms, divisibility and averages."""

from workings.solver.topics.arithmetic import checks  # noqa: F401
from workings.solver.topics.arithmetic.averages import AVERAGES
from workings.solver.topics.arithmetic.common import COMMON
from workings.solver.topics.arithmetic.forms import FORMS
from workings.solver.topics.arithmetic.primes import PRIMES
from workings.solver.topics.arithmetic.ratios import RATIOS

TOPICS = (PRIMES, COMMON, AVERAGES, RATIOS, FORMS)
