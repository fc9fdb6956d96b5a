"""Applies rules that each know one part of an expression, and writes the whole line after each."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from workings.notation.tree import Group, Letter, Listing, Negative, Node, Operation, Relation, letters, map_children
from workings.solver.derivation import Rule, Step
from workings.solver.steps.terms import ZERO, add_up, bare, is_sum, is_zero_term, terms
from workings.solver.steps.tidying import NoSteps

_STEP_LIMIT = 60


@dataclass(frozen=True)
class Stage:
    """What a part of a line becomes."""

    move: Rule
    result: Node
    operand: Node | None = None
    substeps: tuple[Step, ...] = ()


PartRule = Callable[[Node], list[Stage]]  # with no stages where it declines
LineRule = Callable[[Node], list[Step]]


def run(rules: Sequence[LineRule], line: Node) -> list[Step]:
    """The first rule that applies, again and again."""
    steps: list[Step] = []
    while found := next(filter(None, (rule(line) for rule in rules)), None):
        steps += found
        line = found[-1].after
        if len(steps) > _STEP_LIMIT:
            raise NoSteps
    return steps


def chained(line: Node, stages: Iterable[Stage]) -> list[Step]:
    steps = []
    for stage in stages:
        steps.append(Step(stage.move, line, stage.result, stage.operand, stage.substeps))
        line = stage.result
    return steps


def staged(steps: Iterable[Step]) -> list[Stage]:
    return [Stage(each.move, each.after, each.operand, each.substeps) for each in steps]


def not_negative(names: Iterable[str]) -> Listing:
    return Listing(tuple(Relation((">=",), (Letter(name), ZERO)) for name in sorted(set(names))))


def on_parts(rule: PartRule) -> LineRule:
    """For a rule about a power, a root or a sum, wherever it stands."""
    return lambda line: _everywhere(rule, line, whole_terms=False)


def on_terms(rule: PartRule) -> LineRule:
    """For a rule about a whole product, with its sign and its fraction bar."""
    return lambda line: _everywhere(rule, line, whole_terms=True)


def _everywhere(rule: PartRule, line: Node, whole_terms: bool) -> list[Step]:
    """At all the innermost places where the rule does the same thing as at the first."""
    found: dict[Node, list[Stage]] = {}

    def note(part: Node) -> Node | None:
        stages = found.get(part) or rule(part)
        if not stages or _kind(stages) != _kind(next(iter(found.values()), stages)):
            return None
        found[part] = stages
        return stages[0].result

    def at_stage(at: int, stage: Stage) -> Stage:
        after = _visit(line, lambda part: found[part][at].result if part in found else None, whole_terms)
        substeps = tuple(step for stages in found.values() for step in stages[at].substeps)
        return replace(stage, result=after or line, substeps=substeps)

    _visit(line, note, whole_terms)
    return chained(line, (at_stage(*each) for each in enumerate(next(iter(found.values()), []))))


def _kind(stages: list[Stage]) -> list[tuple[Rule, Node | None]]:
    return [(each.move, each.operand) for each in stages]


def _is_product(node: Node) -> bool:
    return isinstance(node, Negative) or (isinstance(node, Operation) and node.operator in "*·/÷")


def _has_vanished(term: Node | None, whole: Node) -> bool:
    """ln 1 − ln x becomes −ln x at once. Among plain numbers the 0 is shown."""
    return term is not None and is_zero_term(term) and bool(letters(whole))


def _visit(node: Node, change: Callable[[Node], Node | None], whole_terms: bool, is_term: bool = True) -> Node | None:
    """None where nothing changes."""
    if isinstance(node, Group):
        inner = _visit(node.inner, change, whole_terms, is_term)
        return Group(inner) if inner and (is_sum(inner) or _is_product(inner)) and not is_term else inner
    if is_sum(node):
        old = terms(node)
        new = [_visit(each, change, whole_terms) for each in old]
        if not any(new):
            return change(node)
        kept = (now or was for was, now in zip(old, new, strict=True) if not _has_vanished(now, node))
        return add_up(part for each in kept for part in terms(each))
    changed = []

    def visited(child: Node) -> Node:
        changed.append(_visit(child, change, whole_terms, not _is_product(node) or is_sum(child)))
        return changed[-1] or child

    rebuilt = map_children(node, visited)
    if any(changed):
        return rebuilt
    return change(bare(node)) if is_term or not whole_terms else None
