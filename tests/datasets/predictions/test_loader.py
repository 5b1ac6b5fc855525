"""`read_predictions` with an image index that has no labels, or only some of its images selected."""

import pytest
from layouts import OBJECT_BOUNDS, QUADRILATERALS, SHIP_BOX, SHIP_CORNERS, format_rows, write_files

from aerodet import read_dataset
from aerodet.datasets.predictions.coco import InvalidResultError
from aerodet.datasets.predictions.image_ids import ImageReferenceError, PredictionImageIndex
from aerodet.datasets.predictions.loader import read_predictions
from aerodet.errors import SkippedInputWarning

COCO_RESULT = {"image_id": "b", "category_id": "ship", "score": 0.5, "bbox": [1, 2, 8, 6]}


@pytest.fixture
def image_index(tmp_path):
    return PredictionImageIndex.from_files(tmp_path, {name: tmp_path / name for name in ("a.png", "b.png")})


def test_horizontal_predictions_have_bounds_and_no_corners(tmp_path, image_index):
    write_files(tmp_path, {"Task1_ship.txt": format_rows("b 0.5 {}", QUADRILATERALS)})
    instances, class_names = read_predictions(tmp_path / "Task1_ship.txt", image_index)
    assert class_names == ("ship",)
    assert instances.image_indices.tolist() == [1, 1]
    assert list(map(tuple, instances.bounds.tolist())) == OBJECT_BOUNDS
    assert instances.corners is None


def test_oriented_predictions_keep_their_corners(tmp_path, image_index):
    write_files(tmp_path, {"results.json": [COCO_RESULT | {"poly": SHIP_CORNERS}]})
    instances, _ = read_predictions(tmp_path / "results.json", image_index)
    assert instances.corners.ravel().tolist() == SHIP_CORNERS
    assert instances.boxes[0, :2] == pytest.approx(SHIP_BOX[:2])
    assert sorted(instances.boxes[0, 2:4]) == pytest.approx([20, 50])


@pytest.mark.parametrize("invalid_fields", [{"bbox": [1, 2, -8, 6]}, {"category_id": ""}])
def test_invalid_coco_result_is_identified(tmp_path, image_index, invalid_fields):
    write_files(tmp_path, {"results.json": [COCO_RESULT, COCO_RESULT | invalid_fields]})
    with pytest.raises(InvalidResultError) as raised:
        read_predictions(tmp_path / "results.json", image_index)
    assert raised.value.result_index == 1


def test_unknown_image_is_rejected(tmp_path, image_index):
    write_files(tmp_path, {"results.json": [COCO_RESULT | {"image_id": "c"}]})
    with pytest.raises(ImageReferenceError) as raised:
        read_predictions(tmp_path / "results.json", image_index)
    assert raised.value.reference == "c"


def test_predictions_for_unselected_images_are_skipped_with_their_classes(tmp_path):
    labels = format_rows("{} ship 0", QUADRILATERALS)
    dataset = read_dataset(
        write_files(tmp_path, {"a.png": None, "a.txt": labels, "b.png": None, "b.txt": labels})
    )
    write_files(
        tmp_path, {"results.json": [COCO_RESULT | {"image_id": "a", "category_id": "car"}, COCO_RESULT]}
    )
    image_index = PredictionImageIndex.from_dataset(dataset, dataset.samples[1:])
    with pytest.warns(SkippedInputWarning) as recorded:
        instances, class_names = read_predictions(tmp_path / "results.json", image_index)
    assert recorded[0].message.count == 1
    assert class_names == ("ship",)
    assert instances.class_ids.tolist() == [0]
    assert instances.image_indices.tolist() == [0]
