"""The predicates that all problems share, and those of word problems. Each topic declares its own in `topics`."""

from workings.languages import N_
from workings.logic.declaring import PREDICATES as PREDICATES
from workings.logic.declaring import declare, detail
from workings.logic.terms import Predicate, Sort

Q, THING, NAME, WORD = Sort.QUANTITY, Sort.THING, Sort.NAME, Sort.WORD


def _statement(name: str, gloss: str, *takes: Sort) -> Predicate:
    return declare(name, Sort.STATEMENT, gloss, *takes)


def _quantity(name: str, gloss: str, *takes: Sort) -> Predicate:
    return declare(name, Q, gloss, *takes)


# Comparing
EQUALS = _statement("Equals", N_("{0} is {1}"), Q, Q)
LESS = _statement("Less", N_("{0} is less than {1}"), Q, Q)
GREATER = _statement("Greater", N_("{0} is greater than {1}"), Q, Q)
AT_MOST = _statement("AtMost", N_("{0} is at most {1}"), Q, Q)
AT_LEAST = _statement("AtLeast", N_("{0} is at least {1}"), Q, Q)
SAME = _statement("Same", N_("{0} is the same"), Q)
HOLDS = _statement("Holds", N_("we are given {0}"), Sort.RELATION)

# Asking
FIND = _statement("Find", N_("find {0}"), Sort.GOAL)
ROUND_TO = _statement("RoundTo", N_("round to {0} decimal place(s)"), Q)
UNKNOWNS = declare("Unknowns", Sort.GOAL, N_("the solution"))
SIMPLIFIED = declare("Simplified", Sort.GOAL, N_("the simplest form of {0}"), Q)
FACTORED = declare("Factored", Sort.GOAL, N_("the factored form of {0}"), Q)
EXPANDED = declare("Expanded", Sort.GOAL, N_("the expanded form of {0}"), Q)
PERCENT = declare("Percent", Sort.GOAL, N_("{0} as a percent"), Q)
OTHER = declare("Other", Sort.GOAL, N_("something that I have not learned yet"))
USING = detail("Using", N_("use {0}"), Sort.METHOD)
IN_FORM = detail("InForm", N_("write the answer {0}"), Sort.FORM)
LIST = _quantity("List", "{0}, {1}", Q, Q)
WHAT = _quantity("What", N_("the unknown quantity"))

# Arithmetic
PLUS = _quantity("+", "{0} + {1}", Q, Q)
MINUS = _quantity("-", "{0} − {1}", Q, Q)
TIMES = _quantity("*", "{0} × {1}", Q, Q)
OVER = _quantity("/", "{0} ÷ {1}", Q, Q)
POWER = _quantity("^", N_("{0} to the power {1}"), Q, Q)
ROOT = _quantity("Sqrt", N_("the square root of {0}"), Q)
OPPOSITE = _quantity("Opposite", N_("the opposite of {0}"), Q)
CONVERT = _quantity("Convert", N_("{0} {1} (in {2})"), Q, Sort.UNIT, Sort.UNIT)
_UNIT_NAMES = """Cents Dollars Seconds Minutes Hours Days Weeks Months Years Inches Feet Yards Miles Millimeters
Centimeters Meters Kilometers Ounces Pounds Tons Milligrams Grams Kilograms Cups Pints Quarts Gallons Milliliters
Liters"""
UNITS = tuple(declare(name, Sort.UNIT, name.lower()) for name in _UNIT_NAMES.split())

# Things
QUALIFIED = declare("&", NAME, "{0} {1}", WORD, NAME)
MEMBERS = (
    declare("#1", NAME, N_("the first {0}"), WORD),
    declare("#2", NAME, N_("the second {0}"), WORD),
    declare("#3", NAME, N_("the third {0}"), WORD),
    declare("#4", NAME, N_("the fourth {0}"), WORD),
    declare("#5", NAME, N_("the fifth {0}"), WORD),
)
ALL = declare("All", THING, N_("all together"))
EACH = declare("Each", THING, N_("each one"))
UPSTREAM = declare("Upstream", THING, N_("the trip against the current or wind"))
DOWNSTREAM = declare("Downstream", THING, N_("the trip with the current or wind"))
OUT = declare("Out", THING, N_("the trip out"))
BACK = declare("Back", THING, N_("the trip back"))

