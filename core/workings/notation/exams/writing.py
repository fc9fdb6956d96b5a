"""How figures, vectors and sets are written, in each of the three printers."""

from collections.abc import Callable
from dataclasses import dataclass

from workings.notation.tree import Call, Letter, Node


@dataclass(frozen=True)
class Style:
    """`templates` take the arguments, which are run together if they are the points of a figure."""

    templates: dict[str, str]
    either: str


_RUN_TOGETHER = ("angle", "triangle", "vector", "slope")
_TYPED = {
    "angle": "∠{}", "triangle": "△{}", "vector": "vec({})", "slope": "k_{{{}}}", "area": "S_{{{}}}",
    "between": "⟨{}, {}⟩", "conjugate": "conj({})", "complement": "∁_{1} {0}", "set": "{{{}}}", "set_of": "{{{} | {}}}",
}  # fmt: skip
PLAIN = Style(_TYPED, " or ")
PRETTY = Style({**_TYPED, "vector": "{}\u20d7", "conjugate of a letter": "{}\u0304"}, " ∨ ")
LATEX = Style(
    {
        "angle": r"\angle {}",
        "triangle": r"\triangle {}",
        "vector": r"\overrightarrow{{{}}}",
        "vector of a letter": r"\vec{{{}}}",
        "slope": "k_{{{}}}",
        "area": "S_{{{}}}",
        "between": r"\left\langle {}, {}\right\rangle ",
        "conjugate": r"\overline{{{}}}",
        "complement": r"\complement_{{{1}}} {0}",
        "set": r"\left\{{{}\right\}}",
        "set_of": r"\left\{{{} \mid {}\right\}}",
    },
    r" \lor ",
)


def written(node: Call, style: Style, show: Callable[[Node], str]) -> str | None:
    if node.function == "or":
        return style.either.join(map(show, node.arguments))
    if node.function not in style.templates:
        return None
    parts = [show(argument) for argument in node.arguments]
    if node.function in _RUN_TOGETHER:
        parts = ["".join(parts)]
    elif node.function == "set":
        parts = [", ".join(parts)]
    elif node.function == "set_of":
        parts = [parts[0], ", ".join(parts[1:])]
    is_letter = len(node.arguments) == 1 and isinstance(node.arguments[0], Letter)
    special = style.templates.get(f"{node.function} of a letter") if is_letter else None
    return (special or style.templates[node.function]).format(*parts)
