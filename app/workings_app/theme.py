"""Every colour and text size of the window."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication


@dataclass(frozen=True)
class Theme:
    page: str = "#f3f5fa"
    card: str = "#ffffff"
    well: str = "#f3f5fa"
    rule: str = "#dde2ee"
    handle: str = "#c3cadb"
    ink: str = "#1b2236"
    muted: str = "#5b657d"
    accent: str = "#3d4fd6"
    accent_strong: str = "#2c3bb0"
    accent_wash: str = "#e9ecfd"
    on_accent: str = "#ffffff"
    good: str = "#11694a"
    good_wash: str = "#e4f6ee"
    doubt: str = "#855200"
    doubt_wash: str = "#fff4dc"
    bad: str = "#b3261e"
    bad_wash: str = "#fdeceb"
    bad_tint: str = "#ffd0cc"
    # Amber and blue stay apart under every common kind of colour blindness.
    sentence_tint: str = "#ffb020"
    context_tint: str = "#4db8ff"
    changed: str = "#1a5cff"  # brighter than the accent, which thin strokes would not tell from the ink
    formula_size: int = 20
    inline_formula_size: int = 18


THEME = Theme()

_STYLE = Template("""
QWidget { font-size: 15px; }
QScrollArea, QTextEdit, #column { background: transparent; border: none; }
QSplitter::handle { background: transparent; }
QStatusBar QLabel { color: $muted; font-size: 13px; padding: 0 14px 4px 14px; }
QStatusBar QLabel#notice { color: $doubt; }
QStatusBar::item { border: none; }

#card, #example { background: $card; border: 1px solid $rule; border-radius: 12px; }
#example:hover, #example:focus { background: $accent_wash; border-color: $accent; }
#title { font-size: 24px; font-weight: 600; }
#heading { font-size: 17px; font-weight: 600; }
#topic { color: $accent; font-size: 13px; font-weight: 600; }
#muted { color: $muted; }
#small { color: $muted; font-size: 13px; }
#warning { color: $doubt; font-size: 13px; }
#rule { background: $rule; }

#problem { background: $card; border: 2px solid $rule; border-radius: 12px; padding: 6px 8px; font-size: 17px; }
#problem:focus { border-color: $accent; }
#solve { background: $accent; color: $on_accent; border: 2px solid $accent; border-radius: 12px;
         font-size: 17px; font-weight: 600; min-width: 108px; min-height: 48px; outline: none; }
#solve:hover { background: $accent_strong; }
#solve:focus { border-color: $ink; }
#solve:disabled { background: $rule; border-color: $rule; color: $muted; }
#solve[working="true"] { background: $card; color: $accent; }

#sentence { font-size: 16px; }
#forms { background: $well; border: 1px solid $well; border-radius: 8px; font-size: 13px; }
#forms:focus { border-color: $accent; }
#number { background: $accent_wash; color: $accent; border-radius: 12px; font-size: 13px; font-weight: 600; }
#fold { color: $accent; background: transparent; border: 1px solid transparent; border-radius: 6px;
        font-size: 13px; padding: 2px 0; text-align: left; outline: none; }
#fold:hover { color: $accent_strong; }
#fold:focus { border-color: $accent; }
#substeps { border: none; border-left: 2px solid $rule; }

#choice { background: $card; border: 1px solid $handle; border-radius: 8px; outline: none; }
#choice:hover, #choice:focus { background: $accent_wash; border-color: $accent; }
#choice QLabel { color: $accent_strong; font-size: 14px; }
#choice QLabel:disabled { color: $muted; }
#quotation { border: none; border-left: 2px solid $doubt; }
#confirmed { font-size: 14px; }
#method { color: $muted; background: transparent; border: 1px solid $rule; border-radius: 11px;
          font-size: 13px; padding: 3px 9px; outline: none; }
#method:hover { color: $accent; border-color: $accent; }
#method:checked { color: $accent_strong; background: $accent_wash; border-color: $accent; }
#method:focus { border: 2px solid $accent; padding: 2px 8px; }

#verdict { font-size: 13px; font-weight: 600; }
#statement { font-size: 19px; font-weight: 600; }
#answer { border-radius: 10px; }
#answer[tone="good"] { background: $good_wash; }
#answer[tone="good"] #verdict { color: $good; }
#answer[tone="doubt"] { background: $doubt_wash; }
#answer[tone="doubt"] #verdict { color: $doubt; }
#answer[tone="bad"] { background: $bad_wash; }
#answer[tone="bad"] #verdict { color: $bad; }
#answer[tone="plain"] { background: $accent_wash; }
#answer[tone="plain"] #verdict { color: $accent; }

QProgressBar { background: $rule; border: none; max-height: 4px; }
QProgressBar::chunk { background: $accent; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $handle; border-radius: 3px; margin: 2px; }
QScrollBar::handle:disabled { background: transparent; }
QScrollBar::handle:vertical { min-height: 24px; }
QScrollBar::handle:horizontal { min-width: 24px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
""")


def apply_theme(application: QApplication) -> None:
    application.setStyle("Fusion")
    application.setPalette(_palette())
    application.setStyleSheet(_STYLE.substitute(asdict(THEME)))


def _palette() -> QPalette:
    """A whole palette, so that a dark desktop's pale text cannot land on our pale cards."""
    role = QPalette.ColorRole
    palette = QPalette(QColor(THEME.card), QColor(THEME.page))
    colours = {
        role.WindowText: THEME.ink,
        role.Text: THEME.ink,
        role.ButtonText: THEME.ink,
        role.Base: THEME.card,
        role.PlaceholderText: THEME.muted,
        role.Highlight: THEME.accent,
        role.HighlightedText: THEME.on_accent,
    }
    for part, colour in colours.items():
        palette.setColor(part, QColor(colour))
    return palette
