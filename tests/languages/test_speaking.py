import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from workings.explain.explanation import explain
from workings.explain.hints import ladder
from workings.languages import CHINESE, ENGLISH, _, interface_in, language_for, paragraph, speaking
from workings.logic.gloss import gloss
from workings.notation.reader import read
from workings.notation.tokens import NotationError
from workings.solver.routing import derive
from workings.solver.settling import settle
from workings.training.labels import label

STORIES = [
    (
        "书架上有48本书，借走了15本，还剩多少本？",
        ["Equals(Whole, 48)", "Use(15)", "Find(Left)"],
        "答：还剩 33 本。",
    ),
    (
        "合唱队有40人，其中女生有26人，请问女生占合唱队的百分之几？",
        ["Equals(Whole, 40)", "Equals(Amount(女生), 26)", "Find(Percent(Amount(女生) / Whole))"],
        "答：女生占合唱队的 65%。",
    ),
    (
        "小船的速度是14千米/时，小船行了3小时，小船的路程是多少？",
        ["Equals(Speed(小船), 14)", "Equals(Time(小船), 3)", "Find(Distance(小船))"],
        "答：小船的路程是 42 千米。",
    ),
    (
        "哥哥比妹妹大4岁，哥哥和妹妹共20岁，哥哥和妹妹各几岁？",
        [
            "Equals(Age(哥哥), Age(妹妹) + 4)",
            "Equals(Age(哥哥) + Age(妹妹), 20)",
            "Find(Age(哥哥)); Find(Age(妹妹))",
        ],
        "“哥哥”的年龄是 12 岁，“妹妹”的年龄是 8 岁。",
    ),
    ("解方程 x^2 - 5x + 6 = 0", ["Holds({x^2 - 5x + 6 = 0}); Find(Unknowns)"], "x = 2 或 x = 3。"),
]


def explained(text, written, language):
    with speaking(language):
        told = label("story", text, written)
        problem, outcome = settle(told.forms)
        return explain(problem, outcome, derive(problem, outcome), told.sentences, told.forms), told.forms


@pytest.mark.parametrize(("text", "written", "sentence"), STORIES)
def test_a_solution_is_all_in_chinese_and_has_the_results_of_the_english_one(text, written, sentence):
    english, chinese = (explained(text, written, language)[0] for language in (ENGLISH, CHINESE))
    assert chinese.answer_text == sentence
    assert (chinese.answers, chinese.values) == (english.answers, english.values)
    with speaking(CHINESE):
        hints = [words for rung in ladder(chinese.steps) for words in (rung.nudge, rung.move)]
        glosses = list(map(gloss, explained(text, written, CHINESE)[1]))
    assert not re.search("[A-Za-z]{3}", " ".join([*(line.text for line in chinese.steps), *hints, *glosses]))


def test_hints_in_chinese_withhold_the_answer():
    steps = explained(*STORIES[-1][:2], CHINESE)[0].steps
    with speaking(CHINESE):
        last = ladder(steps, withholds_answer=True)[-1]
    assert last.lines and "x = 2" not in " ".join([last.move, *(line.written for line in last.lines)])


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("解方程 2x = 6", CHINESE),
        (r"求 $\sin x + \cos x$ 的最大值", CHINESE),
        ("小明 has 3 more pens than Tom does.", ENGLISH),
        ("2x = 6", ENGLISH),
    ],
)
def test_only_a_chinese_problem_overrides_the_interface(text, language):
    assert language_for(text) == language
    with speaking(CHINESE):
        assert language_for(text) == CHINESE


def test_the_language_of_the_interface_reaches_other_threads():
    with interface_in(CHINESE), ThreadPoolExecutor(1) as thread:
        assert thread.submit(_, "Combine like terms.").result() == "合并同类项。"
        with speaking(ENGLISH):
            assert _("Combine like terms.") == "Combine like terms."
    assert _("Combine like terms.") == "Combine like terms."


@pytest.mark.parametrize(("subject", "shown"), [("甲", "求甲"), ("x + 1", "求 x + 1"), ("作业1{0}", "求作业1{0}")])
def test_a_slot_gets_a_space_only_where_the_script_changes(subject, shown):
    with speaking(CHINESE):
        assert _("find {0}").format(subject) == shown


def test_sentences_are_joined_as_their_script_wants():
    assert (paragraph(["One.", "Two."]), paragraph(["一。", "二。"])) == ("One. Two.", "一。二。")


def test_the_notation_reader_complains_in_chinese():
    with speaking(CHINESE), pytest.raises(NotationError, match="这后面缺少内容"):
        read("2x +")
