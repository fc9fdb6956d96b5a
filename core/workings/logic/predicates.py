"""The predicates that all problems share, and those of word problems. Each topic declares its own in `topics`."""

from gettext import gettext as _

from workings.logic.declaring import PREDICATES as PREDICATES
from workings.logic.declaring import declare, detail
from workings.logic.terms import Predicate, Sort

Q, THING, NAME, WORD = Sort.QUANTITY, Sort.THING, Sort.NAME, Sort.WORD


def _statement(name: str, gloss: str, *takes: Sort) -> Predicate:
    return declare(name, Sort.STATEMENT, gloss, *takes)


def _quantity(name: str, gloss: str, *takes: Sort) -> Predicate:
    return declare(name, Q, gloss, *takes)


# Comparing
EQUALS = _statement("Equals", _("{0} is {1}"), Q, Q)
LESS = _statement("Less", _("{0} is less than {1}"), Q, Q)
GREATER = _statement("Greater", _("{0} is greater than {1}"), Q, Q)
AT_MOST = _statement("AtMost", _("{0} is at most {1}"), Q, Q)
AT_LEAST = _statement("AtLeast", _("{0} is at least {1}"), Q, Q)
SAME = _statement("Same", _("{0} is the same"), Q)
HOLDS = _statement("Holds", _("we are given {0}"), Sort.RELATION)

# Asking
FIND = _statement("Find", _("find {0}"), Sort.GOAL)
ROUND_TO = _statement("RoundTo", _("round to {0} decimal place(s)"), Q)
UNKNOWNS = declare("Unknowns", Sort.GOAL, _("the solution"))
SIMPLIFIED = declare("Simplified", Sort.GOAL, _("the simplest form of {0}"), Q)
FACTORED = declare("Factored", Sort.GOAL, _("the factored form of {0}"), Q)
EXPANDED = declare("Expanded", Sort.GOAL, _("the expanded form of {0}"), Q)
PERCENT = declare("Percent", Sort.GOAL, _("{0} as a percent"), Q)
OTHER = declare("Other", Sort.GOAL, _("something that I have not learned yet"))
USING = detail("Using", _("use {0}"), Sort.METHOD)
IN_FORM = detail("InForm", _("write the answer {0}"), Sort.FORM)
LIST = _quantity("List", "{0}, {1}", Q, Q)
WHAT = _quantity("What", _("the unknown quantity"))

# Arithmetic
PLUS = _quantity("+", "{0} + {1}", Q, Q)
MINUS = _quantity("-", "{0} − {1}", Q, Q)
TIMES = _quantity("*", "{0} × {1}", Q, Q)
OVER = _quantity("/", "{0} ÷ {1}", Q, Q)
POWER = _quantity("^", _("{0} to the power {1}"), Q, Q)
ROOT = _quantity("Sqrt", _("the square root of {0}"), Q)
OPPOSITE = _quantity("Opposite", _("the opposite of {0}"), Q)
CONVERT = _quantity("Convert", _("{0} {1} (in {2})"), Q, Sort.UNIT, Sort.UNIT)
_UNIT_NAMES = """Cents Dollars Seconds Minutes Hours Days Weeks Months Years Inches Feet Yards Miles Millimeters
Centimeters Meters Kilometers Ounces Pounds Tons Milligrams Grams Kilograms Cups Pints Quarts Gallons Milliliters
Liters"""
UNITS = tuple(declare(name, Sort.UNIT, name.lower()) for name in _UNIT_NAMES.split())

# Things
QUALIFIED = declare("&", NAME, "{0} {1}", WORD, NAME)
MEMBERS = (
    declare("#1", NAME, _("the first {0}"), WORD),
    declare("#2", NAME, _("the second {0}"), WORD),
    declare("#3", NAME, _("the third {0}"), WORD),
    declare("#4", NAME, _("the fourth {0}"), WORD),
    declare("#5", NAME, _("the fifth {0}"), WORD),
)
ALL = declare("All", THING, _("all together"))
EACH = declare("Each", THING, _("each one"))
UPSTREAM = declare("Upstream", THING, _("the trip against the current or wind"))
DOWNSTREAM = declare("Downstream", THING, _("the trip with the current or wind"))
OUT = declare("Out", THING, _("the trip out"))
BACK = declare("Back", THING, _("the trip back"))

