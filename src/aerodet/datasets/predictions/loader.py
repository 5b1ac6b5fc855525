"""Reading of a prediction file or directory in any supported format, and checks of its contents."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from aerodet.datasets.builder import NonPixelCoordinatesError
from aerodet.datasets.dataset import Sample
from aerodet.datasets.formats import vector
from aerodet.datasets.parsing import LabelFile
from aerodet.datasets.predictions.coco import read_coco_predictions
from aerodet.datasets.predictions.image_ids import (
    UNSELECTED_INDEX,
    ImageReferenceResolver,
    PredictionImageIndex,
)
from aerodet.datasets.predictions.text import read_text_predictions
from aerodet.errors import (
    AerodetWarning,
    InputNotFoundError,
    Parameter,
    ParameterConflictError,
    emit_warning,
    warn_skipped,
)
from aerodet.ops.polygons import is_oriented
from aerodet.structures.instances import Instances
from aerodet.utils.files import list_files

MAX_NORMALIZED_COORDINATE = 1.5
"""If no coordinate in a file is greater, its boxes are fractions of the image and not pixels."""
MIN_IMAGE_COVERAGE = 0.75
"""If a smaller fraction of the images with objects has predictions, the file is probably incomplete."""


class LoadedPredictions(NamedTuple):
    """The contents of a prediction file."""

    instances: Instances
    """In source pixels, with `image_indices` and `bounds`. `corners` is None if all boxes are horizontal."""
    class_names: tuple[str, ...]
    """The classes that have predictions, which `instances.class_ids` index."""


class IncompletePredictionsWarning(AerodetWarning):
    """`missing_count` of the `image_count` images with objects have no predictions in the file at `path`."""

    def __init__(self, path: Path, missing_count: int, image_count: int) -> None:
        super().__init__(
            f"{path.name} has no detections for {missing_count} of the {image_count} images with objects."
        )
        self.path = path
        self.missing_count = missing_count
        self.image_count = image_count


def read_predictions(
    path: Path, image_index: PredictionImageIndex, remapped_names: Collection[str] = ()
) -> LoadedPredictions:
    """Read the predictions for `image_index.samples`, and skip those for its other images with a warning.

    Args:
        path: A prediction file, or a directory of them.
        image_index: The images that the predictions may refer to.
        remapped_names: The keys of the user's class mapping. Class IDs among them are not translated to the
            labels' class names, so that the mapping applies to them.
    """
    if not path.exists():
        raise InputNotFoundError(f"{path} does not exist.", path=path)
    file_paths = list_files(path) if path.is_dir() else [path]
    files = [LabelFile(file_path) for file_path in file_paths]
    resolver = ImageReferenceResolver(image_index, path)
    coco_file = _find_coco_file(files)
    if coco_file:
        instances, class_names = read_coco_predictions(
            coco_file, resolver, image_index.samples, remapped_names
        )
    else:
        instances, class_names = read_text_predictions(path, files, image_index, resolver, remapped_names)

    instances = _exclude_unselected_images(instances, path)
    if len(instances) and 0 < instances.get_bounds().max() <= MAX_NORMALIZED_COORDINATE:
        message = (
            f"Every box in {path} is within a pixel of the origin. Use pixels, not normalized coordinates."
        )
        raise NonPixelCoordinatesError(message, path=path)
    _check_image_coverage(instances, image_index.samples, path)
    return _remove_unused_classes(_remove_horizontal_corners(instances), class_names)


def _find_coco_file(files: Sequence[LabelFile]) -> LabelFile | None:
    """Return the only JSON file that is not GeoJSON, if it is the only file or has COCO's keys."""
    json_files = [file for file in files if file.suffix == ".json" and not vector.FORMAT.matches_file(file)]
    if len(json_files) == 1 and (len(files) == 1 or b'"image_id"' in json_files[0].head):
        return json_files[0]
    return None


def _exclude_unselected_images(instances: Instances, path: Path) -> Instances:
    unselected_mask = instances.get_image_indices() == UNSELECTED_INDEX
    if not unselected_mask.any():
        return instances
    if unselected_mask.all():
        raise ParameterConflictError(
            t"No detection in {path} is on the images being evaluated. Select another {Parameter('split')}."
        )
    skipped_count = int(unselected_mask.sum())
    warn_skipped("detection(s) on images that are not being evaluated, from", [path.name], skipped_count)
    return instances[np.flatnonzero(~unselected_mask)]


def _check_image_coverage(instances: Instances, samples: Sequence[Sample], path: Path) -> None:
    prediction_counts = np.bincount(instances.get_image_indices(), minlength=len(samples))
    has_objects_mask = np.array([len(sample.annotations) > 0 for sample in samples], np.bool_)
    covered_mask = prediction_counts[has_objects_mask] > 0
    if covered_mask.any() and covered_mask.mean() < MIN_IMAGE_COVERAGE:
        emit_warning(IncompletePredictionsWarning(path, int(np.sum(~covered_mask)), len(covered_mask)))


def _remove_horizontal_corners(instances: Instances) -> Instances:
    """Return `instances` without `corners`, unless some quadrilateral is not a horizontal box."""
    if instances.corners is None or is_oriented(instances.corners).any():
        return instances
    return Instances.from_bounds(
        instances.get_bounds(), instances.scores, instances.class_ids, image_indices=instances.image_indices
    )


def _remove_unused_classes(instances: Instances, class_names: Sequence[str]) -> LoadedPredictions:
    used_mask = np.bincount(instances.class_ids, minlength=len(class_names)) > 0
    used_names = tuple(name for name, is_used in zip(class_names, used_mask, strict=True) if is_used)
    return LoadedPredictions(instances.remap_classes(np.cumsum(used_mask) - 1), used_names)
