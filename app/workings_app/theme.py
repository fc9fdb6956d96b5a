"""Every colour of the window, and its zoom."""

import re
from dataclasses import asdict, dataclass, replace
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from workings_app.style_sheet import STYLE


@dataclass
class Theme:
    page: str = "#f3f5fa"
    card: str = "#ffffff"
    well: str = "#f3f5fa"
    rule: str = "#dde2ee"
    handle: str = "#c3cadb"
    ink: str = "#1b2236"
    muted: str = "#5b657d"
    faint: str = "#8d96ab"  # what is disabled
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
    outline: int = 0  # around a washed card, where the wash alone would not show
    zoom: float = 1.0


LIGHT = Theme()
DARK = Theme(
    page="#14171f",
    card="#1e222d",
    well="#171a23",
    rule="#323848",
    handle="#4a5268",
    ink="#e7eaf3",
    muted="#a3acc2",
    faint="#6c758c",
    accent="#93a2ff",
    accent_strong="#b4bfff",
    accent_wash="#282f4d",
    on_accent="#11142a",
    good="#6fdcae",
    good_wash="#17332b",
    doubt="#f2c46d",
    doubt_wash="#382e19",
    bad="#ff9d94",
    bad_wash="#3d2122",
    bad_tint="#6e2b28",
    sentence_tint="#8f5a00",
    context_tint="#0f66ab",
    changed="#6cb8ff",
)
HIGH_CONTRAST = Theme(
    page="#000000",
    card="#000000",
    well="#161616",
    rule="#ffffff",
    handle="#ffffff",
    ink="#ffffff",
    muted="#ececec",
    faint="#a0a0a0",
    accent="#ffe600",
    accent_strong="#fff27a",
    accent_wash="#1f1c00",
    on_accent="#000000",
    good="#5dff9d",
    good_wash="#000000",
    doubt="#ffc060",
    doubt_wash="#000000",
    bad="#ff9c9c",
    bad_wash="#000000",
    bad_tint="#8a0000",
    sentence_tint="#824a00",
    context_tint="#0050c8",
    changed="#4de8ff",
    outline=2,
)
SYSTEM = "system"
THEMES = {"light": LIGHT, "dark": DARK, "contrast": HIGH_CONTRAST}


class _Looks(QObject):
    changed = Signal()


THEME = Theme()  # the one in use. It changes in place, so read it when painting, and again on `LOOKS.changed`
LOOKS = _Looks()


def apply_theme(application: QApplication, name: str = SYSTEM, zoom: float = 1.0) -> None:
    wanted = replace(THEMES.get(name) or _of_the_system(application), zoom=zoom)
    if wanted == THEME and application.styleSheet():
        return
    if not application.styleSheet():
        application.setStyle("Fusion")
    vars(THEME).update(asdict(wanted))
    application.setPalette(_palette())
    sheet = Template(STYLE).substitute(asdict(THEME))
    application.setStyleSheet(re.sub(r"(\d+)zp", lambda size: f"{zoomed(int(size[1]))}px", sheet))
    LOOKS.changed.emit()


def zoomed(pixels: int) -> int:
    return round(pixels * THEME.zoom)


def _of_the_system(application: QApplication) -> Theme:
    hints = application.styleHints()
    accessibility = hints.accessibility() if hasattr(hints, "accessibility") else None  # since Qt 6.10
    if accessibility and accessibility.contrastPreference() == Qt.ContrastPreference.HighContrast:
        return HIGH_CONTRAST
    return DARK if hints.colorScheme() == Qt.ColorScheme.Dark else LIGHT


def _palette() -> QPalette:
    """A whole palette, so that a dark desktop's pale text cannot land on our pale cards."""
    role = QPalette.ColorRole
    palette = QPalette(QColor(THEME.card), QColor(THEME.page))
    colours = {
        role.WindowText: THEME.ink,
        role.Text: THEME.ink,
        role.ButtonText: THEME.ink,
        role.Base: THEME.card,
        role.AlternateBase: THEME.well,
        role.PlaceholderText: THEME.muted,
        role.Highlight: THEME.accent,
        role.HighlightedText: THEME.on_accent,
        role.Link: THEME.accent,
    }
    for part, colour in colours.items():
        palette.setColor(part, QColor(colour))
    for part in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, part, QColor(THEME.faint))
    return palette
