"""The .dmg: Workings.app beside a link to Applications."""

import platform
from pathlib import Path

from building import project
from building.tools import emptied, run


def package(work: Path, out: Path, _cuda: bool) -> Path:
    volume = emptied(work / "volume")
    run("ditto", work / "frozen" / "Workings.app", volume / "Workings.app")  # which keeps links and the signature
    (volume / "Applications").symlink_to("/Applications")
    installer = out / f"Workings-{project.VERSION}-{platform.machine()}.dmg"
    run("hdiutil", "create", "-volname", "Workings", "-srcfolder", volume, "-format", "ULMO", "-ov", installer)
    return installer
