"""The predicates that all problems share, and those of word problems. Each topic declares its own in `topics`."""

from workings.languages import N_
from workings.logic.declaring import PREDICATES as PREDICATES
from workings.logic.declaring import declare, detail, quantity, statement, units
from workings.logic.terms import Sort

Q, THING, NAME, WORD = Sort.QUANTITY, Sort.THING, Sort.NAME, Sort.WORD

# Comparing
EQUALS = statement("Equals", N_("{0} is {1}"), Q, Q)
LESS = statement("Less", N_("{0} is less than {1}"), Q, Q)
GREATER = statement("Greater", N_("{0} is greater than {1}"), Q, Q)
AT_MOST = statement("AtMost", N_("{0} is at most {1}"), Q, Q)
AT_LEAST = statement("AtLeast", N_("{0} is at least {1}"), Q, Q)
SAME = statement("Same", N_("{0} is the same"), Q)
HOLDS = statement("Holds", N_("we are given {0}"), Sort.RELATION)

# Asking
FIND = statement("Find", N_("find {0}"), Sort.GOAL)
ROUND_TO = statement("RoundTo", N_("round to {0} decimal place(s)"), Q)
UNKNOWNS = declare("Unknowns", Sort.GOAL, N_("the solution"))
SIMPLIFIED = declare("Simplified", Sort.GOAL, N_("the simplest form of {0}"), Q)
FACTORED = declare("Factored", Sort.GOAL, N_("the factored form of {0}"), Q)
EXPANDED = declare("Expanded", Sort.GOAL, N_("the expanded form of {0}"), Q)
PERCENT = declare("Percent", Sort.GOAL, N_("{0} as a percent"), Q)
OTHER = declare("Other", Sort.GOAL, N_("something that I have not learned yet"))
USING = detail("Using", N_("use {0}"), Sort.METHOD)
IN_FORM = detail("InForm", N_("write the answer {0}"), Sort.FORM)
LIST = quantity("List", "{0}, {1}", Q, Q)
WHAT = quantity("What", N_("the unknown quantity"))

# Arithmetic
PLUS = quantity("+", "{0} + {1}", Q, Q)
MINUS = quantity("-", "{0} − {1}", Q, Q)
TIMES = quantity("*", "{0} × {1}", Q, Q)
OVER = quantity("/", "{0} ÷ {1}", Q, Q)
POWER = quantity("^", N_("{0} to the power {1}"), Q, Q)
ROOT = quantity("Sqrt", N_("the square root of {0}"), Q)
OPPOSITE = quantity("Opposite", N_("the opposite of {0}"), Q)
CONVERT = quantity("Convert", N_("{0} {1} (in {2})"), Q, Sort.UNIT, Sort.UNIT)
_UNIT_NAMES = """Cents Dollars Seconds Minutes Hours Days Weeks Months Years Inches Feet Yards Miles Millimeters
Centimeters Meters Kilometers Ounces Pounds Tons Milligrams Grams Kilograms Cups Pints Quarts Gallons Milliliters
Liters"""
units(_UNIT_NAMES)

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
VALUE = quantity("Value", "{0}", NAME)
SUM = quantity("Sum", N_("the sum of {0}"), WORD)
PRODUCT = quantity("Product", N_("the product of {0}"), WORD)
DIFFERENCE = quantity("Difference", N_("the difference of {0}"), WORD)
LARGEST = quantity("Largest", N_("the largest {0}"), WORD)
SMALLEST = quantity("Smallest", N_("the smallest {0}"), WORD)
SEVERAL = statement("Several", N_("there are {1} {0}"), WORD, Q)
CONSECUTIVE = statement("Consecutive", N_("there are {1} consecutive {0}"), WORD, Q)
ODD = statement("Odd", N_("only odd {0} will do"), WORD)
EVEN = statement("Even", N_("only even {0} will do"), WORD)
POSITIVE = statement("Positive", N_("only positive {0} will do"), WORD)
NEGATIVE = statement("Negative", N_("only negative {0} will do"), WORD)
DIGITS = statement("Digits", N_("{0} has {1} digits"), WORD, Q)
UNITS_DIGIT = quantity("UnitsDigit", N_("the units digit of {0}"), WORD)
TENS_DIGIT = quantity("TensDigit", N_("the tens digit of {0}"), WORD)
HUNDREDS_DIGIT = quantity("HundredsDigit", N_("the hundreds digit of {0}"), WORD)
DIGIT_SUM = quantity("DigitSum", N_("the sum of the digits of {0}"), WORD)
REVERSED = quantity("Reversed", N_("{0} with its digits reversed"), WORD)
COMPLEMENTARY = statement("Complementary", N_("{0} are complementary"), WORD)
SUPPLEMENTARY = statement("Supplementary", N_("{0} are supplementary"), WORD)
COMPLEMENT = quantity("Complement", N_("the complement of {0}"), Q)
SUPPLEMENT = quantity("Supplement", N_("the supplement of {0}"), Q)

