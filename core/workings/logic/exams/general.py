"""Connectives, quantifiers, and what every subject asks for."""

from workings.languages import N_
from workings.logic.declaring import exam_object, exam_statement
from workings.logic.terms import Sort

Q, OBJECT, CLAIM = Sort.QUANTITY, Sort.OBJECT, Sort.CLAIM

NOT = exam_statement("Not", N_("it is not so that {0}"), CLAIM)
AND = exam_statement("And", N_("{0}, and {1}"), CLAIM, CLAIM)
OR = exam_statement("Or", N_("{0}, or {1}"), CLAIM, CLAIM)
IMPLIES = exam_statement("Implies", N_("if {0}, then {1}"), CLAIM, CLAIM)
FOR_ALL = exam_statement("ForAll", N_("for every {0}, {1}"), Q, CLAIM)
EXISTS = exam_statement("Exists", N_("for some {0}, {1}"), Q, CLAIM)
SUPPOSE = exam_statement("Suppose", N_("for the next question, {0}"), CLAIM)
IN = exam_statement("In", N_("{0} is in {1}"), OBJECT, OBJECT)
IS_INTEGER = exam_statement("IsInteger", N_("{0} is an integer"), Q)
AT_MIN = exam_statement("AtMin", N_("{0} is as small as it can be"), Q)
AT_MAX = exam_statement("AtMax", N_("{0} is as large as it can be"), Q)
SEE_FIGURE = exam_statement("SeeFigure", N_("the problem refers to a figure"))
PROVE = exam_statement("Prove", N_("prove that {0}"), CLAIM)

PROOF = exam_object("Proof", N_("a proof"))
RANGE_OF = exam_object("RangeOf", N_("the range of {0}"), OBJECT)
MIN_OF = exam_object("MinOf", N_("the least value of {0}"), OBJECT)
MAX_OF = exam_object("MaxOf", N_("the greatest value of {0}"), OBJECT)
COUNT_OF = exam_object("CountOf", N_("the number of {0}"), OBJECT)
ONE_OF = exam_object("OneOf", N_("one of {0}"), OBJECT)
ABS = exam_object("Abs", N_("the absolute value of {0}"), Q)
SIN = exam_object("Sin", N_("the sine of {0}"), Q)
COS = exam_object("Cos", N_("the cosine of {0}"), Q)
TAN = exam_object("Tan", N_("the tangent of {0}"), Q)
DEGREES = exam_object("Degrees", N_("{0} degrees"), Q)
