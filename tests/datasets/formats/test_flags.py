"""Object flags, ignored regions and skipped shapes, in the formats that have them."""

import pytest
from layouts import LAYOUTS, OBJECT_BOUNDS, QUADRILATERALS, build_coco_document, format_rows, write_files

from aerodet import read_dataset
from aerodet.datasets.dataset import ObjectFlag
from aerodet.datasets.validation_report import DatasetProblemWarning, Problem

pytestmark = pytest.mark.filterwarnings("error::aerodet.AerodetWarning")


def read_single_sample(directory, label_files):
    (sample,) = read_dataset(write_files(directory, {"a.png": None} | label_files)).samples
    return sample


def test_dota_difficult_column_sets_the_flag(tmp_path):
    text = "".join(format_rows(f"{{}} ship {flag}", QUADRILATERALS[:1]) for flag in "012")
    flags = read_single_sample(tmp_path, {"a.txt": text}).annotations.flags
    assert flags.tolist() == [ObjectFlag.NORMAL, ObjectFlag.DIFFICULT, ObjectFlag.TRUNCATED]


def test_visdrone_has_ignored_regions_and_unevaluated_objects(tmp_path):
    text = "1,2,3,4,0,0,0,0\n5,5,5,5,0,4,0,0\n5,5,5,5,1,11,0,0\n5,5,5,5,1,4,0,0"
    sample = read_single_sample(tmp_path, {"a.txt": text})
    assert sample.ignored_bounds.tolist() == [[1, 2, 4, 6]]
    assert sample.annotations.flags.tolist() == [ObjectFlag.CROWD, ObjectFlag.CROWD, ObjectFlag.NORMAL]


def test_coco_crowd_keeps_its_declared_area(tmp_path):
    crowd_fields = {"iscrowd": 1, "area": 7, "segmentation": {"counts": "abc", "size": [100, 200]}}
    document = build_coco_document(["a.png"], [(0, 0, OBJECT_BOUNDS[0], crowd_fields)])
    annotations = read_single_sample(tmp_path, {"x.json": document}).annotations
    assert annotations.flags.tolist() == [ObjectFlag.CROWD]
    assert annotations.areas.tolist() == [7]


def test_uavdt_ignored_region_applies_only_to_its_frame(tmp_path):
    extra_files = {
        "M/M0203/img000002.jpg": None,
        "GT/M0203_gt_whole.txt": "1,1,20,10,40,20,1,1,3\n2,1,21,10,40,20,1,1,3",
        "GT/M0203_gt_ignore.txt": "2,7,5,6,7,8,1,-1,-1",
    }
    first_frame, second_frame = read_dataset(
        write_files(tmp_path, LAYOUTS["uavdt"].files | extra_files)
    ).samples
    assert len(first_frame.ignored_bounds) == 0
    assert second_frame.ignored_bounds.tolist() == [[5, 6, 12, 14]]


def test_uavdt_frame_without_rows_is_not_background(tmp_path):
    write_files(tmp_path, LAYOUTS["uavdt"].files | {"M/M0203/img000002.jpg": None})
    dataset = read_dataset(tmp_path, quiet=True)
    assert [sample.source for sample in dataset.samples] == ["M/M0203/img000001.jpg"]
    assert dataset.unannotated_sources == ("M/M0203/img000002.jpg",)


def test_labelme_group_is_one_object_and_ignore_label_is_a_region(tmp_path):
    shapes = [
        {
            "label": label,
            "shape_type": "rectangle",
            "points": [[left, 10], [left + 10, 30]],
            "group_id": group_id,
        }
        for label, left, group_id in [
            ("ship", 10, 0),
            ("ship", 70, None),
            ("ship", 40, 0),
            ("ship", 90, None),
            ("mast", 20, 0),
            ("__ignore__", 120, None),
            ("_background_", 150, None),
        ]
    ]
    dataset = read_dataset(write_files(tmp_path, {"a.png": None, "a.json": {"shapes": shapes}}))
    (sample,) = dataset.samples
    assert dataset.classes == ("mast", "ship")
    assert sample.annotations.bounds[:, ::2].tolist() == [[10, 50], [70, 80], [90, 100], [20, 30]]
    assert sample.ignored_bounds.tolist() == [[120, 10, 130, 30]]


def test_labelme_circle_becomes_a_box_and_line_is_skipped(tmp_path):
    shapes = [
        {"label": "a", "shape_type": shape_type, "points": [[50, 50], [53, 54]]}
        for shape_type in ("circle", "line")
    ]
    with pytest.warns(DatasetProblemWarning) as caught:
        sample = read_single_sample(tmp_path, {"a.json": {"shapes": shapes}})
    (warning,) = caught
    assert warning.message.problem is Problem.SHAPES_WITHOUT_BOXES
    assert warning.message.locations == ("a.json",)
    assert sample.annotations.bounds.tolist() == [[45, 45, 55, 55]]
