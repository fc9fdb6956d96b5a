"""Two tiny corpora of our own problems, in the formats of Conic10K and Dolphin18K."""

import json

import pytest


def conic_row(n):
    kind, word, sign = ("Ellipse", "椭圆", "+") if n % 2 else ("Hyperbola", "双曲线", "-")
    formula = f"x^2/{n + 20}{sign}y^2/{n + 3}=1"
    text = f"某{word}${formula}$以$K$为右焦点，另有$T$在该曲线上，试算$|K T|$最大是?"

    def placed(form, words):
        return {"form": form, "spans": [[text.index(words), text.index(words) + len(words)]]}

    facts = [
        placed(f"G: {kind}", word),
        placed("K: Point", "$K$"),
        placed("T: Point", "$T$"),
        placed(f"Expression(G) = ({formula})", formula),
        placed("RightFocus(G) = K", "为右焦点"),
        placed("PointOnCurve(T, G) = True", "在该曲线上"),
    ]
    question = placed("Max(Abs(LineSegmentOf(T, K)))", "最大是")
    extra = {"facts": facts, "queries": [question], "clauses": text.split("，")}
    return {"id": f"mine:{n}", "text": text, "extra": extra}


def dolphin_row(n):
    if n % 2:
        text, equation, answer = f"What is left of {n + 30} figs if I eat {n}?", f"x={n + 30}-{n}", 30
    else:
        text, equation, answer = f"Three times my age is {3 * n}. How old am I?", f"3y={3 * n}", n
    unknowns = ["x" if n % 2 else "y"]
    extra = {"unknowns": unknowns}
    return {"id": f"mine:{n}", "text": text, "answers": [str(answer)], "equations": [equation], "extra": extra}


@pytest.fixture(scope="session")
def tiny_corpora(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpora")
    for corpus, row in (("conic10k", conic_row), ("dolphin18k", dolphin_row)):
        (folder / corpus).mkdir()
        train, dev = [row(n) for n in range(1, 13)], [row(n) for n in range(41, 45)]
        if corpus == "conic10k":
            dev[-1]["extra"]["facts"][-1]["form"] = "Wobble(T)"  # which does not convert
        for split, rows in (("train", train), ("dev", dev)):
            (folder / corpus / f"{split}.jsonl").write_text("".join(json.dumps(each) + "\n" for each in rows))
    return folder
