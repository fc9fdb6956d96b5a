"""Sequences, vectors, complex numbers, triangles and binomials. docs/exams/algebra.md says how they are used."""

from workings.languages import N_
from workings.logic.declaring import exam_object, exam_statement
from workings.logic.terms import Sort

IT = Sort.OBJECT

IS_ARITHMETIC = exam_statement("IsArithmetic", N_("{0} is an arithmetic sequence"), IT)
IS_GEOMETRIC = exam_statement("IsGeometric", N_("{0} is a geometric sequence"), IT)
ALL_POSITIVE = exam_statement("AllPositive", N_("every term of {0} is positive"), IT)
TERMS_RISE = exam_statement("TermsRise", N_("the terms of {0} increase"), IT)
TERMS_FALL = exam_statement("TermsFall", N_("the terms of {0} decrease"), IT)
ARE_ROOTS_OF = exam_statement("AreRootsOf", N_("{0} are the roots of {1}"), IT, Sort.RELATION)
TERM_OF = exam_object("TermOf", N_("term number {1} of {0}"), IT, IT)
FORMULA_OF = exam_object("FormulaOf", N_("the general term of {0}"), IT)
SUM_OF = exam_object("SumOf", N_("the sum of the first {1} terms of {0}"), IT, IT)
PRODUCT_OF = exam_object("ProductOf", N_("the product of the first {1} terms of {0}"), IT, IT)
DIFFERENCE_OF = exam_object("DifferenceOf", N_("the common difference of {0}"), IT)
RATIO_OF = exam_object("RatioOf", N_("the common ratio of {0}"), IT)
ARITHMETIC_MEAN = exam_object("ArithmeticMean", N_("the arithmetic mean of {0}"), IT)
GEOMETRIC_MEAN = exam_object("GeometricMean", N_("the geometric mean of {0}"), IT)

IS_VECTOR = exam_statement("IsVector", N_("{0} is a vector"), IT)
IS_UNIT = exam_statement("IsUnit", N_("{0} is a unit vector"), IT)
ANGLE_BETWEEN = exam_object("AngleBetween", N_("the angle between {0}"), IT)

IS_COMPLEX = exam_statement("IsComplex", N_("{0} is a complex number"), IT)
IS_REAL = exam_statement("IsReal", N_("{0} is real"), IT)
IS_IMAGINARY = exam_statement("IsImaginary", N_("{0} is purely imaginary"), IT)
REAL_PART = exam_object("RealPart", N_("the real part of {0}"), IT)
IMAGINARY_PART = exam_object("ImaginaryPart", N_("the imaginary part of {0}"), IT)
CONJUGATE_OF = exam_object("ConjugateOf", N_("the conjugate of {0}"), IT)
POINT_OF = exam_object("PointOf", N_("the point that stands for {0}"), IT)

IS_ACUTE = exam_statement("IsAcute", N_("{0} is acute"), IT)
IS_OBTUSE = exam_statement("IsObtuse", N_("{0} is obtuse"), IT)
TERMINAL_SIDE = exam_object("TerminalSide", N_("the terminal side of {0}"), IT)
IS_TRIANGLE = exam_statement("IsTriangle", N_("{0} is a triangle"), IT)
SIDES_OPPOSITE = exam_statement("SidesOpposite", N_("each side has the small letter of the angle opposite"))
HEIGHT_ON = exam_object("HeightOn", N_("the height on {0}"), IT)

COEFFICIENT_IN = exam_object("CoefficientIn", N_("the coefficient of {1} in the expansion of {0}"), IT, IT)
CONSTANT_TERM = exam_object("ConstantTerm", N_("the constant term in the expansion of {0}"), IT)
COEFFICIENT_SUM = exam_object("CoefficientSum", N_("the sum of the coefficients in the expansion of {0}"), IT)
ODD_POWERS_SUM = exam_object("OddPowersSum", N_("the sum of the coefficients of the odd powers in {0}"), IT)
BINOMIAL_SUM = exam_object("BinomialSum", N_("the sum of the binomial coefficients of {0}"), IT)
