"""Strict loading of a trained network from a model directory."""

from pathlib import Path

from pydantic import ValidationError

from aerodet.config.network import CustomConfig, NetworkConfig
from aerodet.errors import InvalidFileError, format_name_list
from aerodet.models.network import Network, build_network
from aerodet.models.weights import read_weights
from aerodet.storage.model_directory import METADATA_FILENAME, WEIGHTS_FILENAME, read_model_metadata


def load_network(directory: Path) -> Network:
    """Return the network of a model directory, on the CPU and in evaluation mode.

    The weights must have exactly the tensors of the stored architecture. Nothing is downloaded.
    """
    metadata = read_model_metadata(directory)
    try:
        config = NetworkConfig.model_validate(metadata.architecture)
    except ValidationError as error:
        metadata_path = directory / METADATA_FILENAME
        problem = error.errors()[0]
        key = ".".join(map(str, problem["loc"]))
        raise InvalidFileError(
            f"{metadata_path} has an invalid architecture: {key}: {problem['msg']}. Copy the model again.",
            path=metadata_path,
        ) from error
    network = build_network(config, len(metadata.classes))

    weights_path = directory / WEIGHTS_FILENAME
    weights = read_weights(weights_path)
    expected_shapes = {key: tensor.shape for key, tensor in network.state_dict().items()}
    stored_shapes = {key: tensor.shape for key, tensor in weights.items()}
    mismatched_keys = [
        key for key in expected_shapes | stored_shapes if expected_shapes.get(key) != stored_shapes.get(key)
    ]
    if mismatched_keys:
        remedy = "Copy the model again."
        if isinstance(config.backbone, CustomConfig):
            remedy = f"Use the code of the backbone '{config.backbone.name}' that the model was trained with."
        raise InvalidFileError(
            f"{weights_path} does not match the architecture in {METADATA_FILENAME}. Missing, unexpected or "
            f"misshapen tensors: {format_name_list(mismatched_keys)}. {remedy}",
            path=weights_path,
        )
    network.load_state_dict(weights)
    return network.eval()
