"""A complex number is its two real parts."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

import sympy as sp

from workings.logic.exams import algebra as a
from workings.logic.exams import geometry
from workings.logic.terms import FormError
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Call, Constant, Group, Letter, Node, Operation, equation, letters, walk
from workings.solver.derivation import Step
from workings.solver.exams.algebra.looking import calls_in, equations, named_by, nodes
from workings.solver.exams.algebra.rules import Algebra
from workings.solver.exams.constraints.hooks import calls, means, measures, operates, prepares, presents, reads, relates
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import Asked
from workings.solver.exams.constraints.writing import stated
from workings.solver.exams.exam import Exam, Value
from workings.solver.exams.geometry.angles import Quadrant
from workings.solver.exams.geometry.vectors import Point, Vector
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks

_OF_COMPLEX = {a.IS_COMPLEX, a.IS_IMAGINARY, a.REAL_PART, a.IMAGINARY_PART, a.CONJUGATE_OF, a.POINT_OF}
_HIGHEST_POWER, _HIGHEST_WITH_LETTERS = 5000, 8


@dataclass(frozen=True)
class Complex:
    real: sp.Expr
    imaginary: sp.Expr

    @property
    def conjugate(self) -> "Complex":
        return Complex(self.real, -self.imaginary)

    @property
    def square_of_modulus(self) -> sp.Expr:
        return sp.expand(self.real**2 + self.imaginary**2)

    @property
    def whole(self) -> sp.Expr:
        return self.real + self.imaginary * sp.I

    def times(self, other: "Complex") -> "Complex":
        real = self.real * other.real - self.imaginary * other.imaginary
        return Complex(sp.expand(real), sp.expand(self.real * other.imaginary + self.imaginary * other.real))


def _complex(value: Any) -> Complex:
    if isinstance(value, sp.Expr):
        return Complex(value, sp.S.Zero)
    if not isinstance(value, Complex):
        raise FormError("this is not a complex number")
    return value


@lru_cache(maxsize=8)
def _complex_names(exam: Exam) -> frozenset[str] | None:
    """None if the question is not about complex numbers. Other letters are real."""
    if not (exam.predicates & _OF_COMPLEX or Constant("i") in nodes(exam) or calls_in(exam, "conjugate")):
        return None
    usual = {each.name for each in nodes(exam) if isinstance(each, Letter) and each.name[0] in "zZ"}
    defined = {
        left.name for left, right in equations(exam) if isinstance(left, Letter) and Constant("i") in walk(right)
    }
    return frozenset(usual | defined | named_by(exam, a.IS_COMPLEX))


@prepares
def _introduce(scene: Scene) -> None:
    names = _complex_names(scene.exam) or frozenset()
    for name in names:
        makers = (_isolated(name, left, right, names) for left, right in equations(scene.exam))
        if found := next(filter(None, makers), None):
            scene.define(name, partial(_defined, scene, name, *found))
        else:
            scene.default(name, partial(_free, scene, name))


def _isolated(name: str, left: Node, right: Node, names: frozenset[str]) -> tuple[Node, bool] | None:
    """What the letter equals, by an equation that is linear in it, and whether that took solving."""
    if left == Letter(name) and not {each for each in names if each <= name} & set(letters(right)):
        return right, False
    if {*letters(left), *letters(right)} != {name}:
        return None
    try:
        line = sp.numer(sp.together(to_sympy(left) - to_sympy(right))).as_poly(sp.Symbol(name))
    except (NotationError, KeyError):
        return None
    if not line or line.degree() != 1:
        return None
    factor, rest = (sp.expand(each) for each in line.all_coeffs())
    return (Operation("/", from_sympy(-rest), from_sympy(factor)) if factor != 1 else from_sympy(-rest)), True


def _defined(scene: Scene, name: str, node: Node, is_solved: bool) -> Complex:
    if is_solved:
        scene.note(Algebra.ISOLATE_COMPLEX, equation(Letter(name), node))
    return _complex(scene.evaluate(node))


def _free(scene: Scene, name: str) -> Complex:
    taken = {each.name for each in nodes(scene.exam) if isinstance(each, Letter)}
    x, y = (letter + name[1:] if name[1:2] == "_" else letter for letter in ("uv" if taken & {"x", "y"} else "xy"))
    number = Complex(scene.unknown(x), scene.unknown(y))
    scene.note(Algebra.COMPLEX_PARTS, equation(Letter(name), from_sympy(number.whole)))
    return number


@reads
def _unit(scene: Scene, node: Node) -> Any:
    is_unit = node in (Constant("i"), Letter("i")) and _complex_names(scene.exam) is not None
    return Complex(sp.S.Zero, sp.S.One) if is_unit else NotImplemented


@operates
def _operate(scene: Scene, operator: str, left: Any, right: Any) -> Any:
    if not (isinstance(left, Complex) or isinstance(right, Complex)):
        return NotImplemented
    one, other = _complex(left), _complex(right)
    if operator in "+-":
        sign = 1 if operator == "+" else -1
        return Complex(one.real + sign * other.real, one.imaginary + sign * other.imaginary)
    if operator == "/":
        return _quotient(scene, one, other)
    result = one.times(other) if operator == "*" else _power(scene, one, right)
    if one.imaginary != 0 and (other.imaginary != 0 or operator == "^"):
        second = _bracketed(other) if operator == "*" else from_sympy(right)
        _show(
            scene, Algebra.MULTIPLY_COMPLEX, Operation("·" if operator == "*" else "^", _bracketed(one), second), result
        )
    return result


def _bracketed(number: Complex) -> Node:
    return from_sympy(sp.I) if number.whole == sp.I else Group(from_sympy(number.whole))


def _show(scene: Scene, rule: Algebra, before: Node, result: Complex) -> None:
    line = equation(before, from_sympy(result.whole))
    scene.show(stated(rule, line))


@checks(Algebra.MULTIPLY_COMPLEX, Algebra.DIVIDE_COMPLEX)
def _is_right(step: Step) -> bool:
    line = to_sympy(step.after)
    gap = (line.lhs - line.rhs).subs({letter: sp.Rational(7 + n, 11) for n, letter in enumerate(line.free_symbols)})
    return bool(abs(gap.evalf(30, chop=True)) < 1e-20)


def _quotient(scene: Scene, top: Complex, bottom: Complex) -> Complex:
    size = bottom.square_of_modulus
    scene.require(size, "!=", 0)
    product = top.times(bottom.conjugate)
    result = Complex(product.real / size, product.imaginary / size)
    if bottom.imaginary != 0:
        parts = (Operation("·", _bracketed(each), _bracketed(bottom.conjugate)) for each in (top, bottom))
        _show(scene, Algebra.DIVIDE_COMPLEX, Operation("/", *parts), result)
    return result


def _power(scene: Scene, base: Complex, exponent: Any) -> Complex:
    is_small = abs(sp.expand(base.square_of_modulus - 1)) == 0
    highest = _HIGHEST_POWER if is_small else 100 if base.whole.is_number else _HIGHEST_WITH_LETTERS
    if not isinstance(exponent, sp.Integer) or abs(exponent) > highest:
        raise Stuck("a complex number is raised only to a small whole power")
    result = one = _complex(sp.S.One)
    for digit in f"{abs(int(exponent)):b}":
        result = result.times(result).times(base if digit == "1" else one)
    return result if exponent >= 0 else _quotient(scene, one, result)


@relates
def _relate(scene: Scene, operator: str, left: Any, right: Any) -> Any:
    if not (isinstance(left, Complex) or isinstance(right, Complex)):
        return NotImplemented
    if operator == "∈" and right == sp.S.Reals:
        return _is_real(scene, left)
    one, other = _complex(left), _complex(right)
    if operator == "!=":
        return scene.require(Complex(one.real - other.real, one.imaginary - other.imaginary).square_of_modulus, ">", 0)
    if operator != "=":
        return NotImplemented
    if one != other:
        scene.equal(one.real, other.real, Algebra.EQUAL_REAL_PARTS)
        scene.equal(one.imaginary, other.imaginary, Algebra.EQUAL_IMAGINARY_PARTS)
    return None


@measures
def _as_real(scene: Scene, value: Any) -> Any:
    """Only real numbers are compared."""
    if not isinstance(value, Complex):
        return NotImplemented
    _is_real(scene, value)
    return value.real


@presents
def _present(scene: Scene, value: Any) -> Any:
    def write(parts: tuple[sp.Expr, ...]) -> Value:
        return Value(exact := Complex(*parts).whole, from_sympy(exact))

    return Asked((value.real, value.imaginary), write) if isinstance(value, Complex) else NotImplemented


@calls("abs")
def _modulus(scene: Scene, value: Any) -> Any:
    if not isinstance(value, Complex):
        return NotImplemented
    modulus = sp.sqrt(value.square_of_modulus)
    scene.note(Algebra.MODULUS, equation(Call("abs", (from_sympy(value.whole),)), from_sympy(modulus)))
    return modulus


@calls("conjugate")
@means(a.CONJUGATE_OF)
def _conjugate(scene: Scene, value: Any) -> Complex:
    number = _complex(value)
    line = equation(Call("conjugate", (from_sympy(number.whole),)), from_sympy(number.conjugate.whole))
    scene.note(Algebra.CONJUGATE, line)
    return number.conjugate


@means(a.IS_COMPLEX)
def _is_complex(scene: Scene, value: Any) -> None:
    _complex(value)


@means(a.IS_REAL)
def _is_real(scene: Scene, value: Any) -> None:
    scene.equal(_complex(value).imaginary, 0, Algebra.IS_REAL)


@means(a.IS_IMAGINARY)
def _is_imaginary(scene: Scene, value: Any) -> None:
    scene.equal(_complex(value).real, 0, Algebra.IS_IMAGINARY)
    scene.require(_complex(value).imaginary, "!=", 0, Algebra.IS_IMAGINARY)


@means(a.REAL_PART)
def _real_part(scene: Scene, value: Any) -> sp.Expr:
    return _complex(value).real


@means(a.IMAGINARY_PART)
def _imaginary_part(scene: Scene, value: Any) -> sp.Expr:
    return _complex(value).imaginary


@means(a.POINT_OF)
def _point(scene: Scene, value: Any) -> Vector:
    return Point(_complex(value).real, _complex(value).imaginary)


@means(geometry.QUADRANT_OF)
def _quadrant(scene: Scene, value: Any) -> Any:
    return Quadrant(_point(scene, value)) if isinstance(value, Complex) else NotImplemented
