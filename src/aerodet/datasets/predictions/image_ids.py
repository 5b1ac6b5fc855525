"""Resolution of the image names and COCO image IDs in a prediction file to sample indices."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from aerodet.datasets.dataset import EMPTY_ANNOTATIONS, Dataset, Sample
from aerodet.datasets.image_index import PathParts, count_common_prefix, parse_image_name
from aerodet.datasets.stem_aliases import StemResolver
from aerodet.errors import (
    InvalidFileError,
    Message,
    MissingParameterError,
    Parameter,
    emit_warning,
    format_name_list,
)

UNSELECTED_INDEX = -1
"""The index of an image that is in the data set, but not among the selected samples."""


class ImageReferenceError(InvalidFileError):
    """The image name or ID `reference` in a prediction file does not identify exactly one image."""

    def __init__(self, message: Message, *, path: Path, reference: int | str) -> None:
        super().__init__(message, path=path)
        self.reference = reference


@dataclass(frozen=True)
class PredictionImageIndex:
    """The images that a prediction file may refer to."""

    root: Path
    """The directory that the sources are relative to."""
    samples: tuple[Sample, ...]
    """The selected images, which the predictions' `image_indices` index."""
    known_samples: tuple[Sample, ...]
    """The images of every split. Predictions for those that are not selected are skipped, not rejected."""
    unannotated_sources: tuple[str, ...] = ()
    """Images without labels, whose predictions are skipped too."""
    yolo_class_names: tuple[str, ...] = ()
    """The class names by YOLO class ID. Only YOLO labels define them."""
    keypoint_value_count: int = 0
    """As in `Dataset`."""

    @classmethod
    def from_dataset(cls, dataset: Dataset, samples: Sequence[Sample]) -> Self:
        """Index the images of `dataset`, of which `samples` are selected."""
        yolo_class_names = dataset.classes if dataset.format in ("yolo", "yolo-obb") else ()
        return cls(
            dataset.root,
            tuple(samples),
            dataset.samples,
            dataset.unannotated_sources,
            yolo_class_names,
            dataset.keypoint_value_count,
        )

    @classmethod
    def from_files(cls, root: Path, paths_by_source: Mapping[str, Path]) -> Self:
        """Index images without labels, all selected. Each source is the image's path relative to `root`."""
        samples = tuple(Sample(source, path, EMPTY_ANNOTATIONS) for source, path in paths_by_source.items())
        return cls(root, samples, samples)

    def list_image_paths(self) -> list[Path]:
        """Return the path of every image, selected or not."""
        annotated_paths = [sample.path for sample in self.known_samples if sample.path]
        return annotated_paths + [self.root / source for source in self.unannotated_sources]


class _IndexedSource(NamedTuple):
    source: str
    reversed_directories: PathParts
    suffix: str


