"""The family that a labelled problem belongs to, going by the predicates of its label."""

from workings.evaluation.labelled import Labelled
from workings.logic.terms import Apply, subterms

# The first that fits.
_FAMILIES = {
    "beyond the language": "Other",
    "exercises and given formulas": "Holds Simplified Factored Expanded Function Point InForm",
    "ages": "Age AgeIn AgeAgo",
    "motion": "Speed Distance StillSpeed FlowSpeed",
    "work": "JobTime Work",
    "mixtures": "Strength Content",
    "interest and growth": "Interest Rate Balance Grown",
    "figures and solids": "Area Perimeter Volume SurfaceArea Length Side Angle Height Radius",
    "prices": "Price Worth SalePrice ListPrice CostPrice",
    "rates and equal groups": "Per PerBoth",
    "part and whole": "Whole Left Used Share",
    "gaining and losing": "Gain Lose Transfer",
    "comparing amounts": "Amount",
    "number puzzles": "Value Sum Product Difference Largest Smallest What",
}


def family(problem: Labelled) -> str:
    terms = (term for forms in problem.forms for form in forms for term in subterms(form))
    used = {term.predicate.name for term in terms if isinstance(term, Apply)}
    return next((name for name, marks in _FAMILIES.items() if used.intersection(marks.split())), "other")
