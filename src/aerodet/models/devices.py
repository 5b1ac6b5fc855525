"""Selection of the PyTorch device."""

import torch

from aerodet.errors import InvalidParameterError


def resolve_device(name: str | None) -> torch.device:
    """Return the device `name`, which must exist. None selects CUDA if it is available, or else the CPU."""
    try:
        device = torch.device(name or ("cuda" if torch.cuda.is_available() else "cpu"))
    except RuntimeError:
        raise InvalidParameterError("device", name, "cpu, cuda, cuda:N or mps") from None
    if (device.index or 0) >= _count_devices(device.type):
        raise InvalidParameterError(
            "device", name, "a device that PyTorch finds on this machine, such as cpu"
        )
    return device


def _count_devices(device_type: str) -> int:
    match device_type:
        case "cpu":
            return 1
        case "cuda":
            return torch.cuda.device_count()
        case "mps":
            return torch.mps.device_count()
        case _:
            return 0
