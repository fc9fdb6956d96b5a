"""How a subject teaches the engine. Each hook is given the scene first, and returns NotImplemented to pass."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from itertools import product
from typing import Any, TypeVar

from workings.logic.terms import Predicate
from workings.solver.exams.constraints.values import Several, members

Hook = Callable[..., Any]
H = TypeVar("H", bound=Hook)

_ORDER = ("solids", "algebra", "geometry")  # the narrowest subject is asked first, and the engine itself last
HOOKS: dict[Hashable, list[Hook]] = defaultdict(list)
RAW: set[Hook] = set()
_WHOLE: set[Hook] = set()


def _rank(hook: Hook) -> int:
    """The area of a triangle that has no coordinates must be claimed before a solid's hook evaluates the triangle."""
    if hook in RAW and ".exams.algebra" in hook.__module__:
        return -1
    return next((at for at, name in enumerate(_ORDER) if f".exams.{name}" in hook.__module__), len(_ORDER))


def _under(*keys: Hashable) -> Callable[[H], H]:
    def register(hook: H) -> H:
        for key in keys:
            HOOKS[key] = sorted([*HOOKS[key], hook], key=_rank)
        return hook

    return register


def means(*predicates: Predicate, raw: bool = False, whole: bool = False) -> Callable[[H], H]:
    """`hook(scene, *values)` returns an object's value, or makes a statement's requirements and returns None.

    It is called for each member of a `Several`, unless `whole`. If `raw`, it is given terms in place of values.
    """

    def register(hook: H) -> H:
        if raw:
            RAW.add(hook)
        if raw or whole:
            _WHOLE.add(hook)
        return _under(*predicates)(hook)

    return register


def calls(*functions: str) -> Callable[[H], H]:
    """`hook(scene, *values)` is the value of a `Call`. Abs, Sqrt, Sin, Cos and Tan come here too."""
    return _under(*(("call", name) for name in functions))


def prepares(hook: H) -> H:
    """`hook(scene)` looks over `scene.exam` before any fact is stated, to `define` names or give them a `default`."""
    return _under("prepares")(hook)


def finishes(hook: H) -> H:
    """`hook(scene)` runs once the facts are stated and the question is read, to require what goes without saying."""
    return _under("finishes")(hook)


def names(hook: H) -> H:
    """`hook(scene, key)` makes what a name stands for when nothing defines it. If all pass, it is a real unknown."""
    return _under("names")(hook)


def reads(hook: H) -> H:
    """`hook(scene, node)` is the value of a tree, asked before its parts are evaluated: AB, ∠A, a curve's equation."""
    return _under("reads")(hook)


def states(hook: H) -> H:
    """`hook(scene, node)` takes a written relation before its sides are evaluated: a recurrence, a definition."""
    return _under("states")(hook)


def operates(hook: H) -> H:
    """`hook(scene, operator, left, right)` for + - * / ^, unless both are numbers. −v is -1 * v, and 2v is 2 * v."""
    return _under("operates")(hook)


def relates(hook: H) -> H:
    """`hook(scene, operator, left, right)` requires = != < <= > >= ⊥ ∥ ∈ ∉, unless both are numbers."""
    return _under("relates")(hook)


def measures(hook: H) -> H:
    """`hook(scene, value)` is the number that a value stands for where one is needed: a segment's length."""
    return _under("measures")(hook)


def presents(hook: H) -> H:
    """`hook(scene, value)` returns an `Asked`, for an answer that is not a number."""
    return _under("presents")(hook)


def first(key: Hashable, scene: Any, *arguments: Any) -> Any:
    """What the first hook that does not pass returns."""
    for hook in HOOKS.get(key, ()):
        if (result := hook(scene, *arguments)) is not NotImplemented:
            return result
    return NotImplemented


def spread(hook: Hook, scene: Any, arguments: tuple[Any, ...]) -> Any:
    if hook in _WHOLE or not any(isinstance(each, Several) for each in arguments):
        return hook(scene, *arguments)
    results = [spread(hook, scene, each) for each in product(*map(members, arguments))]
    if any(each is NotImplemented for each in results):
        return NotImplemented
    return Several(tuple(item for each in results for item in members(each)))
