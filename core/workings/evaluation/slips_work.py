"""Writes problems with a student's work on them, by whole-number arithmetic alone: nothing here asks the checker."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction

Exercise = tuple[str, tuple[str, ...]]  # the text, and the forms of each sentence; F stands for a formula
_SOLVE = ("Holds(F); Find(Unknowns)",)


@dataclass
class Pen:
    """Writes the work. With `slip_at`, it errs at that one of its chances, and goes on from the error."""

    draw: random.Random
    slip_at: int | None = None
    lines: list[str] = field(default_factory=list)
    chances: int = 0
    slipped_line: int | None = None
    may_gain: bool = False  # the method squares both sides

    def choose(self, right: int, *faulty: int) -> int:
        """A number for the next line. With no faulty one given, the slip is its sign or a small miscount."""
        self.chances += 1
        options = [each for each in faulty or (-right, right + 1, right - 2) if each not in (right, 0)]
        if self.chances - 1 != self.slip_at:
            return right
        self.slipped_line = len(self.lines)
        return random.Random(self.draw.getstate()[1][-1] + right).choice(options)

    def errs(self) -> bool:
        return self.choose(1, 2) == 2

    def write(self, *lines: str) -> None:
        self.lines += [each.replace("+ -", "- ").replace("- -", "+ ") for each in lines]

    def numbers(self, count: int, signed: bool = True) -> list[int]:
        return [
            each * self.draw.choice((1, 1, -1) if signed else (1,)) for each in self.draw.sample(range(2, 10), count)
        ]

    def flip(self) -> bool:
        return self.draw.random() < 0.5


def _neat(text: str) -> str:
    return text.replace("+ -", "- ")


def _divide(pen: Pen, letter: str, size: int, total: int) -> Fraction:
    in_two_steps = pen.flip()
    if in_two_steps:
        pen.write(f"{letter} = {total}/({size})")
    value = Fraction(total, size) + pen.choose(10, 11, 8) - 10
    pen.write(f"= {value}" if in_two_steps else f"{letter} = {value}")
    return value


def brackets(pen: Pen) -> Exercise:
    a, b, root = pen.numbers(3)
    total, letter = a * (root + b), pen.draw.choice("xxxyn")
    if pen.flip():
        constant = pen.choose(a * b, b, -a * b)
        pen.write(f"{a}{letter} + {constant} = {total}")
        pen.write(f"{a}{letter} = {(rest := pen.choose(total - constant, total + constant, total - constant + 1))}")
        _divide(pen, letter, a, rest)
    else:
        pen.write(f"{letter} + {b} = {(share := pen.choose(root + b, root + b + 1, root + b - 1))}")
        pen.write(f"{letter} = {pen.choose(share - b, share + b, share - b + 1)}")
    return _neat(f"Solve {a}(x + {b}) = {total}."), _SOLVE


def both_sides(pen: Pen) -> Exercise:
    a, b, c, root = pen.numbers(4)
    d = (a - c) * root + b
    pen.write(f"{(size := pen.choose(a - c, a + c))}x + {b} = {d}")
    pen.write(f"{size}x = {(rest := pen.choose(d - b, d + b, d - b + 1))}")
    _divide(pen, "x", size, rest)
    return _neat(f"Solve {a}x + {b} = {c}x + {d}."), _SOLVE


def denominators(pen: Pen) -> Exercise:
    a, b, total = pen.numbers(3, signed=False)
    pen.write(f"{b}x + {a}x = {(right := pen.choose(total * a * b, total, total * a))}")
    pen.write(f"{(size := pen.choose(a + b, a + b + 1))}x = {right}")
    _divide(pen, "x", size, right)
    return f"Solve x/{a} + x/{b} = {total}.", _SOLVE


def inequality(pen: Pen) -> Exercise:
    a, b, edge = pen.numbers(3)
    sign, turned = pen.draw.sample(pen.draw.choice((("<", ">"), ("≤", "≥"))), 2)
    pen.write(f"{a}x {sign} {(rest := pen.choose(a * edge, a * edge + 2 * b, a * edge + 1))}")
    final = turned if (a < 0) != pen.errs() else sign
    value = Fraction(rest, a)
    interval = {"<": f"(-inf, {value})", "≤": f"(-∞, {value}]", ">": f"({value}, inf)", "≥": f"[{value}, ∞)"}[final]
    pen.write(f"x {final} {value}", *[interval] * pen.flip())
    return _neat(f"Solve {a}x + {b} {sign} {a * edge + b}."), _SOLVE


def quadratic(pen: Pen) -> Exercise:
    p, q = pen.numbers(2)
    b, c, method = -p - q, p * q, pen.draw.randrange(3)
    if method == 0:
        pen.write(f"x = ({(top := pen.choose(-b))} ± sqrt({b * b - 4 * c}))/2")
        pen.write(f"x = ({top} ± {(root := pen.choose(abs(p - q), abs(p - q) + 1))})/2")
        pen.write(f"x = {Fraction(top + root, 2)}, {Fraction(top - root, 2)}")
    else:
        pen.write(f"(x - {(first := pen.choose(p, -p, p + 20))})(x - {q}) = 0")
        pen.write(*[f"x - {first} = 0", f"x = {first}", f"x - {q} = 0"] * (method == 1))
        second = pen.choose(q, -q)
        pen.write(f"x = {second}" if method == 1 else f"x = {first} or x = {second}")
    return _neat(f"Solve x^2 + {b}x + {c} = 0."), _SOLVE


def square(pen: Pen) -> Exercise:
    b, root = pen.numbers(2, signed=False)
    is_lost = pen.errs()
    pen.write(f"x + {b} = {'' if is_lost else '±'}{root}")
    first = pen.choose(root - b, root + b)
    pen.write(f"x = {first}" if is_lost else f"x = {first} or x = {-root - b}")
    return f"Solve (x + {b})^2 = {root * root}.", _SOLVE


def radical(pen: Pen) -> Exercise:
    pen.may_gain = True
    root = pen.draw.randint(3, 12)
    constant = root * (root - 1)
    pen.write(f"x + {constant} = x^2")
    pen.write(f"x^2 - x + {(moved := pen.choose(-constant, constant, -constant - 1))} = 0")
    if moved == -constant:
        pen.write(f"x = {(first := pen.choose(root, root + 1))} or x = {1 - root}", f"x = {first}")
    return f"Solve sqrt(x + {constant}) = x.", _SOLVE


def bars(pen: Pen) -> Exercise:
    a, b, size = pen.numbers(3, signed=False)
    pen.write(f"{a}x - {b} = {size} or {a}x - {b} = -{size}")
    high, low = pen.choose(size + b, size - b), pen.choose(b - size, -b - size)
    pen.write(f"{a}x = {high} or {a}x = {low}", f"x = {Fraction(high, a)}, x = {Fraction(low, a)}")
    return f"Solve abs({a}x - {b}) = {size}.", _SOLVE


def system(pen: Pen) -> Exercise:
    x, y = pen.numbers(2)
    a, b = pen.numbers(2, signed=False)
    first, second = a * x + y, b * x - y
    if pen.flip():
        pen.write(f"y = {first} - {a}x", f"{b}x - ({first} - {a}x) = {second}")
    pen.write(f"{a + b}x = {(total := pen.choose(first + second))}")
    found = _divide(pen, "x", a + b, total)
    other = first - a * found + pen.choose(10, 11, 8) - 10
    pen.write(f"y = {other}", *[f"({found}, {other})"] * pen.flip())
    return f"Solve {a}x + y = {first} and {b}x - y = {second}.", ("Holds(F); Holds(F); Find(Unknowns)",)


def like_terms(pen: Pen) -> Exercise:
    a, b, c, d = pen.numbers(4, signed=False)
    start = pen.draw.choice(("= ", ""))
    first, second = pen.choose(a * b, b), pen.choose(c * d, -c * d)
    pen.write(f"{start}{a}x + {first} - {c}x + {second}")
    pen.write(f"{start}{pen.choose(a - c, a + c)}x + {pen.choose(first + second)}")
    return f"Simplify {a}(x + {b}) - {c}(x - {d}).", ("Find(Simplified(F))",)


def expansion(pen: Pen) -> Exercise:
    a, b = pen.numbers(2)
    if pen.errs():
        pen.write(f"= x^2 + {a * a} + {b}x")
    else:
        pen.write(f"= x^2 + {(middle := pen.choose(2 * a, a))}x + {a * a} + {b}x")
        pen.write(f"= x^2 + {pen.choose(middle + b, middle - b, middle + b + 1)}x + {a * a}")
    return _neat(f"Expand (x + {a})^2 + {b}x."), ("Find(Expanded(F))",)


def fractions(pen: Pen) -> Exercise:
    a, c, b, d = sorted(pen.numbers(4, signed=False))
    if pen.errs():
        pen.write(f"= {a + c}/{b + d}")
    else:
        pen.write(f"= {(first := pen.choose(a * d, a))}/{b * d} + {c * b}/{b * d}")
        pen.write(f"= {(top := pen.choose(first + c * b))}/{b * d}", f"= {Fraction(top, b * d)}")
    return f"Simplify {a}/{b} + {c}/{d}.", ("Find(Simplified(F))",)


def derivative(pen: Pen) -> Exercise:
    (a, b), power = pen.numbers(2, signed=False), pen.draw.randint(3, 7)
    name = pen.draw.choice(("f'(x)", "y'", "dy/dx"))
    pen.write(f"{name} = {a} * {power}x^{(lower := pen.choose(power - 1, power))} + {b}")
    pen.write(f"= {pen.choose(a * power, a + power)}x^{lower} + {b}")
    return f"Differentiate {a}x^{power} + {b}x.", ("Function(F); Find(Derivative)",)


def story(pen: Pen) -> Exercise:
    times, more = pen.numbers(2, signed=False)
    least, letter = pen.draw.randint(10, 40), pen.draw.choice("xbkt")
    total = least + times * least + more
    pen.write(*[f"Let {letter} be Omar's beads"] * pen.flip())
    pen.write(f"{letter} + {times}{letter} + {(extra := pen.choose(more, -more, times * more))} = {total}")
    pen.write(f"{times + 1}{letter} = {(rest := pen.choose(total - extra, total + extra))}")
    value = _divide(pen, letter, times + 1, rest)
    pen.write(*[f"Answer: {value} beads"] * pen.flip())
    text = f"Lena has {more} more than {times} times as many beads as Omar. They have {total}. How many has Omar?"
    lena, omar = "Amount(Lena beads)", "Amount(Omar beads)"
    return text, (f"Equals({lena}, {times} * {omar} + {more})", f"Equals({lena} + {omar}, {total})", f"Find({omar})")


def tickets(pen: Pen) -> Exercise:
    low, high = sorted(pen.numbers(2, signed=False))
    adults, children = pen.draw.sample(range(11, 60), 2)
    count, money = adults + children, high * adults + low * children
    if pen.flip():
        pen.write(f"p + q = {count}")
        pen.write(f"{high}p + {low}q = {money}")
    pen.write(f"{high}p + {low}({count} - p) = {money}")
    pen.write(f"{high - low}p = {(rest := pen.choose(money - low * count, money + low * count, money - count))}")
    _divide(pen, "p", high - low, rest)
    text = f"Adults pay ${high} and children ${low}. All {count} paid ${money}. How many adults came?"
    prices = f"Equals(Price(Adults), {high}); Equals(Price(children), {low})"
    return text, (prices, f"Equals(Amount(All), {count}); Equals(Worth(All), {money})", "Find(Amount(adults))")


KINDS: tuple[Callable[[Pen], Exercise], ...] = (
    *(brackets, both_sides, denominators, inequality, quadratic, square, radical, bars, system),
    *(like_terms, expansion, fractions, derivative, story, tickets),
)