# Having, gaining and losing
AMOUNT = quantity("Amount", N_("the amount of {0}"), THING)
START = quantity("Start", N_("the starting amount of {0}"), THING)
GAINED = quantity("Gained", N_("the gain in {0}"), THING)
LOST = quantity("Lost", N_("the decrease in {0}"), THING)
SOME = quantity("Some", N_("some amount"))
GAIN = statement("Gain", N_("the amount of {0} goes up by {1}"), THING, Q)
LOSE = statement("Lose", N_("the amount of {0} goes down by {1}"), THING, Q)
TRANSFER = statement("Transfer", N_("from {0}, {2} will go to {1}"), NAME, NAME, Q)
KIND = statement("Kind", N_("one of the kinds is {0}"), NAME)
PER = quantity("Per", N_("the amount of {0} per {1}"), NAME, NAME)
PER_BOTH = quantity("PerBoth", N_("the amount of {0} per {1} per {2}"), NAME, NAME, NAME)

# One whole, which needs no name
WHOLE = quantity("Whole", N_("the whole amount"))
LEFT = quantity("Left", N_("the resulting amount"))
USED = quantity("Used", N_("the amount taken away"))
ADDED = quantity("Added", N_("the amount added"))
USE = statement("Use", N_("take away {0}"), Q)
PUT = statement("Put", N_("add {0}"), Q)

# Stages, and plans that change
THEN = statement("Then", N_("a new stage begins"))
INSTEAD = statement("Instead", N_("now take another case"))
BEFORE = quantity("Before", N_("{0} as it was before"), Q)

# Fractions, ratios and whole groups
MORE_BY = quantity("MoreBy", N_("{0} increased by {1} of itself"), Q, Q)
LESS_BY = quantity("LessBy", N_("{0} decreased by {1} of itself"), Q, Q)
EXCESS = quantity("Excess", N_("the fraction by which {0} is more than {1}"), Q, Q)
SHORTFALL = quantity("Shortfall", N_("the fraction by which {0} is less than {1}"), Q, Q)
SHARE = statement("Share", N_("{0} has {1} share(s)"), NAME, Q)
ROUND_UP = quantity("RoundUp", N_("{0}, rounded up"), Q)
ROUND_DOWN = quantity("RoundDown", N_("{0}, rounded down"), Q)
REMAINDER = quantity("Remainder", N_("the remainder of {0} ÷ {1}"), Q, Q)

# Goods, mixtures and money
PRICE = quantity("Price", N_("the price of {0}"), THING)
WORTH = quantity("Worth", N_("the total value of {0}"), THING)
STRENGTH = quantity("Strength", N_("the concentration of {0}"), THING)
CONTENT = quantity("Content", N_("the pure substance in {0}"), THING)
RATE = quantity("Rate", N_("the interest rate of {0}"), THING)
INTEREST = quantity("Interest", N_("the interest on {0}"), THING)
TERM = quantity("Term", N_("the number of years"))
LEGS = quantity("Legs", N_("the number of legs of {0}"), THING)

# Ages
AGE = quantity("Age", N_("the age of {0}"), THING)
AGE_IN = quantity("AgeIn", N_("the age of {0} in {1} years"), THING, Q)
AGE_AGO = quantity("AgeAgo", N_("the age of {0} {1} years ago"), THING, Q)

# Motion and work
SPEED = quantity("Speed", N_("the speed of {0}"), THING)
TIME = quantity("Time", N_("the time for {0}"), THING)
DISTANCE = quantity("Distance", N_("the distance for {0}"), THING)
STILL_SPEED = quantity("StillSpeed", N_("the speed in still water or air"))
FLOW_SPEED = quantity("FlowSpeed", N_("the speed of the current or wind"))
APART = quantity("Apart", N_("the distance between them"))
OPPOSITE_WAYS = statement("OppositeWays", N_("they move in opposite directions"))
SAME_WAY = statement("SameWay", N_("they move in the same direction"))
JOB_TIME = quantity("JobTime", N_("the time that the job takes {0}"), THING)
WORK = quantity("Work", N_("the work done by {0} in a time of {1}"), THING, Q)
UNDOES = statement("Undoes", N_("{0} works against the others"), NAME)

# Figures
RECTANGLE = statement("Rectangle", N_("{0} has the shape of a rectangle"), WORD)
SQUARE = statement("Square", N_("{0} has the shape of a square"), WORD)
TRIANGLE = statement("Triangle", N_("{0} has the shape of a triangle"), WORD)
RIGHT_TRIANGLE = statement("RightTriangle", N_("{0} has the shape of a right triangle"), WORD)
CIRCLE = statement("Circle", N_("{0} has the shape of a circle"), WORD)
LENGTH = quantity("Length", N_("the length of {0}"), WORD)
WIDTH = quantity("Width", N_("the width of {0}"), WORD)
BASE = quantity("Base", N_("the base of {0}"), WORD)
HEIGHT = quantity("Height", N_("the height of {0}"), WORD)
RADIUS = quantity("Radius", N_("the radius of {0}"), WORD)
DIAMETER = quantity("Diameter", N_("the diameter of {0}"), WORD)
HYPOTENUSE = quantity("Hypotenuse", N_("the hypotenuse of {0}"), WORD)
SIDE = quantity("Side", N_("the side of {0}"), NAME)
ANGLE = quantity("Angle", N_("the angle of {0}"), NAME)
PERIMETER = quantity("Perimeter", N_("the perimeter of {0}"), WORD)
AREA = quantity("Area", N_("the area of {0}"), WORD)

PRECEDENCE = {PLUS: 1, MINUS: 1, TIMES: 2, OVER: 2, POWER: 3}
