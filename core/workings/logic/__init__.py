"""The typed language of logical forms."""

# Importing a module declares its predicates.
from workings.logic import measures, predicates  # noqa: F401
from workings.logic.exams import algebra, analysis, general, geometry, solids  # noqa: F401
from workings.logic.topics import (  # noqa: F401
    arithmetic,
    calculus,
    counting,
    equations,
    expressions,
    functions,
    lines,
    matrices,
    sequences,
    trigonometry,
)
