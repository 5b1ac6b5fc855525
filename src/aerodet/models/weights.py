"""Reading, serializing and adapting state dicts. Files are in safetensors format, which contains no code."""

from collections.abc import Mapping
from pathlib import Path

import torch.nn.functional as F
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor

from aerodet.errors import InvalidFileError


def read_weights(path: Path) -> dict[str, Tensor]:
    """Return the tensors of a safetensors file, on the CPU."""
    try:
        return load_file(path)
    except (OSError, SafetensorError) as error:
        raise InvalidFileError(f"{path} is missing or corrupt. Copy it again.", path=path) from error


def serialize_weights(state_dict: Mapping[str, Tensor], metadata: dict[str, str] | None = None) -> bytes:
    """Return the contents of a safetensors file. Tensors may have any layout, and may share memory."""
    tensors = {}
    storage_addresses = set()
    for name, tensor in state_dict.items():
        address = tensor.untyped_storage().data_ptr()
        tensors[name] = (tensor.clone() if address in storage_addresses else tensor).contiguous()
        storage_addresses.add(address)
    return save(tensors, metadata)


def pad_input_channels(kernel: Tensor, reference: Tensor) -> Tensor:
    """Zero-pad an RGB convolution kernel, (out, 3, height, width), to the input channels of `reference`.

    Any other tensor is returned unchanged.
    """
    are_kernels = kernel.ndim == reference.ndim == 4
    if are_kernels and kernel.shape[1] == 3 and reference.shape[1] > 3:
        return F.pad(kernel, (0, 0, 0, 0, 0, reference.shape[1] - 3))
    return kernel
