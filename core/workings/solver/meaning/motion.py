"""Speed, time and distance, currents and winds, and working together."""

from workings.logic import predicates as p
from workings.logic.terms import FormError, Term
from workings.notation.tree import Node, Operation, Relation
from workings.solver.meaning.things import words
from workings.solver.meaning.world import CLOSINGS, RANGES, World, is_all, meaning, times, total, whole
from workings.solver.problem import Law

MEASURES = (p.SPEED, p.TIME, p.DISTANCE)
_RETURN_TRIPS = ((p.DOWNSTREAM(), p.UPSTREAM()), (p.OUT(), p.BACK()))
DECLARATIONS = (p.OPPOSITE_WAYS, p.SAME_WAY, p.UNDOES)


def _movers(world: World) -> list[Term]:
    named = [name for name in world.subjects(*MEASURES) if words(name)]
    return named or (list(_RETURN_TRIPS[0]) if world.mentions(p.FLOW_SPEED, p.STILL_SPEED) else [])


RANGES.update(dict.fromkeys(MEASURES, _movers))
RANGES[p.JOB_TIME] = lambda world: world.subjects(p.JOB_TIME, p.UNDOES, p.WORK)


@meaning(p.STILL_SPEED)
def still_speed(world: World) -> Node:
    return world.unknown(p.STILL_SPEED(), hint="v")


@meaning(p.FLOW_SPEED)
def flow_speed(world: World) -> Node:
    return world.unknown(p.FLOW_SPEED(), hint="c")


@meaning(p.SPEED)
def speed(world: World, name: Term) -> Node:
    mover, *others = world.parts(p.SPEED, name)
    if others:
        return Operation("/", distance(world, name), time(world, name))
    if mover in _RETURN_TRIPS[0]:
        carried = Operation("+" if mover == p.DOWNSTREAM() else "-", still_speed(world), flow_speed(world))
        return world.by(Law.CURRENT, carried)
    return world.unknown(p.SPEED(mover), hint="vwu")


@meaning(p.TIME)
def time(world: World, name: Term) -> Node:
    return total([world.unknown(p.TIME(mover), hint="ts") for mover in world.parts(p.TIME, name)])


@meaning(p.DISTANCE)
def distance(world: World, name: Term) -> Node:
    movers = world.parts(p.DISTANCE, name)
    if not world.mentions(p.SPEED, p.TIME, p.FLOW_SPEED):
        return total([world.unknown(p.DISTANCE(mover), hint="d") for mover in movers])
    return world.by(Law.DISTANCE, total([times(speed(world, mover), time(world, mover)) for mover in movers]))


@meaning(p.APART)
def apart(world: World) -> Node:
    covered = [distance(world, mover) for mover in world.parts(p.DISTANCE, p.ALL())]
    if len(covered) != 2:
        raise FormError("a distance apart needs two movers")
    if not world.mentions(p.SAME_WAY):
        return total(covered)
    behind, ahead = covered[::-1] if world.choices.first_is_largest else covered
    world.orderings.append(Relation(("<=",), (behind, ahead)))
    return Operation("-", ahead, behind)


@meaning(p.JOB_TIME)
def job_time(world: World, name: Term) -> Node:
    worker = name if is_all(name) else world.parts(p.JOB_TIME, name)[0]
    return world.unknown(p.JOB_TIME(worker), hint="t" if is_all(name) else "")


def _working_together(world: World) -> None:
    if not world.says(p.JOB_TIME, p.ALL()) and not world.says(p.WORK, p.ALL()):
        return
    first, *others = sorted(world.parts(p.JOB_TIME, p.ALL()), key=lambda worker: bool(world.says(p.UNDOES, worker)))
    rate: Node = Operation("/", whole(1), job_time(world, first))
    for worker in others:
        sign = "-" if world.says(p.UNDOES, worker) else "+"
        rate = Operation(sign, rate, Operation("/", whole(1), job_time(world, worker)))  # type: ignore[arg-type]
    world.equate(rate, world.by(Law.WORK, Operation("/", whole(1), job_time(world, p.ALL()))))


def _same_distance(world: World) -> None:
    for one_way, other_way in _RETURN_TRIPS:
        if world.choices.assume and {one_way, other_way} <= set(_movers(world)):
            world.equate(distance(world, one_way), world.by(Law.SAME_DISTANCE, distance(world, other_way)))


CLOSINGS += [_working_together, _same_distance]
