import csv
import io
import zipfile
from datetime import datetime

import openpyxl
import pytest

from workings.worksheets.key import Entry, as_csv
from workings.worksheets.reading import read_worksheet, worksheet_or_refusal
from workings.worksheets.sheet import Problem


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_worksheet(tmp_path / name).problems

    return read


def texts(problems):
    return [each.text for each in problems]


@pytest.mark.parametrize(("problem", "encoding"), [
    *(("小林有8本书，借出3本，还剩几本？", each) for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "gbk")),
    ("解方程：2x＋3＝7", "gbk"),
    ("计算 6×7÷2", "gbk"),
    ("6×7÷2", "gbk"),
    ("x² = 9", "cp1252"),
    ("6 × 7 ÷ 2", "cp1252"),
    ("2×x = 8", "cp1252"),
    ("Zoë’s café sells 3 pies at £2 each. What do they cost?", "cp1252"),
    ("Ida’s age is 3 more than 4. What is it?", "cp1252"),
    ("x² = 9", "utf-8"),
    ("6×7", "utf-8"),
])  # fmt: skip
def test_encodings(read, problem, encoding):
    assert texts(read("a.txt", f"1. {problem}\r\n2. 1 + 1\r\n".encode(encoding))) == [problem, "1 + 1"]


@pytest.mark.parametrize("table", [
    'No.,Problem,Answer\n1,2x = 8,4\n2,"Find the mean of 3, 5, 7",5\n',
    "Week 3;;\n;;\nNo.;Question;Answer\n1;2x = 8;4\n\n;;\n2;Find the mean of 3, 5, 7;5\n",
    "题号\t题目\n1\t2x = 8\n2\tFind the mean of 3, 5, 7\n",
    "sep=;\n1;2x = 8\n2;Find the mean of 3, 5, 7\n",
    '1,2x = 8\n2,"Find the mean of 3, 5, 7"\n',
    "Problem\n2x = 8\nFind the mean of 3, 5, 7\n",
    '2x = 8\n"Find the mean of 3, 5, 7"\n',
    "2x = 8\nFind the mean of 3, 5, 7\n",
])  # fmt: skip
def test_tables_as_people_save_them(read, table):
    assert [(each.label, each.text, each.flaw, each.doubt) for each in read("a.csv", table)] == [
        ("1", "2x = 8", "", ""),
        ("2", "Find the mean of 3, 5, 7", "", ""),
    ]


@pytest.mark.parametrize(
    ("cell", "cause"), [("02-Jan", "date"), ("1月2日", "date"), ("#NAME?", "formula"), ("Add 3, 4", "more cells")]
)
def test_a_spoilt_row_is_named(read, cell, cause):
    good, spoilt = read("a.csv", f"No.,Problem\n1,2x = 8\n2,{cell}\n")
    assert not good.flaw and cause in spoilt.flaw and "ow 3" in spoilt.flaw


def test_a_column_that_may_be_part_of_the_problem_is_doubted(read):
    assert all("left out" in each.doubt for each in read("a.csv", '"x + y = 3","x - y = 1"\n"a + b = 2","a = b"\n'))


def test_markdown(read):
    sheet = "# Quiz\n## Solve each\n1. **2*x*3 = 6**\n2. $$\nx_1 = 2\n$$\n\n## More\n- `1 + 1`\n- 10<sup>2</sup>\n\n"
    table = "| # | Problem |\n|---|---|\n| 9 | 2 \\* 3 |\n"
    assert texts(read("a.md", sheet + table)) == [
        "Solve each: 2*x*3 = 6", "Solve each: $$ x_1 = 2 $$", "1 + 1", "10^(2)", "2 * 3",
    ]  # fmt: skip