class ImageReferenceResolver:
    """Maps the paths, unique names or stems, and COCO IDs in one prediction file to sample indices."""

    def __init__(self, image_index: PredictionImageIndex, prediction_path: Path) -> None:
        self._path = prediction_path
        self._root = image_index.root
        selected_indices = {sample.source: index for index, sample in enumerate(image_index.samples)}
        if len(selected_indices) < len(image_index.samples):
            raise MissingParameterError(
                t"{self._root} has several splits on one image. Evaluate one {Parameter('split')} at a time."
            )
        known_sources = [sample.source for sample in image_index.known_samples]
        known_sources += image_index.unannotated_sources
        self._index_by_source = dict.fromkeys(known_sources, UNSELECTED_INDEX) | selected_indices

        self._sources_by_stem: dict[str, list[_IndexedSource]] = defaultdict(list)
        for source in self._index_by_source:
            directories, stem, suffix = parse_image_name(source)
            if not suffix:  # In a data set without images, the source is the label file.
                stem = re.sub(r"\.(txt|xml|json)$", "", stem)
            # An integer image ID has lost the leading zeros of the stem.
            keys = {stem, stem.lstrip("0") or "0"} if stem.isdecimal() else {stem}
            for key in keys:
                self._sources_by_stem[key].append(_IndexedSource(source, directories[::-1], suffix))
        self._stem_resolver = StemResolver(self._sources_by_stem)

        self._indices_by_coco_id: dict[int | str, list[int]] = {}
        for index, sample in enumerate(image_index.samples):
            if sample.coco_ids:
                self._indices_by_coco_id.setdefault(sample.coco_ids.image_id, []).append(index)
        for sample in image_index.known_samples:
            if sample.coco_ids:
                self._indices_by_coco_id.setdefault(sample.coco_ids.image_id, [UNSELECTED_INDEX])

        self._first_references: dict[str, tuple[PathParts, str]] = {}
        """For each source, the reversed directories and the text of the first name that resolved to it."""

    def contains_name(self, name: str) -> bool:
        """Return whether any image has the stem of `name`."""
        return self._stem_resolver.resolve_stem(parse_image_name(name).stem) in self._sources_by_stem

    def resolve_name(self, name: str) -> int:
        """Return the sample index for a path, file name or stem.

        Raises:
            ImageReferenceError: `name` matches no image or several, or it matches the same image as an
                earlier path in a different directory.
        """
        directories, stem, suffix = parse_image_name(name)
        reversed_directories = directories[::-1]
        if name in self._index_by_source:
            sources = [name]
        else:
            sources = self._find_best_sources(reversed_directories, stem, suffix)
        if len(sources) != 1:
            cause = f"matches several images: {format_name_list(sources)}" if sources else "matches no image"
            message = f"{self._path}: '{name}' {cause}. Name each image by its path from {self._root}."
            raise ImageReferenceError(message, path=self._path, reference=name)

        (source,) = sources
        first_directories, first_name = self._first_references.setdefault(
            source, (reversed_directories, name)
        )
        comparable_depth = min(len(first_directories), len(reversed_directories))
        if count_common_prefix(first_directories, reversed_directories) < comparable_depth:
            message = f"{self._path} has both '{first_name}' and '{name}', but the labels have only {source}."
            raise ImageReferenceError(message, path=self._path, reference=name)
        return self._index_by_source[source]

    def resolve_ids(self, image_ids: Sequence[int | str]) -> list[int]:
        """Return the sample index for each COCO image ID. If the labels have no IDs, they are names."""
        integer_ids = [image_id for image_id in image_ids if isinstance(image_id, int)]
        if integer_ids and not self._indices_by_coco_id:
            remedy = t"If they are the IDs of a COCO label file, pass that file as {Parameter('labels')}."
            for image_id in integer_ids:
                if not self.contains_name(str(image_id)):
                    message = t"{self._path}: the image_id {image_id} matches no image name. {remedy}"
                    raise ImageReferenceError(message, path=self._path, reference=image_id)
            emit_warning(
                t"The labels have no IDs, so each image_id in {self._path.name} is read as a name. {remedy}"
            )
        return [self._resolve_id(image_id) for image_id in image_ids]

    def _resolve_id(self, image_id: int | str) -> int:
        indices = self._indices_by_coco_id.get(image_id, [])
        if len(indices) > 1:
            raise ImageReferenceError(
                t"{self._path}: several images have the ID {image_id}. "
                t"Evaluate one {Parameter('split')} at a time.",
                path=self._path,
                reference=image_id,
            )
        if indices:
            return indices[0]
        if self._indices_by_coco_id and isinstance(image_id, int):
            message = f"{self._path}: no image in the labels has the ID {image_id}."
            raise ImageReferenceError(message, path=self._path, reference=image_id)
        return self.resolve_name(str(image_id))

    def _find_best_sources(self, reversed_directories: PathParts, stem: str, suffix: str) -> list[str]:
        """Return the sources with `stem` that share the most trailing directories, and then the suffix."""
        ranks = {}
        for candidate in self._sources_by_stem.get(self._stem_resolver.resolve_stem(stem), ()):
            shared_depth = count_common_prefix(reversed_directories, candidate.reversed_directories)
            ranks[candidate.source] = (shared_depth, candidate.suffix == suffix)
        best_rank = max(ranks.values(), default=None)
        return [source for source, rank in ranks.items() if rank == best_rank]
