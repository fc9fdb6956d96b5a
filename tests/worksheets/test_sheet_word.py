import zipfile

import pytest

from workings.notation.printer import plain
from workings.notation.reader import read
from workings.worksheets.reading import read_worksheet

SPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
)
NUMBERING = """<w:abstractNum w:abstractNumId="0">
<w:lvl w:ilvl="0"><w:start w:val="5"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>
<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="(%2)"/></w:lvl></w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="0"/>
<w:lvlOverride w:ilvl="0"><w:startOverride w:val="20"/></w:lvlOverride></w:num>"""


@pytest.fixture
def document(tmp_path):
    def document(*blocks):
        with zipfile.ZipFile(tmp_path / "a.docx", "w") as archive:
            archive.writestr(
                "word/document.xml", f"<w:document {SPACES}><w:body>{''.join(blocks)}</w:body></w:document>"
            )
            archive.writestr("word/numbering.xml", f"<w:numbering {SPACES}>{NUMBERING}</w:numbering>")
        return read_worksheet(tmp_path / "a.docx").problems

    return document


def item(content, depth=0, series=1):
    number = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{series}"/></w:numPr>'
    return f"<w:p><w:pPr>{number}</w:pPr>{content}</w:p>"


def run(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


def table(*rows):
    cells = ("".join(f"<w:tc><w:p>{run(cell)}</w:p></w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def m(kind, *inside, **parts):
    content = "".join(each if each.startswith("<") else f"<m:r><m:t>{each}</m:t></m:r>" for each in inside)
    return f"<m:{kind}>{content}{''.join(m(name, part) for name, part in parts.items())}</m:{kind}>"


def fences(opening, closing):
    return f'<m:dPr><m:begChr m:val="{opening}"/><m:endChr m:val="{closing}"/></m:dPr>'


@pytest.mark.parametrize(("equation", "typed"), [
    (m("f", num="x+1", den="2"), "(x+1)/2"),
    (m("sSup", e=m("d", e="x-1"), sup="10"), "(x-1)^10"),
    (m("rad", e="2x"), "sqrt(2x)"),
    (m("rad", deg="3", e="8"), "root(8, 3)"),
    (m("d", fences("|", "|"), e="x-2"), "abs(x-2)"),
    (m("func", fName=m("sSub", e="log", sub="2"), e="8"), "log_2(8)"),
    (m("func", fName="sin", e="x"), "sin x"),
    (m("func", fName=m("limLow", e="lim", lim="x→0"), e="x"), "lim x->0 x"),
    (m("nary", sub="0", sup="1", e="xdx"), "int from 0 to 1 x dx"),
    (m("d", fences("{", ""), e=m("eqArr", m("e", "x+y&amp;=3"), m("e", "x-y=1"))), "x+y=3, x-y=1"),
    (m("d", fences("[", "]"), e=m("m", m("mr", m("e", "1"), m("e", "2")), m("mr", m("e", "3"), m("e", "4")))),
     "[[1,2],[3,4]]"),
])  # fmt: skip
def test_an_equation_means_what_it_would_typed(document, equation, typed):
    (problem,) = document(item(m("oMath", equation)))
    assert plain(read(problem.text.strip("$"))) == plain(read(typed))


def test_automatic_numbers(document):
    parts = item(run("x = 2x"), depth=1) + item(run("3y = 6"), depth=1)
    found = document(item(run("Solve:")), parts, item(run("Solve:")), parts, item(run("1 + 1"), series=2) * 2)
    assert [each.label for each in found] == ["5", "6", "20", "21"]
    assert found[0].text == found[1].text == "Solve:\n(a) x = 2x\n(b) 3y = 6"


@pytest.mark.parametrize(("shift", "text"), [("6", "10^{2}+1"), ("-6", "10_{2}+1"), ("1", "102+1")])
def test_text_raised_by_hand(document, shift, text):
    (problem,) = document(item(run("10") + run("2", f'<w:position w:val="{shift}"/>') + run("+1")))
    assert problem.text == text


def test_text_is_read_as_it_is_seen(document):
    raised, hidden = run("2", '<w:vertAlign w:val="superscript"/>'), run(" = 1", "<w:vanish/>")
    times = '<w:r><w:sym w:font="Symbol" w:char="F0B4"/></w:r>'
    (problem,) = document(
        item(run("10") + raised + f"<w:del>{run('7')}</w:del>{times}<w:ins>{run('3')}</w:ins>{hidden}")
    )
    assert problem.text == "10^{2}×3"


@pytest.mark.parametrize("unread", [
    item(run("Solve 2x = 4") + "<w:r><w:object/></w:r>"),
    item(m("oMath", m("limUpp", e="x", lim="2"))),
    item(run("Find the mean.")) + table(["Mon", "Tue"], ["3", "5"]),
])  # fmt: skip
def test_what_cannot_be_read_is_never_dropped(document, unread):
    assert [bool(each.flaw) for each in document(unread, item(run("1 + 1")))] == [True, False]


def test_problems_laid_out_in_a_table(document):
    found = document(table(["1.", "2x = 8", "3.", "x - 1 = 0"], ["2.", "x + 1 = 5", "", ""]))
    assert [each.text for each in found] == ["2x = 8", "x + 1 = 5", "x - 1 = 0"]