def test_excel_cells_are_read_as_typed(read):
    book, file = openpyxl.Workbook(), io.BytesIO()
    rows = [
        ["Week 3"],
        [],
        ["No.", "Problem"],
        [1, "=2+3*4"],
        [2, 0.75],
        [3, 0.2],
        [4, datetime(2026, 1, 2)],
        [5, "=A4"],
    ]
    for row in rows:
        book.active.append(row)
    book.active["B5"].number_format, book.active["B6"].number_format = "# ?/?", "0%"
    book.create_sheet("Answers").append([1, "2 + 12"])
    book.save(file)
    *good, dated, unworked = read("a.xlsx", file.getvalue())
    assert texts(good) == ["2+3*4", "3/4", "20%"]
    assert "row 7 into the date" in dated.flaw and "formula" in unworked.flaw


def zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(("name", "make", "cause"), [
    ("a.txt", lambda: b"", "empty"),
    ("a.txt", lambda: b"Spring Quiz\n", "no problems"),
    ("a.txt", lambda: bytes(range(256)) * 9, "binary data"),
    ("a.txt", lambda: b"1" * (20 * 2**20 + 1), "20 MB"),
    ("a.txt", lambda: b"1" * 500_001, "500000 characters"),
    ("a.txt", lambda: b"1 + 1\n" * 1001, "1000 problems"),
    ("a.docx", lambda: zipped("word/document.xml", bytes(51 * 2**20)), "unpacks to more than 50 MB"),
    ("a.docx", lambda: zipped("word/document.xml", "<a>")[:-9], "damaged"),
    ("a.docx", lambda: zipped("word/document.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "damaged"),
    ("a.odt", lambda: zipped("content.xml", ""), "not a Word or Excel"),
    ("a.doc", lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "old Word or Excel"),
    ("a.xlsx", lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
    ("a.pdf", lambda: b"%PDF-1.4 and no more", "damaged"),
    ("a.pdf", lambda: b"\x89PNG\r\n", "picture"),
])  # fmt: skip
def test_a_refusal_names_the_cause(tmp_path, name, make, cause):
    (tmp_path / name).write_bytes(make())
    assert cause in worksheet_or_refusal(tmp_path / name)


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    assert "cannot be read" in worksheet_or_refusal(tmp_path / "gone.txt")
    assert "folder" in worksheet_or_refusal(tmp_path)


@pytest.mark.parametrize("text", ["=1+1", "+1+1", "-x = 2", "@SUM(1)", "1/2", "3:4"])
def test_the_key_has_no_formulas_or_dates(text):
    key = as_csv([Entry(Problem(text, text, text), "not_sure", text, note=text)])
    row = list(csv.reader(io.StringIO(key.decode("utf-8-sig"))))[1]
    assert row == [*["'" + text] * 4, "Not sure", "'" + text]


def test_a_key_opens_as_a_worksheet(read):
    problems = (Problem("4", "-x = 2"), Problem("5", '求"3, 4"的和。'))
    assert read("key.csv", as_csv(map(Entry, problems))) == problems


@pytest.mark.parametrize("table", ["No.,Answer\n1,x = 4\n2,3/4 + y\n", "题号,答案\n1,x = 4\n2,12\n"])
def test_a_table_of_answers_has_no_problems(tmp_path, table):
    (tmp_path / "a.csv").write_bytes(table.encode())
    assert "no problems" in worksheet_or_refusal(tmp_path / "a.csv")


def test_problems_under_an_unknown_header_are_kept_beside_their_answers(read):
    assert texts(read("a.csv", "No.,Monday,Answer\n1,2x + 1 = 9,4\n2,3 + 4,7\n"))[-2:] == ["2x + 1 = 9", "3 + 4"]


@pytest.mark.parametrize("sheet", ["1. {}", "| No. | Problem |\n|---|---|\n| 1 | {} |"])
def test_a_markdown_line_break_keeps_two_equations_apart(read, sheet):
    assert texts(read("a.md", sheet.format("x + y = 10<br>2x - y = 2"))) == ["x + y = 10\n2x - y = 2"]
