import pytest

from workings.parser.weights import ModelError, load_model, save_model

DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "one bit": lambda data: data[:-9] + bytes([data[-9] ^ 1]) + data[-8:],
    "a pickle": lambda data: b"\x80\x04K\x01.",
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_weights_are_refused(tiny_model, tmp_path, damage):
    save_model(tiny_model(["Bo has 5 figs."]), tmp_path)
    load_model(tmp_path)
    weights = tmp_path / "weights.safetensors"
    weights.write_bytes(DAMAGE[damage](weights.read_bytes()))
    with pytest.raises(ModelError, match="damaged"):
        load_model(tmp_path)
