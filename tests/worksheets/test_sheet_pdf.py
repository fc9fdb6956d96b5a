import matplotlib
import pytest
from matplotlib.figure import Figure

from workings.worksheets.reading import read_worksheet, worksheet_or_refusal

LOCK = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'11' * 32}> /U <{'22' * 32}> >> /ID [<00> <00>]"
SCAN = "500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID a EI"


def text(x, y, words, size=12):
    return f"BT /F {size} Tf {x} {y} Td ({words}) Tj ET "


@pytest.fixture
def pdf(tmp_path):
    def pdf(*pages, trailer=""):
        kids = " ".join(f"{3 + 2 * at} 0 R" for at in range(len(pages)))
        face = "<< /Type /Font /Subtype /Type1 /BaseFont /{} >>".format
        font = f"/Resources << /Font << /F {face('Helvetica')} /S {face('Symbol')} >> >>"
        objects = ["<< /Type /Catalog /Pages 2 0 R >>", f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>"]
        for page in pages:
            objects.append(
                f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] {font} /Contents {len(objects) + 2} 0 R >>"
            )
            objects.append(f"<< /Length {len(page)} >>\nstream\n{page}\nendstream")
        body = "".join(f"{at} 0 obj\n{each}\nendobj\n" for at, each in enumerate(objects, 1))
        (tmp_path / "a.pdf").write_text(f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R {trailer} >>\n%%EOF")
        return tmp_path / "a.pdf"

    return pdf


def test_columns_underlines_and_page_numbers(pdf):
    first = (
        text(50, 700, "Solve each.") + "50 697 62 0.5 re f " + text(50, 685, "1. 2x = 8") + text(300, 685, "2. x = 3x")
    )
    path = pdf(first + text(280, 30, "Page 1 of 2"), text(50, 700, "3. 5x = 5") + text(300, 30, "2"))
    assert [each.text for each in read_worksheet(path).problems] == [
        "Solve each. 2x = 8", "Solve each. x = 3x", "Solve each. 5x = 5",
    ]  # fmt: skip


@pytest.mark.parametrize(("formula", "expected"), [
    ("10^{2}+x_1", "10^{2}+x_{1}"),
    (r"\frac{x+1}{2}=3", "((x+1)/2)=3"),
    (r"\dfrac{1}{2}+\dfrac{x^2}{3}", "(1/2)+((x^{2})/3)"),
])  # fmt: skip
def test_typeset_formulas_keep_their_shape(tmp_path, formula, expected):
    figure = Figure((8, 11))
    figure.text(0.1, 0.8, f"1. ${formula}$")
    with matplotlib.rc_context({"pdf.fonttype": 42}):
        figure.savefig(tmp_path / "a.pdf")
    (problem,) = read_worksheet(tmp_path / "a.pdf").problems
    assert problem.text.replace(" ", "") == expected


def test_a_root_reaches_as_far_as_its_bar(pdf):
    root = "BT /S 12 Tf 70 700 Td (\\326) Tj ET 76.6 710 20 0.5 re f "
    page = text(50, 700, "1.") + text(70, 706, "3", size=6) + root + text(76.6, 700, "x+1 = 2")
    assert read_worksheet(pdf(page)).problems[0].text == "root(x+1, 3) = 2"


def test_a_picture_or_a_scanned_page_is_pointed_out(pdf):
    picture = "q 30 0 0 14 150 697 cm BI /W 1 /H 1 /BPC 8 /CS /G ID a EI Q "
    found = read_worksheet(pdf(text(50, 700, "1. Solve 2x = 4") + picture + text(50, 680, "2. 1 + 1"), SCAN)).problems
    assert "picture" in found[0].flaw and not found[1].flaw and "scan" in found[2].flaw


def test_refusals(pdf):
    assert "scan" in worksheet_or_refusal(pdf(SCAN))
    assert "100 pages" in worksheet_or_refusal(pdf(*[""] * 101))
    assert "password" in worksheet_or_refusal(pdf(text(50, 700, "1 + 1"), trailer=LOCK))
