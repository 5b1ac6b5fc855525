"""Loading the backend for a device. A backend's library is imported only when it is selected."""

import re
import sys
import zlib
from pathlib import Path

from aerodet.errors import InvalidParameterError, MissingDependencyError, Parameter
from aerodet.inference.backends.base import Backend
from aerodet.inference.backends.cuda_driver import start_context_creation
from aerodet.inference.errors import MissingGraphError
from aerodet.storage.model_directory import GRAPH_WEIGHTS_FILENAME


def validate_device(device: str) -> str:
    """Return `device` if it is a valid device name. The device need not exist on this machine."""
    if not re.fullmatch(r"cpu|mps|cuda(:\d+)?", device):
        raise InvalidParameterError("device", device, "cpu, cuda, cuda:N or mps")
    return device


def load_backend(model_directory: Path, device: str, *, use_torch_compile: bool = False) -> Backend:
    """Load a model with OpenVINO for the CPU, or with PyTorch for a GPU."""
    if validate_device(device) == "cpu":
        from aerodet.inference.backends.openvino import OpenVinoBackend

        return OpenVinoBackend(model_directory)
    device_type, _, device_index = device.partition(":")
    if device_type == "cuda" and "torch" not in sys.modules:
        start_context_creation(int(device_index or 0))
    try:
        from aerodet.inference.backends.pytorch import TorchBackend
    except ModuleNotFoundError as error:
        raise MissingDependencyError(
            t"{Parameter('device', device)} requires PyTorch. Install aerodet[train].", package="torch"
        ) from error
    return TorchBackend.from_directory(model_directory, device, use_torch_compile=use_torch_compile)


def compute_model_checksum(model_directory: Path) -> int:
    """Return the CRC-32 of the weights of the model's exported graph."""
    try:
        return zlib.crc32((model_directory / GRAPH_WEIGHTS_FILENAME).read_bytes())
    except FileNotFoundError as error:
        raise MissingGraphError(model_directory) from error
