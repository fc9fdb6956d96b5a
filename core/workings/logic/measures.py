"""The predicates of the word problems that textbooks set: trade, growth, variation, budgets, figures and units."""

from workings.languages import N_
from workings.logic.declaring import declare, quantity, statement, units
from workings.logic.terms import Sort

Q, THING, WORD, UNIT = Sort.QUANTITY, Sort.THING, Sort.WORD, Sort.UNIT

# Buying and selling one thing
COST_PRICE = quantity("CostPrice", N_("the seller's cost"))
LIST_PRICE = quantity("ListPrice", N_("the list price"))
SALE_PRICE = quantity("SalePrice", N_("the sale price"))
TOTAL_PRICE = quantity("TotalPrice", N_("the total to pay"))
MARKUP = quantity("Markup", N_("the mark-up"))
DISCOUNT = quantity("Discount", N_("the discount"))
TAX = quantity("Tax", N_("the tax"))
TIP = quantity("Tip", N_("the tip"))
COMMISSION = quantity("Commission", N_("the commission"))
PROFIT = quantity("Profit", N_("the profit"))
RATE_OF = quantity("RateOf", N_("{0} rate"), Q)
CHANGE = quantity("Change", N_("the change in {0}"), THING)

# Saving, growth and decay
BALANCE = quantity("Balance", N_("the final balance"))
COMPOUNDED = statement("Compounded", N_("interest is compounded in {0}"), UNIT)
CONTINUOUSLY = statement("Continuously", N_("the growth is continuous"))
REGULAR_DEPOSIT = quantity("RegularDeposit", N_("the deposit in each period"))
GROWN = quantity("Grown", N_("the amount at time {0}"), Q)
GROWTH_RATE = quantity("GrowthRate", N_("the growth rate"))
DECAY_RATE = quantity("DecayRate", N_("the decay rate"))
HALF_LIFE = quantity("HalfLife", N_("the half-life"))
DOUBLING_TIME = quantity("DoublingTime", N_("the doubling time"))
AMBIENT = quantity("Ambient", N_("the temperature of the surroundings"))

# Variation
VARIES = statement("Varies", N_("{0} is proportional to {1}"), Q, Q)
NEW_CASE = statement("NewCase", N_("here is another case"))
VARIATION_CONSTANT = quantity("VariationConstant", N_("the constant of variation"))

# Budgets, and the best choice
EXPENSE = statement("Expense", N_("one expense is {0}"), Q)
EXPENSES = quantity("Expenses", N_("the sum of the expenses"))
MOST = declare("Most", Sort.GOAL, N_("the most that {0} can be"), Q)
LEAST = declare("Least", Sort.GOAL, N_("the least that {0} can be"), Q)
MOST_WHOLE = declare("MostWhole", Sort.GOAL, N_("the most that {0} can be, as a whole number"), Q)
LEAST_WHOLE = declare("LeastWhole", Sort.GOAL, N_("the least that {0} can be, as a whole number"), Q)
MAXIMIZED = statement("Maximized", N_("{0} is as large as possible"), Q)
MINIMIZED = statement("Minimized", N_("{0} is as small as possible"), Q)

# Phrases, data and clocks
AS_EXPRESSION = declare("AsExpression", Sort.GOAL, N_("an expression for {0}"), Q)
OBSERVED = statement("Observed", N_("the data include {0}"), Q)
DATA = quantity("Data", N_("the data"))
TOTAL = quantity("Total", N_("the total of {0}"), Q)
AVERAGE = quantity("Average", N_("the mean of {0}"), Q)
CLOCK = quantity("Clock", "{0}:{1}", Q, Q)

# Formulas that textbooks take as known
FALL_TIME = quantity("FallTime", N_("the time to fall {0} feet"), Q)
SKID_SPEED = quantity("SkidSpeed", N_("the speed of a car that skids {0} feet"), Q)
DECIBELS = quantity("Decibels", N_("the decibel level at intensity {0}"), Q)
QUAKE_INTENSITY = quantity("QuakeIntensity", N_("the intensity at magnitude {0}"), Q)

# Figures
EQUILATERAL = statement("Equilateral", N_("{0} has the shape of an equilateral triangle"), WORD)
ISOSCELES = statement("Isosceles", N_("{0} has the shape of an isosceles triangle"), WORD)
TRAPEZOID = statement("Trapezoid", N_("{0} has the shape of a trapezoid"), WORD)
PARALLELOGRAM = statement("Parallelogram", N_("{0} has the shape of a parallelogram"), WORD)
SECTOR = statement("Sector", N_("{0} is part of a circle"), WORD)
BOX = statement("Box", N_("{0} has the shape of a rectangular solid"), WORD)
CUBE = statement("Cube", N_("{0} has the shape of a cube"), WORD)
CYLINDER = statement("Cylinder", N_("{0} has the shape of a cylinder"), WORD)
CONE = statement("Cone", N_("{0} has the shape of a cone"), WORD)
SPHERE = statement("Sphere", N_("{0} has the shape of a sphere"), WORD)
OPEN_TOP = statement("OpenTop", N_("{0} has no top"), WORD)
SIMILAR = statement("Similar", N_("{0} and {1} are similar"), WORD, WORD)
OTHER_BASE = quantity("OtherBase", N_("the other base of {0}"), WORD)
DIAGONAL = quantity("Diagonal", N_("the diagonal of {0}"), WORD)
ARC = quantity("Arc", N_("the arc length of {0}"), WORD)
SHADOW = quantity("Shadow", N_("the shadow of {0}"), WORD)
INCLINE = quantity("Incline", N_("the angle with the horizontal"))
VOLUME = quantity("Volume", N_("the volume of {0}"), WORD)
SURFACE_AREA = quantity("SurfaceArea", N_("the surface area of {0}"), WORD)
LATERAL_AREA = quantity("LateralArea", N_("the lateral area of {0}"), WORD)
BASE_AREA = quantity("BaseArea", N_("the area of the base of {0}"), WORD)
PI_IS = statement("PiIs", N_("take π as {0}"), Q)

# Units
SQUARED = declare("Squared", UNIT, N_("square {0}"), UNIT)
CUBED = declare("Cubed", UNIT, N_("cubic {0}"), UNIT)
PER_UNIT = declare("PerUnit", UNIT, N_("{0} per {1}"), UNIT, UNIT)
HALF_YEARS = declare("HalfYears", UNIT, N_("half years"))
QUARTER_YEARS = declare("QuarterYears", UNIT, N_("quarters"))
CELSIUS = declare("Celsius", UNIT, N_("degrees Celsius"))
FAHRENHEIT = declare("Fahrenheit", UNIT, N_("degrees Fahrenheit"))
_UNIT_NAMES = "Decimeters Hectares Acres Tonnes Teaspoons Tablespoons Dimes"
units(_UNIT_NAMES)
