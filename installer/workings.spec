"""The frozen program, for all three systems. build.py runs this; docs/building.md says what goes in."""

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

sys.path.insert(0, SPECPATH)

from building.project import INSTALLER, VERSION
from bundling import reuse, sources
from bundling.icons import icon
from bundling.notices import notices
from bundling.trimming import stripped, trimmed

work = Path(workpath)
asked = reuse.modules_to_ask_for(sources.libraries(), work)
analysis = Analysis(
    [str(INSTALLER / "entry.py")],
    hiddenimports=[*asked, "ziafont.fonts", "ziamath.fonts"],
    datas=[
        *(file for name in ("latex2mathml", "ziafont", "ziamath") for file in collect_data_files(name)),
        *(file for name in ("antlr4-python3-runtime", "latex2mathml") for file in copy_metadata(name)),
    ],
    # PyInstaller would add __main__ itself, then take the list for a changed one and never reuse its analysis.
    excludes=[*sources.PACKAGES, "PySide6.QtNetwork", "curses", "pip", "readline", "setuptools", "tkinter", "__main__"],
    hooksconfig={"matplotlib": {"backends": ["Agg", "QtAgg", "PDF", "SVG"]}},
)
reuse.remember(asked, (name for name, _source, _kind in analysis.pure), work)

binaries = trimmed(analysis.binaries)
data = [*trimmed(analysis.datas), *sources.data(), *sources.compiled(work / "own")]
# This hook makes matplotlib list the fonts anew at each start, in a folder that a killed worker would leave behind.
scripts = [script for script in analysis.scripts if script[0] != "pyi_rth_mplconfig"]
data.append(notices([*analysis.pure, *scripts, *binaries, *data], work / "THIRD-PARTY-NOTICES.txt"))
archive = PYZ(analysis.pure)


def executable(name, **options):
    return EXE(archive, scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    # With their code beside them, in two equal .pkg files, NSIS stores it only once.
    shared = {"icon": icon(work / "icon.ico"), "append_pkg": False}
    programs = [executable("Workings", console=False, **shared), executable("workings-cli", **shared)]
else:
    programs = [executable("workings", console=sys.platform != "darwin")]
folder = COLLECT(*programs, [stripped(each, work / "stripped") for each in binaries], data, name="workings", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Workings.app",
        icon=icon(work / "icon.icns"),
        version=VERSION,
        bundle_identifier="org.workings.Workings",
        info_plist={
            "CFBundleLocalizations": ["en", "zh-Hans"],
            "LSApplicationCategoryType": "public.app-category.education",
        },
    )
