"""The names that a run of letters may spell, instead of being a product."""

GREEK = {
    "alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "epsilon": "ε", "theta": "θ", "lambda": "λ", "mu": "μ",
    "rho": "ρ", "sigma": "σ", "tau": "τ", "phi": "φ", "omega": "ω",
}  # fmt: skip
RARE_GREEK = {  # named by their signs, since a typed xi or eta is a product
    "Γ": r"\Gamma", "Δ": r"\Delta", "Φ": r"\Phi", "Ω": r"\Omega", "η": r"\eta", "ξ": r"\xi", "ψ": r"\psi",
}  # fmt: skip
TRIGONOMETRIC = ("sin", "cos", "tan", "sec", "csc", "cot")
FUNCTIONS = (
    *TRIGONOMETRIC,
    *("arcsin", "arccos", "arctan", "sinh", "cosh", "tanh", "log", "ln", "lg", "exp", "abs", "root"),
    *("arcsec", "arccsc", "arccot", "det", "cis"),
    *("gcd", "lcm", "min", "max", "floor", "ceil", "binomial"),
)
CONSTANTS = {"pi": "pi", "infinity": "infinity", "infty": "infinity", "e": "e", "i": "i"}
FUNCTION_LETTERS = frozenset("fgh")
SPELLED = tuple(sorted({*GREEK, *FUNCTIONS, "sqrt", "cbrt", "pi", "infinity"}, key=lambda name: (-len(name), name)))
SUPERSCRIPTS = dict(zip("0123456789-+nx", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ⁿˣ", strict=True))