# Number puzzles
VALUE = _quantity("Value", "{0}", NAME)
SUM = _quantity("Sum", _("the sum of {0}"), WORD)
PRODUCT = _quantity("Product", _("the product of {0}"), WORD)
DIFFERENCE = _quantity("Difference", _("the difference of {0}"), WORD)
LARGEST = _quantity("Largest", _("the largest {0}"), WORD)
SMALLEST = _quantity("Smallest", _("the smallest {0}"), WORD)
SEVERAL = _statement("Several", _("there are {1} {0}"), WORD, Q)
CONSECUTIVE = _statement("Consecutive", _("there are {1} consecutive {0}"), WORD, Q)
ODD = _statement("Odd", _("only odd {0} will do"), WORD)
EVEN = _statement("Even", _("only even {0} will do"), WORD)
POSITIVE = _statement("Positive", _("only positive {0} will do"), WORD)
NEGATIVE = _statement("Negative", _("only negative {0} will do"), WORD)
DIGITS = _statement("Digits", _("{0} has {1} digits"), WORD, Q)
UNITS_DIGIT = _quantity("UnitsDigit", _("the units digit of {0}"), WORD)
TENS_DIGIT = _quantity("TensDigit", _("the tens digit of {0}"), WORD)
HUNDREDS_DIGIT = _quantity("HundredsDigit", _("the hundreds digit of {0}"), WORD)
DIGIT_SUM = _quantity("DigitSum", _("the sum of the digits of {0}"), WORD)
REVERSED = _quantity("Reversed", _("{0} with its digits reversed"), WORD)
COMPLEMENTARY = _statement("Complementary", _("{0} are complementary"), WORD)
SUPPLEMENTARY = _statement("Supplementary", _("{0} are supplementary"), WORD)
COMPLEMENT = _quantity("Complement", _("the complement of {0}"), Q)
SUPPLEMENT = _quantity("Supplement", _("the supplement of {0}"), Q)

# Having, gaining and losing
AMOUNT = _quantity("Amount", _("the amount of {0}"), THING)
START = _quantity("Start", _("the starting amount of {0}"), THING)
GAINED = _quantity("Gained", _("the gain in {0}"), THING)
LOST = _quantity("Lost", _("the decrease in {0}"), THING)
SOME = _quantity("Some", _("some amount"))
GAIN = _statement("Gain", _("the amount of {0} goes up by {1}"), THING, Q)
LOSE = _statement("Lose", _("the amount of {0} goes down by {1}"), THING, Q)
TRANSFER = _statement("Transfer", _("from {0}, {2} will go to {1}"), NAME, NAME, Q)
KIND = _statement("Kind", _("one of the kinds is {0}"), NAME)
PER = _quantity("Per", _("the amount of {0} per {1}"), NAME, NAME)
PER_BOTH = _quantity("PerBoth", _("the amount of {0} per {1} per {2}"), NAME, NAME, NAME)

# One whole, which needs no name
WHOLE = _quantity("Whole", _("the whole amount"))
LEFT = _quantity("Left", _("the resulting amount"))
USED = _quantity("Used", _("the amount taken away"))
ADDED = _quantity("Added", _("the amount added"))
USE = _statement("Use", _("take away {0}"), Q)
PUT = _statement("Put", _("add {0}"), Q)

# Stages, and plans that change
THEN = _statement("Then", _("a new stage begins"))
INSTEAD = _statement("Instead", _("now take another case"))
BEFORE = _quantity("Before", _("{0} as it was before"), Q)

