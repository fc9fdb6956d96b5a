"""The predicates of the word problems that textbooks set: trade, growth, variation, budgets, figures and units."""

from workings.languages import N_
from workings.logic.declaring import declare
from workings.logic.terms import Predicate, Sort

Q, THING, WORD, UNIT = Sort.QUANTITY, Sort.THING, Sort.WORD, Sort.UNIT


def _statement(name: str, gloss: str, *takes: Sort) -> Predicate:
    return declare(name, Sort.STATEMENT, gloss, *takes)


def _quantity(name: str, gloss: str, *takes: Sort) -> Predicate:
    return declare(name, Q, gloss, *takes)


# Buying and selling one thing
COST_PRICE = _quantity("CostPrice", N_("the seller's cost"))
LIST_PRICE = _quantity("ListPrice", N_("the list price"))
SALE_PRICE = _quantity("SalePrice", N_("the sale price"))
TOTAL_PRICE = _quantity("TotalPrice", N_("the total to pay"))
MARKUP = _quantity("Markup", N_("the mark-up"))
DISCOUNT = _quantity("Discount", N_("the discount"))
TAX = _quantity("Tax", N_("the tax"))
TIP = _quantity("Tip", N_("the tip"))
COMMISSION = _quantity("Commission", N_("the commission"))
PROFIT = _quantity("Profit", N_("the profit"))
RATE_OF = _quantity("RateOf", N_("{0} rate"), Q)
CHANGE = _quantity("Change", N_("the change in {0}"), THING)

# Saving, growth and decay
BALANCE = _quantity("Balance", N_("the final balance"))
COMPOUNDED = _statement("Compounded", N_("interest is compounded in {0}"), UNIT)
CONTINUOUSLY = _statement("Continuously", N_("the growth is continuous"))
REGULAR_DEPOSIT = _quantity("RegularDeposit", N_("the deposit in each period"))
GROWN = _quantity("Grown", N_("the amount at time {0}"), Q)
GROWTH_RATE = _quantity("GrowthRate", N_("the growth rate"))
DECAY_RATE = _quantity("DecayRate", N_("the decay rate"))
HALF_LIFE = _quantity("HalfLife", N_("the half-life"))
DOUBLING_TIME = _quantity("DoublingTime", N_("the doubling time"))
AMBIENT = _quantity("Ambient", N_("the temperature of the surroundings"))

# Variation
VARIES = _statement("Varies", N_("{0} is proportional to {1}"), Q, Q)
NEW_CASE = _statement("NewCase", N_("here is another case"))
VARIATION_CONSTANT = _quantity("VariationConstant", N_("the constant of variation"))

# Budgets, and the best choice
EXPENSE = _statement("Expense", N_("one expense is {0}"), Q)
EXPENSES = _quantity("Expenses", N_("the sum of the expenses"))
MOST = declare("Most", Sort.GOAL, N_("the most that {0} can be"), Q)
LEAST = declare("Least", Sort.GOAL, N_("the least that {0} can be"), Q)
MOST_WHOLE = declare("MostWhole", Sort.GOAL, N_("the most that {0} can be, as a whole number"), Q)
LEAST_WHOLE = declare("LeastWhole", Sort.GOAL, N_("the least that {0} can be, as a whole number"), Q)
MAXIMIZED = _statement("Maximized", N_("{0} is as large as possible"), Q)
MINIMIZED = _statement("Minimized", N_("{0} is as small as possible"), Q)

# Phrases, data and clocks
AS_EXPRESSION = declare("AsExpression", Sort.GOAL, N_("an expression for {0}"), Q)
OBSERVED = _statement("Observed", N_("the data include {0}"), Q)
DATA = _quantity("Data", N_("the data"))
TOTAL = _quantity("Total", N_("the total of {0}"), Q)
AVERAGE = _quantity("Average", N_("the mean of {0}"), Q)
CLOCK = _quantity("Clock", "{0}:{1}", Q, Q)

# Formulas that textbooks take as known
FALL_TIME = _quantity("FallTime", N_("the time to fall {0} feet"), Q)
SKID_SPEED = _quantity("SkidSpeed", N_("the speed of a car that skids {0} feet"), Q)
DECIBELS = _quantity("Decibels", N_("the decibel level at intensity {0}"), Q)
QUAKE_INTENSITY = _quantity("QuakeIntensity", N_("the intensity at magnitude {0}"), Q)

# Figures
EQUILATERAL = _statement("Equilateral", N_("{0} has the shape of an equilateral triangle"), WORD)
ISOSCELES = _statement("Isosceles", N_("{0} has the shape of an isosceles triangle"), WORD)
TRAPEZOID = _statement("Trapezoid", N_("{0} has the shape of a trapezoid"), WORD)
PARALLELOGRAM = _statement("Parallelogram", N_("{0} has the shape of a parallelogram"), WORD)
SECTOR = _statement("Sector", N_("{0} is part of a circle"), WORD)
BOX = _statement("Box", N_("{0} has the shape of a rectangular solid"), WORD)
CUBE = _statement("Cube", N_("{0} has the shape of a cube"), WORD)
CYLINDER = _statement("Cylinder", N_("{0} has the shape of a cylinder"), WORD)
CONE = _statement("Cone", N_("{0} has the shape of a cone"), WORD)
SPHERE = _statement("Sphere", N_("{0} has the shape of a sphere"), WORD)
OPEN_TOP = _statement("OpenTop", N_("{0} has no top"), WORD)
SIMILAR = _statement("Similar", N_("{0} and {1} are similar"), WORD, WORD)
OTHER_BASE = _quantity("OtherBase", N_("the other base of {0}"), WORD)
DIAGONAL = _quantity("Diagonal", N_("the diagonal of {0}"), WORD)
ARC = _quantity("Arc", N_("the arc length of {0}"), WORD)
SHADOW = _quantity("Shadow", N_("the shadow of {0}"), WORD)
INCLINE = _quantity("Incline", N_("the angle with the horizontal"))
VOLUME = _quantity("Volume", N_("the volume of {0}"), WORD)
SURFACE_AREA = _quantity("SurfaceArea", N_("the surface area of {0}"), WORD)
LATERAL_AREA = _quantity("LateralArea", N_("the lateral area of {0}"), WORD)
BASE_AREA = _quantity("BaseArea", N_("the area of the base of {0}"), WORD)
PI_IS = _statement("PiIs", N_("take π as {0}"), Q)

# Units
SQUARED = declare("Squared", UNIT, N_("square {0}"), UNIT)
CUBED = declare("Cubed", UNIT, N_("cubic {0}"), UNIT)
PER_UNIT = declare("PerUnit", UNIT, N_("{0} per {1}"), UNIT, UNIT)
HALF_YEARS = declare("HalfYears", UNIT, N_("half years"))
QUARTER_YEARS = declare("QuarterYears", UNIT, N_("quarters"))
CELSIUS = declare("Celsius", UNIT, N_("degrees Celsius"))
FAHRENHEIT = declare("Fahrenheit", UNIT, N_("degrees Fahrenheit"))
_UNIT_NAMES = "Decimeters Hectares Acres Tonnes Teaspoons Tablespoons Dimes"
UNITS = tuple(declare(name, UNIT, name.lower()) for name in _UNIT_NAMES.split())
