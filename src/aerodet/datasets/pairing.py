"""Pairing of annotation records with image files, so that each image has at most one record."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from aerodet.datasets.errors import AmbiguousLabelsError
from aerodet.datasets.image_index import (
    ImageIndex,
    MatchRank,
    PathParts,
    find_directory_split,
    get_filename,
    parse_image_name,
    parse_split_name,
)
from aerodet.datasets.records import AnnotationRecord
from aerodet.datasets.validation_report import Problem, ValidationReport
from aerodet.errors import InvalidFileError, Parameter

_RESOLVED_RANK = MatchRank(99, 99, 99)
"""The rank of an image that the format's reader resolved itself, which exceeds that of any name match."""


class _Candidate(NamedTuple):
    """A record and the best image for it. Several candidates may have the same image."""

    record_index: int
    record: AnnotationRecord
    image_path: Path
    rank: MatchRank
    is_primary_match: bool
    """False if the label file's stem matched no image, and the name inside the file did."""

    @property
    def priority(self) -> tuple[bool, int, int]:
        """Among the candidates for one image, the greatest is read."""
        return self.is_primary_match, self.rank.ancestor_depth, self.rank.similarity


class _LabelVariant(NamedTuple):
    """Which of a data set's alternative label sets a record is from. The greatest is read."""

    is_oriented: bool
    version: list[str]
    """The last version number in the path, such as ["1.5"]; empty if there is none."""
    has_objects: bool


type _PairingKey = tuple[Path, frozenset[str] | None]
"""An image, with the splits of a record that a reader resolved: it may divide one raster among splits."""


def pair_records_with_images(
    records: Sequence[AnnotationRecord], image_index: ImageIndex, report: ValidationReport
) -> list[AnnotationRecord]:
    """Return one record for each annotated image, with `image_path` set, in the order of `records`.

    Records without an image are added to `report`, unless no record has one and the result is empty.
    """
    selected: dict[_PairingKey, _Candidate] = {}
    superseded_indices = set()
    skipped_variant: tuple[_PairingKey, Path] | None = None
    for candidate in _exclude_distant_matches(_find_candidates(records, image_index)):
        key = (candidate.image_path, candidate.record.splits if candidate.record.is_image_resolved else None)
        current = selected.get(key)
        if current is None or candidate.priority > current.priority:
            selected[key] = candidate
        elif candidate.priority == current.priority:
            retained, superseded = _resolve_tie(current, candidate)
            selected[key] = retained
            superseded_indices.add(superseded.record_index)
            if _get_label_variant(superseded.record) != _get_label_variant(retained.record):
                skipped_variant = (key, superseded.record.label_path)
    if not selected:
        return []

    selected_by_index = {candidate.record_index: candidate for candidate in selected.values()}
    unpaired_names = [
        get_record_name(record, image_index)
        for record_index, record in enumerate(records)
        if record_index not in selected_by_index and record_index not in superseded_indices
    ]
    report.add_problem(Problem.LABELS_WITHOUT_IMAGES, unpaired_names)
    if skipped_variant:
        key, skipped_path = skipped_variant
        report.add_note(
            t"Read {selected[key].record.label_path.parent}, and not other label sets such as "
            t"{skipped_path.parent}. {Parameter('labels')} selects a set."
        )
    candidates = (selected_by_index[record_index] for record_index in sorted(selected_by_index))
    return [replace(candidate.record, image_path=candidate.image_path) for candidate in candidates]


def get_record_name(record: AnnotationRecord, image_index: ImageIndex) -> str:
    """Return the name that identifies a record without an image: its file, or the image name it states."""
    if record.is_single_image_file:
        return image_index.get_source_name(record.label_path)
    return record.image_name.replace("\\", "/")


def _find_candidates(records: Sequence[AnnotationRecord], image_index: ImageIndex) -> list[_Candidate]:
    candidates = (_find_candidate(index, record, image_index) for index, record in enumerate(records))
    return [candidate for candidate in candidates if candidate]


