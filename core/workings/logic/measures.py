"""The predicates of the word problems that textbooks set: trade, growth, variation, budgets, figures and units."""

from gettext import gettext as _

from workings.logic.declaring import declare
from workings.logic.terms import Predicate, Sort

Q, THING, WORD, UNIT = Sort.QUANTITY, Sort.THING, Sort.WORD, Sort.UNIT


def _statement(name: str, gloss: str, *takes: Sort) -> Predicate:
    return declare(name, Sort.STATEMENT, gloss, *takes)


def _quantity(name: str, gloss: str, *takes: Sort) -> Predicate:
    return declare(name, Q, gloss, *takes)


# Buying and selling one thing
COST_PRICE = _quantity("CostPrice", _("the seller's cost"))
LIST_PRICE = _quantity("ListPrice", _("the list price"))
SALE_PRICE = _quantity("SalePrice", _("the sale price"))
TOTAL_PRICE = _quantity("TotalPrice", _("the total to pay"))
MARKUP = _quantity("Markup", _("the mark-up"))
DISCOUNT = _quantity("Discount", _("the discount"))
TAX = _quantity("Tax", _("the tax"))
TIP = _quantity("Tip", _("the tip"))
COMMISSION = _quantity("Commission", _("the commission"))
PROFIT = _quantity("Profit", _("the profit"))
RATE_OF = _quantity("RateOf", _("{0} rate"), Q)
CHANGE = _quantity("Change", _("the change in {0}"), THING)

# Saving, growth and decay
BALANCE = _quantity("Balance", _("the final balance"))
COMPOUNDED = _statement("Compounded", _("interest is compounded in {0}"), UNIT)
CONTINUOUSLY = _statement("Continuously", _("the growth is continuous"))
REGULAR_DEPOSIT = _quantity("RegularDeposit", _("the deposit in each period"))
GROWN = _quantity("Grown", _("the amount at time {0}"), Q)
GROWTH_RATE = _quantity("GrowthRate", _("the growth rate"))
DECAY_RATE = _quantity("DecayRate", _("the decay rate"))
HALF_LIFE = _quantity("HalfLife", _("the half-life"))
DOUBLING_TIME = _quantity("DoublingTime", _("the doubling time"))
AMBIENT = _quantity("Ambient", _("the temperature of the surroundings"))

# Variation
VARIES = _statement("Varies", _("{0} is proportional to {1}"), Q, Q)
NEW_CASE = _statement("NewCase", _("here is another case"))
VARIATION_CONSTANT = _quantity("VariationConstant", _("the constant of variation"))

# Budgets, and the best choice
EXPENSE = _statement("Expense", _("one expense is {0}"), Q)
EXPENSES = _quantity("Expenses", _("the sum of the expenses"))
MOST = declare("Most", Sort.GOAL, _("the most that {0} can be"), Q)
LEAST = declare("Least", Sort.GOAL, _("the least that {0} can be"), Q)
MOST_WHOLE = declare("MostWhole", Sort.GOAL, _("the most that {0} can be, as a whole number"), Q)
LEAST_WHOLE = declare("LeastWhole", Sort.GOAL, _("the least that {0} can be, as a whole number"), Q)
MAXIMIZED = _statement("Maximized", _("{0} is as large as possible"), Q)
MINIMIZED = _statement("Minimized", _("{0} is as small as possible"), Q)

# Phrases, data and clocks
AS_EXPRESSION = declare("AsExpression", Sort.GOAL, _("an expression for {0}"), Q)
OBSERVED = _statement("Observed", _("the data include {0}"), Q)
DATA = _quantity("Data", _("the data"))
TOTAL = _quantity("Total", _("the total of {0}"), Q)
AVERAGE = _quantity("Average", _("the mean of {0}"), Q)
CLOCK = _quantity("Clock", "{0}:{1}", Q, Q)

# Formulas that textbooks take as known
FALL_TIME = _quantity("FallTime", _("the time to fall {0} feet"), Q)
SKID_SPEED = _quantity("SkidSpeed", _("the speed of a car that skids {0} feet"), Q)
DECIBELS = _quantity("Decibels", _("the decibel level at intensity {0}"), Q)
QUAKE_INTENSITY = _quantity("QuakeIntensity", _("the intensity at magnitude {0}"), Q)

# Figures
EQUILATERAL = _statement("Equilateral", _("{0} has the shape of an equilateral triangle"), WORD)
ISOSCELES = _statement("Isosceles", _("{0} has the shape of an isosceles triangle"), WORD)
TRAPEZOID = _statement("Trapezoid", _("{0} has the shape of a trapezoid"), WORD)
PARALLELOGRAM = _statement("Parallelogram", _("{0} has the shape of a parallelogram"), WORD)
SECTOR = _statement("Sector", _("{0} is part of a circle"), WORD)
BOX = _statement("Box", _("{0} has the shape of a rectangular solid"), WORD)
CUBE = _statement("Cube", _("{0} has the shape of a cube"), WORD)
CYLINDER = _statement("Cylinder", _("{0} has the shape of a cylinder"), WORD)
CONE = _statement("Cone", _("{0} has the shape of a cone"), WORD)
SPHERE = _statement("Sphere", _("{0} has the shape of a sphere"), WORD)
OPEN_TOP = _statement("OpenTop", _("{0} has no top"), WORD)
SIMILAR = _statement("Similar", _("{0} and {1} are similar"), WORD, WORD)
OTHER_BASE = _quantity("OtherBase", _("the other base of {0}"), WORD)
DIAGONAL = _quantity("Diagonal", _("the diagonal of {0}"), WORD)
ARC = _quantity("Arc", _("the arc length of {0}"), WORD)
SHADOW = _quantity("Shadow", _("the shadow of {0}"), WORD)
INCLINE = _quantity("Incline", _("the angle with the horizontal"))
VOLUME = _quantity("Volume", _("the volume of {0}"), WORD)
SURFACE_AREA = _quantity("SurfaceArea", _("the surface area of {0}"), WORD)
LATERAL_AREA = _quantity("LateralArea", _("the lateral area of {0}"), WORD)
BASE_AREA = _quantity("BaseArea", _("the area of the base of {0}"), WORD)
PI_IS = _statement("PiIs", _("take π as {0}"), Q)

# Units
SQUARED = declare("Squared", UNIT, _("square {0}"), UNIT)
CUBED = declare("Cubed", UNIT, _("cubic {0}"), UNIT)
PER_UNIT = declare("PerUnit", UNIT, _("{0} per {1}"), UNIT, UNIT)
HALF_YEARS = declare("HalfYears", UNIT, _("half years"))
QUARTER_YEARS = declare("QuarterYears", UNIT, _("quarters"))
CELSIUS = declare("Celsius", UNIT, _("degrees Celsius"))
FAHRENHEIT = declare("Fahrenheit", UNIT, _("degrees Fahrenheit"))
_UNIT_NAMES = "Decimeters Hectares Acres Tonnes Teaspoons Tablespoons Dimes"
UNITS = tuple(declare(name, UNIT, name.lower()) for name in _UNIT_NAMES.split())