# Number puzzles
VALUE = _quantity("Value", "{0}", NAME)
SUM = _quantity("Sum", N_("the sum of {0}"), WORD)
PRODUCT = _quantity("Product", N_("the product of {0}"), WORD)
DIFFERENCE = _quantity("Difference", N_("the difference of {0}"), WORD)
LARGEST = _quantity("Largest", N_("the largest {0}"), WORD)
SMALLEST = _quantity("Smallest", N_("the smallest {0}"), WORD)
SEVERAL = _statement("Several", N_("there are {1} {0}"), WORD, Q)
CONSECUTIVE = _statement("Consecutive", N_("there are {1} consecutive {0}"), WORD, Q)
ODD = _statement("Odd", N_("only odd {0} will do"), WORD)
EVEN = _statement("Even", N_("only even {0} will do"), WORD)
POSITIVE = _statement("Positive", N_("only positive {0} will do"), WORD)
NEGATIVE = _statement("Negative", N_("only negative {0} will do"), WORD)
DIGITS = _statement("Digits", N_("{0} has {1} digits"), WORD, Q)
UNITS_DIGIT = _quantity("UnitsDigit", N_("the units digit of {0}"), WORD)
TENS_DIGIT = _quantity("TensDigit", N_("the tens digit of {0}"), WORD)
HUNDREDS_DIGIT = _quantity("HundredsDigit", N_("the hundreds digit of {0}"), WORD)
DIGIT_SUM = _quantity("DigitSum", N_("the sum of the digits of {0}"), WORD)
REVERSED = _quantity("Reversed", N_("{0} with its digits reversed"), WORD)
COMPLEMENTARY = _statement("Complementary", N_("{0} are complementary"), WORD)
SUPPLEMENTARY = _statement("Supplementary", N_("{0} are supplementary"), WORD)
COMPLEMENT = _quantity("Complement", N_("the complement of {0}"), Q)
SUPPLEMENT = _quantity("Supplement", N_("the supplement of {0}"), Q)

# Having, gaining and losing
AMOUNT = _quantity("Amount", N_("the amount of {0}"), THING)
START = _quantity("Start", N_("the starting amount of {0}"), THING)
GAINED = _quantity("Gained", N_("the gain in {0}"), THING)
LOST = _quantity("Lost", N_("the decrease in {0}"), THING)
SOME = _quantity("Some", N_("some amount"))
GAIN = _statement("Gain", N_("the amount of {0} goes up by {1}"), THING, Q)
LOSE = _statement("Lose", N_("the amount of {0} goes down by {1}"), THING, Q)
TRANSFER = _statement("Transfer", N_("from {0}, {2} will go to {1}"), NAME, NAME, Q)
KIND = _statement("Kind", N_("one of the kinds is {0}"), NAME)
PER = _quantity("Per", N_("the amount of {0} per {1}"), NAME, NAME)
PER_BOTH = _quantity("PerBoth", N_("the amount of {0} per {1} per {2}"), NAME, NAME, NAME)

# One whole, which needs no name
WHOLE = _quantity("Whole", N_("the whole amount"))
LEFT = _quantity("Left", N_("the resulting amount"))
USED = _quantity("Used", N_("the amount taken away"))
ADDED = _quantity("Added", N_("the amount added"))
USE = _statement("Use", N_("take away {0}"), Q)
PUT = _statement("Put", N_("add {0}"), Q)

# Stages, and plans that change
THEN = _statement("Then", N_("a new stage begins"))
INSTEAD = _statement("Instead", N_("now take another case"))
BEFORE = _quantity("Before", N_("{0} as it was before"), Q)

