import pytest

from workings.storage.database import StorageError
from workings.tutoring.learned_model import adopt, is_current, revert


def model(folder, weights):
    folder.mkdir(exist_ok=True)
    (folder / "weights.safetensors").write_text(weights)
    return folder


def test_a_learned_model_replaces_the_last_and_lapses_with_the_shipped_one(tmp_path):
    shipped, place = model(tmp_path / "shipped", "1"), tmp_path / "data" / "learned"
    for weights in "ab":
        adopt(model(tmp_path / "trained", weights), shipped, place)
    with pytest.raises(StorageError):
        adopt(tmp_path / "missing", shipped, place)
    assert ((place / "weights.safetensors").read_text(), is_current(place, shipped)) == ("b", True)
    assert not is_current(place, model(shipped, "2"))
    revert(place)
    assert list(place.parent.iterdir()) == []
