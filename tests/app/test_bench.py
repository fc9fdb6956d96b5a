from dataclasses import replace
from itertools import islice

import pytest

from workings_app.bench.driver import Driver, pause
from workings_app.bench.measuring import measure
from workings_app.bench.plan import KINDS, Plan, problems
from workings_app.bench.report import percentile, report

TINY = Plan(starts=1, history=60, warm=(1, 1, 1, 0), raced=1, shown=1, endured=4, worksheets=(2, 3))


@pytest.fixture(scope="module")
def user_data(tmp_path_factory):
    return tmp_path_factory.mktemp("user-data")


@pytest.fixture(scope="module")
def results(user_data):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(user_data))
        return measure(TINY, "cpu")


def verdict(results, what):
    (row,) = (line for line in report(results).splitlines() if line.startswith(f"| {what}"))
    return row.split("|")[-2].strip()


def test_the_work_that_is_timed_is_really_done(results, user_data):
    (sitting,) = results.starts
    assert 0 < sitting.visible < sitting.ready
    assert [answered for _, answered in sitting.worksheets] == [2, 3]
    assert [(done, len(sizes)) for done, sizes in sitting.memory] == [(done, 3) for done in range(5)]
    assert {"loading", "typing", "solving"} <= sitting.stalls.keys()
    assert [same for *_, same in results.races] == [[True, True, True]]
    assert not list(user_data.iterdir())


@pytest.mark.parametrize(("kind", "is_parsed"), [("words", True), ("exercises", True), ("formulas", False)])
def test_each_stage_gets_its_time(results, kind, is_parsed):
    (timing,) = results.warm[kind]
    notation, parser, *others = timing.stages
    assert timing.is_solved and (parser > 0) == is_parsed and min(notation, *others) > 0


def test_the_report_is_two_markdown_tables(results):
    _, targets, profile = report(results).split("\n\n")
    assert {line.count("|") for line in targets.splitlines()} == {5}
    assert [line.count("|") for line in profile.splitlines()] == [8] * 5


@pytest.mark.parametrize(
    ("what", "name", "good", "bad"),
    [
        ("Ready to solve", "ready", 3.9, 4.1),
        ("Typing works", "typed_meanwhile", True, False),
        ("Longest stall while solving", "stalls", {"solving": 0.049}, {"solving": 0.051}),
        ("Memory: ", "memory", [(0, (4e8, 3.9e8))], [(0, (4e8, 4.1e8))]),
        ("Memory after", "memory", [(0, (5e8,)), (1, (6e8,)), (2, (6e8,))], [(0, (5e8,)), (1, (6e8,)), (2, (7e8,))]),
        ("Worksheet", "worksheets", [(2.0, 2), (3.0, 3)], [(2.0, 2), (4.0, 3)]),
    ],
)
def test_a_miss_is_called_a_miss(results, what, name, good, bad):
    cases = [replace(results, starts=[replace(results.starts[0], **{name: value})]) for value in (good, bad)]
    assert [verdict(each, what) for each in cases] == ["yes", "**no**"]


def test_an_error_in_a_script_is_kept(qtbot):
    def script():
        yield from pause(0)
        raise LookupError

    driver = Driver()
    driver.play(script())
    qtbot.waitUntil(lambda: isinstance(driver.error, LookupError))


@pytest.mark.parametrize("kind", KINDS)
def test_no_problem_comes_twice(kind):
    assert len(set(islice(problems(kind), 2000))) == 2000


@pytest.mark.parametrize(("count", "expected"), [(1, 1), (20, 19), (64, 61)])
def test_the_95th_percentile(count, expected):
    assert percentile(range(count, 0, -1), 0.95) == expected
