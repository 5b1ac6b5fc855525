"""The model directory: metadata (`card.json`), weights, and the OpenVINO graph that `detect` runs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from aerodet.errors import (
    InputNotFoundError,
    InvalidFileError,
    Parameter,
    ParameterConflictError,
    emit_warning,
)
from aerodet.ops.scale_levels import MAX_OBJECT_SIZE
from aerodet.storage.migrations import DocumentKind, get_current_version
from aerodet.storage.model_schema import RGB_BANDS as RGB_BANDS
from aerodet.storage.model_schema import Band, ModelSchema
from aerodet.storage.versioning import read_document, write_document
from aerodet.utils.files import StrPath

METADATA_FILENAME = "card.json"
WEIGHTS_FILENAME = "weights.safetensors"
GRAPH_FILENAME = "graph.xml"
GRAPH_WEIGHTS_FILENAME = "graph.bin"
MODEL_FILENAMES = (WEIGHTS_FILENAME, GRAPH_WEIGHTS_FILENAME, GRAPH_FILENAME, METADATA_FILENAME)
"""In the order of writing: the metadata is last, so every file that it lists is complete."""

DATASET_NAME_SEPARATOR = " + "
"""Joins the names of the training data sets in `training["data"]["name"]`."""

_BUNDLED_DIRECTORY = Path(__file__).parents[1] / "bundled"


@dataclass(frozen=True, kw_only=True)
class ModelMetadata:
    """The description of a model, exposed as `Detector.card`. `ModelSchema` defines its stored form."""

    format_version: int = field(default_factory=lambda: get_current_version(DocumentKind.MODEL))
    classes: tuple[str, ...]
    """The class names, indexed by class ID."""
    thresholds: dict[str, float]
    """The default score threshold of each class."""
    aliases: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Alternative names that annotations may use for each class."""
    oriented: bool = False
    """Whether the model predicts oriented boxes."""
    bands: tuple[Band, ...] = RGB_BANDS
    """The 8-bit input channels: color names, or 1-based band numbers of the training imagery."""
    gsd: tuple[float, float] | None = None
    """The minimum and maximum ground sample distance of training, in meters per pixel, before `scale`."""
    scale: float
    """The default number of network pixels per source pixel."""
    longest: float = 0
    """The maximum long side of the training objects, in network pixels."""
    shortest: dict[str, float] = field(default_factory=dict)
    """The minimum long side of each class, in network pixels. Shorter boxes have their scores reduced."""
    shortest_m: dict[str, float] = field(default_factory=dict)
    """The minimum long side of each class in meters, applied to imagery of known ground sample distance."""
    largest: float = MAX_OBJECT_SIZE
    """The maximum long side trained at full resolution, in network pixels. Coarser levels detect the rest."""
    grid: int
    """The input width and height must be multiples of this number of pixels."""
    tile: int
    """The default maximum tile size, in network pixels."""
    architecture: dict[str, Any]
    """The serialized `NetworkConfig`."""
    training: dict[str, Any] = field(default_factory=dict)
    """The initial model, data, recipe and duration of the training run."""
    figures: dict[str, dict[str, Any]] = field(default_factory=dict)
    """`Scores.as_dict()` for each training data set that has validation images."""
    terms: tuple[str, ...] = ()
    """Attribution and license terms of the training data. Fine-tuned models inherit them."""
    failures: tuple[str, ...] = ()
    """Descriptions of known failure modes."""
    sizes: dict[str, int] = field(default_factory=dict)
    """The size in bytes of each other file in the model directory."""

    @classmethod
    def from_schema(cls, schema: ModelSchema) -> Self:
        """Convert from the stored form."""
        return cls(**dict(schema))

    def to_schema(self) -> ModelSchema:
        """Validate the fields and convert to the stored form."""
        return ModelSchema(**vars(self))

    def as_dict(self) -> dict[str, Any]:
        """Return the contents of `card.json` as JSON-compatible values."""
        return self.to_schema().model_dump(mode="json")

    @property
    def band_numbers(self) -> list[int] | None:
        """The 1-based bands to read; None if the model reads the bands that a file marks as RGB."""
        return [band for band in self.bands if isinstance(band, int)] or None

    @property
    def training_dataset_names(self) -> list[str]:
        """The names of the data sets that the model was trained on."""
        joined_names: str = self.training.get("data", {}).get("name", "")
        return joined_names.split(DATASET_NAME_SEPARATOR)

    def select_bands(self, requested_bands: Sequence[int] | None) -> Sequence[int] | None:
        """Return `requested_bands`, or else `band_numbers`.

        Warns if the default is three numbered bands, because a user may expect the file's RGB bands.
        """
        if requested_bands:
            return requested_bands
        if self.band_numbers and len(self.bands) == len(RGB_BANDS):
            band_list = ",".join(map(str, self.bands))
            emit_warning(t"Reading bands {band_list}, as in training. {Parameter('bands')} selects others.")
        return self.band_numbers

    def check_band_count(self, band_count: int) -> None:
        """Raise `ParameterConflictError` unless the model has `band_count` input channels."""
        if band_count != len(self.bands):
            raise ParameterConflictError(
                t"The model takes {len(self.bands)} bands, but {Parameter('bands')} selects {band_count}."
            )


def list_bundled_models() -> list[str]:
    """Return the sorted names of the models that are installed with the package."""
    return sorted(path.parent.name for path in _BUNDLED_DIRECTORY.glob(f"*/{METADATA_FILENAME}"))


def find_model_directory(model: StrPath) -> Path:
    """Resolve a bundled model's name or a path. `./name` selects a directory that has a bundled name."""
    if isinstance(model, str) and model in list_bundled_models():
        return _BUNDLED_DIRECTORY / model
    directory = Path(model)
    if not (directory / METADATA_FILENAME).is_file():
        cause = f"it has no {METADATA_FILENAME}" if directory.exists() else "it does not exist"
        raise InputNotFoundError(
            f"{directory} is not a model: {cause}. "
            f"Specify the output directory of a training run, or one of: {', '.join(list_bundled_models())}.",
            path=directory,
        )
    return directory


def read_model_metadata(directory: Path) -> ModelMetadata:
    """Read the metadata in `directory`, and check that no file that it lists is missing or truncated."""
    metadata = ModelMetadata.from_schema(read_document(directory / METADATA_FILENAME, ModelSchema))
    for filename, expected_size in metadata.sizes.items():
        path = directory / filename
        if not path.is_file() or path.stat().st_size < expected_size:
            raise InvalidFileError(
                f"{path} is missing or truncated. Copy the model directory again.", path=path
            )
    return metadata


def write_model_metadata(metadata: ModelMetadata, directory: Path) -> None:
    """Write `card.json` in `directory`. The caller makes the write atomic."""
    write_document(metadata.to_schema(), directory / METADATA_FILENAME)
