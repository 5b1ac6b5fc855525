"""Saving a network's weights and metadata, independently of the graph export, which can fail."""

from dataclasses import replace
from pathlib import Path

from aerodet.models.network import Network
from aerodet.models.weights import serialize_weights
from aerodet.storage.model_directory import (
    MODEL_FILENAMES,
    WEIGHTS_FILENAME,
    ModelMetadata,
    write_model_metadata,
)
from aerodet.storage.training_record import RECORD_FILENAME, TrainingRecord, serialize_record
from aerodet.utils.files import write_atomically


def save_weights(
    network: Network,
    metadata: ModelMetadata,
    directory: Path,
    *,
    overwrite: bool,
    record: TrainingRecord | None = None,
) -> None:
    """Write the weights, the metadata and any `record` atomically, and remove the rest of a replaced model.

    `aerodet.deployment.openvino.export_graph` completes the model directory.
    """
    contents = serialize_weights(network.state_dict())
    with write_atomically(
        directory, (RECORD_FILENAME, *MODEL_FILENAMES), overwrite=overwrite, create=True
    ) as temporary_directory:
        if record is not None:
            (temporary_directory / RECORD_FILENAME).write_bytes(serialize_record(record))
        (temporary_directory / WEIGHTS_FILENAME).write_bytes(contents)
        write_model_metadata(replace(metadata, sizes={WEIGHTS_FILENAME: len(contents)}), temporary_directory)
