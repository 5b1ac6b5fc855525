"""UAVDT: two text files per video sequence, whose frames are `<sequence>/img000001.jpg` and so on.

    <sequence>_gt_whole.txt     frame,id,left,top,width,height,out_of_view,occlusion,category
    <sequence>_gt_ignore.txt    the same columns, for ignored regions

`<sequence>_gt.txt` is for the tracking task and is not read. A frame with no rows was not annotated, so it
is not background.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from aerodet.datasets.parsing import LabelFile, RowReader, parse_numbers
from aerodet.datasets.records import (
    AnnotationRecord,
    LabelFormat,
    ObjectAnnotation,
    ReaderContext,
    xywh_to_points,
)

_CLASS_NAMES_BY_CATEGORY: dict[float, str] = {1: "car", 2: "truck", 3: "bus"}
_OBJECT_FILE_ENDING = "_gt_whole.txt"
_REGION_FILE_ENDING = "_gt_ignore.txt"
_TEST_SEQUENCE_NUMBERS = {
    203,
    205,
    208,
    209,
    403,
    601,
    602,
    606,
    701,
    801,
    802,
    1001,
    1004,
    1007,
    1009,
    1101,
    1301,
    1302,
    1303,
    1401,
}
"""The benchmark's test split. Its other sequences are the training split."""


def _parse_row(line: str) -> tuple[int, tuple[float, ...], float]:
    """Return the row's frame number, bounds and category."""
    frame_number, _, left, top, width, height, _, _, category = parse_numbers(line.rstrip(", ").split(","))
    return int(frame_number), xywh_to_points(left, top, width, height), category


def _parse_object_row(line: str) -> tuple[int, ObjectAnnotation]:
    """Return the row's frame number and object."""
    frame_number, bounds, category = _parse_row(line)
    return frame_number, ObjectAnnotation(_CLASS_NAMES_BY_CATEGORY[category], bounds)


_COLUMNS = "frame,id,left,top,width,height,out_of_view,occlusion,category"
_OBJECT_ROW_READER = RowReader(_parse_object_row, f"{_COLUMNS} from 1 to 3")
_REGION_ROW_READER = RowReader(_parse_row, _COLUMNS)


def _matches_file(file: LabelFile) -> bool:
    return file.path.name.lower().endswith(_OBJECT_FILE_ENDING)


def _read_records(files: list[LabelFile], context: ReaderContext) -> Iterator[AnnotationRecord]:
    context.declared_classes += _CLASS_NAMES_BY_CATEGORY.values()
    region_paths = {
        (path.parent, path.name.lower()): path
        for path in context.files
        if path.name.lower().endswith(_REGION_FILE_ENDING)
    }
    frame_paths_by_directory = _index_frames(context.image_index.image_paths)
    for file in files:
        sequence_name = file.path.name[: -len(_OBJECT_FILE_ENDING)]
        objects_by_frame = defaultdict(list)
        for frame_number, annotation in _OBJECT_ROW_READER.read_rows(file):
            objects_by_frame[frame_number].append(annotation)
        regions_by_frame = defaultdict(list)
        region_path = region_paths.get((file.path.parent, sequence_name.lower() + _REGION_FILE_ENDING))
        if region_path:
            for frame_number, bounds, _ in _REGION_ROW_READER.read_rows(LabelFile(region_path)):
                regions_by_frame[frame_number].append(bounds)

        frame_paths = frame_paths_by_directory.get(sequence_name.lower(), {})
        splits = _get_official_splits(sequence_name)
        for frame_number in sorted(objects_by_frame):
            yield AnnotationRecord(
                file.path,
                objects_by_frame[frame_number],
                image_name=f"{sequence_name}/img{frame_number:06}.jpg",
                is_single_image_file=False,
                image_path=frame_paths.get(frame_number),
                is_image_resolved=True,
                splits=splits,
                ignored_regions=regions_by_frame[frame_number],
            )


def _index_frames(image_paths: Sequence[Path]) -> dict[str, dict[int, Path]]:
    """Index images by the lowercase name of their parent or grandparent directory, then by frame number."""
    frame_paths: dict[str, dict[int, Path]] = defaultdict(dict)
    for image_path in image_paths:
        number_match = re.search(r"\d+$", image_path.stem)
        if number_match:
            for directory_name in image_path.parts[-3:-1]:
                frame_paths[directory_name.lower()][int(number_match[0])] = image_path
    return frame_paths


def _get_official_splits(sequence_name: str) -> frozenset[str]:
    """Return the split of a sequence that is named like the benchmark's, such as M0203."""
    name_match = re.fullmatch(r"M(\d{4})", sequence_name)
    if not name_match:
        return frozenset()
    return frozenset(["test" if int(name_match[1]) in _TEST_SEQUENCE_NUMBERS else "train"])


FORMAT = LabelFormat(
    "uavdt",
    (".txt",),
    _matches_file,
    _read_records,
    protocol="uavdt",
    has_file_per_image=False,
    keeps_duplicates=True,
)
