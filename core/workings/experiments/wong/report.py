"""Our figures beside those of Wong's Tables 2 and 3."""

from collections.abc import Mapping

from workings.experiments.intervals import share
from workings.experiments.markdown import claims_table, table
from workings.experiments.pairs import UNKNOWN
from workings.experiments.running import Plan, Record, Setting
from workings.experiments.wong.bleu import bleu
from workings.experiments.wong.numbers import in_digits
from workings.experiments.wong.polish import is_well_formed

_PUBLISHED = {  # accuracy, BLEU and the share well formed, of its models 1, 5, 7, 9 and 10
    "similarity": ("4.35", "16.21", ""),
    "words": ("2.42", "39.96", "91.8"),
    "digits": ("10.62", "48.50", "70.2"),
    "augmented": ("11.54", "49.29", "70.0"),
    "beam": ("12.79", "48.10", "80.5"),
}
_CHANGES = (
    ("Similarity, over numbers as words", "similarity", "words"),
    ("Digits, over words", "digits", "words"),
    ("Augmentation", "augmented", "digits"),
    ("A beam of 5", "beam", "augmented"),
    ("The report's best model, over similarity", "beam", "similarity"),
)


def tables(plan: Plan, records: Mapping[Setting, Record]) -> str:
    accuracy = {each.name: share([mark] for mark in own["right"]) for each, own in records.items()}
    answers, equations = [], []
    for setting, record in records.items():
        right, overlap, well_formed = _PUBLISHED.get(setting.name, ("", "", ""))
        outputs, references = ([tuple(each) for each in record[part]] for part in ("outputs", "references"))
        epochs = f"{record['epochs']:.1f}" if "epochs" in record else ""
        answers.append((f"`{setting.name}`", setting.title, f"{accuracy[setting.name]}", right, epochs))
        if outputs != references:
            equations.append(
                (
                    f"`{setting.name}`",
                    f"{bleu(outputs, references)}",
                    f"{bleu(list(map(in_digits, outputs)), list(map(in_digits, references)))}",
                    overlap,
                    f"{share([is_well_formed(each)] for each in outputs)}",
                    well_formed,
                    f"{share([UNKNOWN in each] for each in outputs).value:.1f}",
                )
            )
    claims = [(*each, f"{float(_PUBLISHED[each[1]][0]) - float(_PUBLISHED[each[2]][0]):+.1f}") for each in _CHANGES]
    heading = ("Name", "BLEU", "BLEU by digit", "Paper", "Well formed %", "Paper", "With an unknown word %")
    counted = f"{len(references):,} problems, {sum(map(bool, references)):,} with equations"
    parts = (
        f"Wong, on dolphin18k/{plan.split}: {counted}.",
        table(("Name", "Setting", "Right %", "Paper", "Epochs"), answers),
        claims_table(claims, accuracy),
        table(heading, equations) if equations else "",
    )
    return "\n\n".join(filter(None, parts))