# Fractions, ratios and whole groups
MORE_BY = _quantity("MoreBy", _("{0} increased by {1} of itself"), Q, Q)
LESS_BY = _quantity("LessBy", _("{0} decreased by {1} of itself"), Q, Q)
EXCESS = _quantity("Excess", _("the fraction by which {0} is more than {1}"), Q, Q)
SHORTFALL = _quantity("Shortfall", _("the fraction by which {0} is less than {1}"), Q, Q)
SHARE = _statement("Share", _("{0} has {1} share(s)"), NAME, Q)
ROUND_UP = _quantity("RoundUp", _("{0}, rounded up"), Q)
ROUND_DOWN = _quantity("RoundDown", _("{0}, rounded down"), Q)
REMAINDER = _quantity("Remainder", _("the remainder of {0} ÷ {1}"), Q, Q)

# Goods, mixtures and money
PRICE = _quantity("Price", _("the price of {0}"), THING)
WORTH = _quantity("Worth", _("the total value of {0}"), THING)
STRENGTH = _quantity("Strength", _("the concentration of {0}"), THING)
CONTENT = _quantity("Content", _("the pure substance in {0}"), THING)
RATE = _quantity("Rate", _("the interest rate of {0}"), THING)
INTEREST = _quantity("Interest", _("the interest on {0}"), THING)
TERM = _quantity("Term", _("the number of years"))
LEGS = _quantity("Legs", _("the number of legs of {0}"), THING)

# Ages
AGE = _quantity("Age", _("the age of {0}"), THING)
AGE_IN = _quantity("AgeIn", _("the age of {0} in {1} years"), THING, Q)
AGE_AGO = _quantity("AgeAgo", _("the age of {0} {1} years ago"), THING, Q)

# Motion and work
SPEED = _quantity("Speed", _("the speed of {0}"), THING)
TIME = _quantity("Time", _("the time for {0}"), THING)
DISTANCE = _quantity("Distance", _("the distance for {0}"), THING)
STILL_SPEED = _quantity("StillSpeed", _("the speed in still water or air"))
FLOW_SPEED = _quantity("FlowSpeed", _("the speed of the current or wind"))
APART = _quantity("Apart", _("the distance between them"))
OPPOSITE_WAYS = _statement("OppositeWays", _("they move in opposite directions"))
SAME_WAY = _statement("SameWay", _("they move in the same direction"))
JOB_TIME = _quantity("JobTime", _("the time that the job takes {0}"), THING)
WORK = _quantity("Work", _("the work done by {0} in a time of {1}"), THING, Q)
UNDOES = _statement("Undoes", _("{0} works against the others"), NAME)

# Figures
RECTANGLE = _statement("Rectangle", _("{0} has the shape of a rectangle"), WORD)
SQUARE = _statement("Square", _("{0} has the shape of a square"), WORD)
TRIANGLE = _statement("Triangle", _("{0} has the shape of a triangle"), WORD)
RIGHT_TRIANGLE = _statement("RightTriangle", _("{0} has the shape of a right triangle"), WORD)
CIRCLE = _statement("Circle", _("{0} has the shape of a circle"), WORD)
LENGTH = _quantity("Length", _("the length of {0}"), WORD)
WIDTH = _quantity("Width", _("the width of {0}"), WORD)
BASE = _quantity("Base", _("the base of {0}"), WORD)
HEIGHT = _quantity("Height", _("the height of {0}"), WORD)
RADIUS = _quantity("Radius", _("the radius of {0}"), WORD)
DIAMETER = _quantity("Diameter", _("the diameter of {0}"), WORD)
HYPOTENUSE = _quantity("Hypotenuse", _("the hypotenuse of {0}"), WORD)
SIDE = _quantity("Side", _("the side of {0}"), NAME)
ANGLE = _quantity("Angle", _("the angle of {0}"), NAME)
PERIMETER = _quantity("Perimeter", _("the perimeter of {0}"), WORD)
AREA = _quantity("Area", _("the area of {0}"), WORD)

PRECEDENCE = {PLUS: 1, MINUS: 1, TIMES: 2, OVER: 2, POWER: 3}