# Fractions, ratios and whole groups
MORE_BY = _quantity("MoreBy", N_("{0} increased by {1} of itself"), Q, Q)
LESS_BY = _quantity("LessBy", N_("{0} decreased by {1} of itself"), Q, Q)
EXCESS = _quantity("Excess", N_("the fraction by which {0} is more than {1}"), Q, Q)
SHORTFALL = _quantity("Shortfall", N_("the fraction by which {0} is less than {1}"), Q, Q)
SHARE = _statement("Share", N_("{0} has {1} share(s)"), NAME, Q)
ROUND_UP = _quantity("RoundUp", N_("{0}, rounded up"), Q)
ROUND_DOWN = _quantity("RoundDown", N_("{0}, rounded down"), Q)
REMAINDER = _quantity("Remainder", N_("the remainder of {0} ÷ {1}"), Q, Q)

# Goods, mixtures and money
PRICE = _quantity("Price", N_("the price of {0}"), THING)
WORTH = _quantity("Worth", N_("the total value of {0}"), THING)
STRENGTH = _quantity("Strength", N_("the concentration of {0}"), THING)
CONTENT = _quantity("Content", N_("the pure substance in {0}"), THING)
RATE = _quantity("Rate", N_("the interest rate of {0}"), THING)
INTEREST = _quantity("Interest", N_("the interest on {0}"), THING)
TERM = _quantity("Term", N_("the number of years"))
LEGS = _quantity("Legs", N_("the number of legs of {0}"), THING)

# Ages
AGE = _quantity("Age", N_("the age of {0}"), THING)
AGE_IN = _quantity("AgeIn", N_("the age of {0} in {1} years"), THING, Q)
AGE_AGO = _quantity("AgeAgo", N_("the age of {0} {1} years ago"), THING, Q)

# Motion and work
SPEED = _quantity("Speed", N_("the speed of {0}"), THING)
TIME = _quantity("Time", N_("the time for {0}"), THING)
DISTANCE = _quantity("Distance", N_("the distance for {0}"), THING)
STILL_SPEED = _quantity("StillSpeed", N_("the speed in still water or air"))
FLOW_SPEED = _quantity("FlowSpeed", N_("the speed of the current or wind"))
APART = _quantity("Apart", N_("the distance between them"))
OPPOSITE_WAYS = _statement("OppositeWays", N_("they move in opposite directions"))
SAME_WAY = _statement("SameWay", N_("they move in the same direction"))
JOB_TIME = _quantity("JobTime", N_("the time that the job takes {0}"), THING)
WORK = _quantity("Work", N_("the work done by {0} in a time of {1}"), THING, Q)
UNDOES = _statement("Undoes", N_("{0} works against the others"), NAME)

# Figures
RECTANGLE = _statement("Rectangle", N_("{0} has the shape of a rectangle"), WORD)
SQUARE = _statement("Square", N_("{0} has the shape of a square"), WORD)
TRIANGLE = _statement("Triangle", N_("{0} has the shape of a triangle"), WORD)
RIGHT_TRIANGLE = _statement("RightTriangle", N_("{0} has the shape of a right triangle"), WORD)
CIRCLE = _statement("Circle", N_("{0} has the shape of a circle"), WORD)
LENGTH = _quantity("Length", N_("the length of {0}"), WORD)
WIDTH = _quantity("Width", N_("the width of {0}"), WORD)
BASE = _quantity("Base", N_("the base of {0}"), WORD)
HEIGHT = _quantity("Height", N_("the height of {0}"), WORD)
RADIUS = _quantity("Radius", N_("the radius of {0}"), WORD)
DIAMETER = _quantity("Diameter", N_("the diameter of {0}"), WORD)
HYPOTENUSE = _quantity("Hypotenuse", N_("the hypotenuse of {0}"), WORD)
SIDE = _quantity("Side", N_("the side of {0}"), NAME)
ANGLE = _quantity("Angle", N_("the angle of {0}"), NAME)
PERIMETER = _quantity("Perimeter", N_("the perimeter of {0}"), WORD)
AREA = _quantity("Area", N_("the area of {0}"), WORD)

PRECEDENCE = {PLUS: 1, MINUS: 1, TIMES: 2, OVER: 2, POWER: 3}