def _find_candidate(
    record_index: int, record: AnnotationRecord, image_index: ImageIndex
) -> _Candidate | None:
    if record.is_image_resolved:
        if record.image_path is None:
            return None
        return _Candidate(record_index, record, record.image_path, _RESOLVED_RANK, True)

    label_path = record.label_path
    stem = label_path.stem
    if not record.is_single_image_file:
        match = image_index.find_image(label_path, record.image_name, parse_split_name(stem))
        return _Candidate(record_index, record, match.path, match.rank, True) if match else None

    # The file's stem takes precedence. The name inside the file only adds a suffix to it, or is a fallback.
    filename = get_filename(record.image_name)
    has_same_stem = (
        filename.startswith(f"{stem}.") and parse_image_name(filename).stem == parse_image_name(stem).stem
    )
    match = image_index.find_image(label_path, filename if has_same_stem else stem)
    is_primary_match = match is not None
    if match is None and filename:
        match = image_index.find_image(label_path, filename)
    if match is None:
        return None
    splits = {
        find_directory_split(image_index.get_directory_parts(path)) for path in (label_path, match.path)
    }
    if len(splits - {None, "trainval"}) > 1:
        return None
    return _Candidate(record_index, record, match.path, match.rank, is_primary_match)


def _exclude_distant_matches(candidates: Sequence[_Candidate]) -> list[_Candidate]:
    """Keep only the matches that are as close as the closest one from the same directory of labels.

    A record whose own image is missing must not be paired with another flight's image of the same name.
    """
    group_keys = [
        (candidate.record.label_path.parts[:-1], _get_reference_directory(candidate.record))
        for candidate in candidates
    ]
    max_depths: dict[tuple[PathParts, PathParts], tuple[int, int]] = defaultdict(lambda: (0, 0))
    for group_key, candidate in zip(group_keys, candidates, strict=True):
        max_depths[group_key] = max(max_depths[group_key], candidate.rank[:2])
    files_with_valid_paths = {
        candidate.record.label_path for candidate in candidates if candidate.rank.reference_depth
    }

    close_candidates = []
    for group_key, candidate in zip(group_keys, candidates, strict=True):
        _, reference_directory = group_key
        # If some directories in a file match, a reference whose directory does not is to a missing image.
        is_in_wrong_directory = (
            reference_directory
            and not candidate.rank.reference_depth
            and candidate.record.label_path in files_with_valid_paths
        )
        if candidate.rank[:2] == max_depths[group_key] and not is_in_wrong_directory:
            close_candidates.append(candidate)
    return close_candidates


def _get_reference_directory(record: AnnotationRecord) -> PathParts:
    return () if record.is_single_image_file else parse_image_name(record.image_name).directories


def _resolve_tie(first: _Candidate, second: _Candidate) -> tuple[_Candidate, _Candidate]:
    """Return the retained and the superseded one of two candidates with the same image and priority."""
    first_path = first.record.label_path
    second_path = second.record.label_path
    if first_path == second_path:  # One table that refers to the image in two ways.
        if first.record.is_unique_entry:
            message = f"{first_path} lists {first.image_path} twice. Remove one entry."
            raise InvalidFileError(message, path=first_path)
        merged_record = replace(first.record, objects=first.record.objects + second.record.objects)
        return first._replace(record=merged_record), second

    first_variant = _get_label_variant(first.record)
    second_variant = _get_label_variant(second.record)
    if first_variant != second_variant:
        return (first, second) if first_variant > second_variant else (second, first)

    if _list_objects(first.record) != _list_objects(second.record):
        raise AmbiguousLabelsError(
            t"{first_path} and {second_path} both annotate {first.image_path}. "
            t"Select one set with {Parameter('labels')}.",
            paths=[first_path, second_path],
        )
    merged_record = replace(first.record, splits=first.record.splits | second.record.splits)
    return first._replace(record=merged_record), second


def _list_objects(record: AnnotationRecord) -> list[tuple[str, Sequence[float]]]:
    return [(annotation.class_name, annotation.points) for annotation in record.objects]


def _get_label_variant(record: AnnotationRecord) -> _LabelVariant:
    path_tail = "/".join(record.label_path.parts[-4:]).lower()
    return _LabelVariant(
        is_oriented=not re.search(r"hbb|horizontal|task2", path_tail),
        version=re.findall(r"v(\d\.\d)", path_tail)[-1:],
        has_objects=bool(record.objects),
    )
