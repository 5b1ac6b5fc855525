"""`aerodet.inspect`: describe a data set, a raster or a model, and list a data set's problems."""

from enum import StrEnum, auto
from pathlib import Path
from typing import Any

import numpy as np

from aerodet.datasets.dataset import Dataset
from aerodet.datasets.loader import LabelPaths, resolve_dataset
from aerodet.datasets.statistics import compute_dataset_statistics
from aerodet.errors import MissingParameterError, OutputExistsError, Parameter
from aerodet.geo.georeference import Georeference
from aerodet.imagery.discovery import IMAGE_SUFFIXES
from aerodet.imagery.gdal_io import gdal_environment, open_raster
from aerodet.storage.model_directory import (
    METADATA_FILENAME,
    find_model_directory,
    list_bundled_models,
    read_model_metadata,
)
from aerodet.utils.files import StrPath, check_suffix, check_writable, write_atomically

CONTACT_SHEET_SUFFIXES = (".jpg", ".jpeg", ".png")


class InputKind(StrEnum):
    """What a path denotes. The values are those of the `kind` key in the result of `inspect`."""

    DATASET = auto()
    RASTER = auto()
    MODEL = auto()


def inspect(
    path: Dataset | StrPath,
    *,
    labels: LabelPaths = None,
    output: StrPath | None = None,
    overwrite: bool = False,
) -> dict[str, Any]:
    """Describe a data set, a raster or a model in JSON-serializable values. The key `kind` says which.

    Args:
        path: A directory, a label file, a data set from `read_dataset`, an image, or a model.
        labels: Label files to read instead of those in `path`.
        output: A .jpg or .png file for a contact sheet of a data set.
        overwrite: Whether `output` may be replaced.
    """
    if not isinstance(path, Dataset) and not labels:
        kind = detect_input_kind(path)
        if kind is not InputKind.DATASET and output is not None:
            raise MissingParameterError(
                t"A contact sheet shows labels, and {path} is a {kind}. Pass them as {Parameter('labels')}."
            )
        if kind is InputKind.MODEL:
            return {"kind": kind.value, **read_model_metadata(find_model_directory(path)).as_dict()}
        if kind is InputKind.RASTER:
            return {"kind": kind.value, **_describe_raster(Path(path))}

    output_path = None if output is None else Path(output)
    if output_path:
        check_suffix(output_path, "output", CONTACT_SHEET_SUFFIXES)
        check_writable(output_path.parent, [output_path.name], overwrite=overwrite)
    dataset = resolve_dataset(path, labels, quiet=True)
    if output_path:
        _save_contact_sheet(dataset, output_path, overwrite=overwrite)
    return {"kind": InputKind.DATASET.value, **compute_dataset_statistics(dataset)}


def detect_input_kind(path: StrPath) -> InputKind:
    """Classify `path`, which may be the name of a bundled model. Anything unrecognized is a data set."""
    if path in list_bundled_models() or Path(path, METADATA_FILENAME).is_file():
        return InputKind.MODEL
    if Path(path).suffix.lower() in IMAGE_SUFFIXES and not Path(path).is_dir():
        return InputKind.RASTER
    return InputKind.DATASET


def _save_contact_sheet(dataset: Dataset, path: Path, *, overwrite: bool) -> None:
    from aerodet.reports.contact_sheet import write_contact_sheet  # Its drawing libraries are slow to import.

    if path.resolve() in {sample.get_image_path().resolve() for sample in dataset.samples}:
        raise OutputExistsError(f"{path} is an image of the data set. Choose another output.", path=path)
    with write_atomically(path.parent, [path.name], overwrite=overwrite) as temporary_directory:
        write_contact_sheet(dataset, temporary_directory / path.name)


def _describe_raster(path: Path) -> dict[str, Any]:
    """Return the header of a raster. `pixel_metres` is the GSD along x and y at its center."""
    with gdal_environment(str(path)), open_raster(path) as raster:
        georeference = Georeference.from_dataset(raster, str(path))
        center = np.array([raster.width, raster.height]) / 2
        gsd = georeference.compute_gsd(center) if georeference else None
        block_height, block_width = raster.block_shapes[0]
        return {
            "format": raster.driver,
            "width": raster.width,
            "height": raster.height,
            "bands": [interpretation.name for interpretation in raster.colorinterp],
            "type": raster.dtypes[0],
            "nodata": None if raster.nodata is None else f"{raster.nodata:g}",
            "block": [block_width, block_height],
            "overviews": raster.overviews(1),
            "crs": (georeference.crs_name or None) if georeference else None,
            "pixel_metres": [float(f"{value:.4g}") for value in gsd] if gsd else None,
        }
