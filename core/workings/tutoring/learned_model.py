"""The copy of the model that has learned from corrections, in the user's data folder."""

import hashlib
import json
import shutil
import tempfile
from pathlib import Path

from workings.languages import _
from workings.storage.database import StorageError

FORMAT = 1
_ORIGIN = "learned.json"


def adopt(trained: Path, shipped: Path, place: Path) -> None:
    """It is copied beside its place and then renamed, so that a kill never leaves half a model in use."""
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="adopting-", dir=place.parent) as scratch:
            copy = shutil.copytree(trained, Path(scratch) / "new")
            (copy / _ORIGIN).write_text(json.dumps(_origin(shipped)), encoding="utf-8")
            if place.exists():
                place.rename(Path(scratch) / "old")
            copy.rename(place)
    except OSError as error:
        message = _("I could not save the model in {0}. The disk may be full, or the folder read-only.")
        raise StorageError(message.format(place.parent)) from error


def revert(place: Path) -> None:
    try:
        if place.exists():
            shutil.rmtree(place)
    except OSError as error:
        raise StorageError(_("I could not remove {0}.").format(place)) from error


def is_current(place: Path, shipped: Path) -> bool:
    """A copy of an earlier release's model still works, but the teacher should know that there is a newer one."""
    try:
        return json.loads((place / _ORIGIN).read_text(encoding="utf-8")) == _origin(shipped)
    except (OSError, ValueError):
        return False


def _origin(shipped: Path) -> dict[str, object]:
    digest = hashlib.sha256()
    for weights in sorted(shipped.rglob("*.safetensors")):
        digest.update(weights.read_bytes())
    return {"format": FORMAT, "copy_of": digest.hexdigest()}
