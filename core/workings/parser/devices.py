"""Where the model runs: CUDA, else MPS, else the CPU."""

import torch

from workings.languages import _

CPU = torch.device("cpu")
# A build of torch without CUDA raises AssertionError.
GPU_FAILURES = (RuntimeError, AssertionError)


def choose_device(wanted: str = "auto") -> tuple[torch.device, str]:
    """A device that works, and a notice if it is not the one wanted."""
    if wanted == "auto":
        wanted = "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"
    try:
        device = torch.device(wanted)
        torch.ones(1, device=device).add(1).item()
    except GPU_FAILURES as error:
        return CPU, fallback_notice(wanted, error)
    return device, ""


def fallback_notice(device: str, error: Exception) -> str:
    cause = str(error).strip().split("\n")[0].split(". ")[0][:120]
    return _("{0} could not be used ({1}), so the CPU is used instead.").format(device.upper(), cause)


def device_name(device: torch.device) -> str:
    return f"CUDA ({torch.cuda.get_device_name(device)})" if device.type == "cuda" else device.type.upper()


def use_one_core() -> None:
    """One problem's matrices are too small to share, and the window needs a core."""
    torch.set_num_threads(1)


def keep_no_kernels() -> None:
    """oneDNN keeps a kernel for each shape of batch that it meets, which costs memory and saves no time on ours."""
    torch.backends.mkldnn.enabled = False  # type: ignore[assignment]
