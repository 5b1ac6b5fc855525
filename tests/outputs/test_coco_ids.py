"""COCO results with the image and category IDs of a label file."""

import json

import pytest
from helpers import paint_rectangles, write_raster

import aerodet
from aerodet.errors import OutputExistsError, ParameterConflictError, SkippedInputWarning
from aerodet.outputs.errors import CocoIdError

CATEGORIES = [{"id": 1, "name": "tree"}, {"id": 7, "name": "Airplane"}]


def write_images(directory, names):
    """Write 200×100 images. The left edge of the object in the Nth is 10 × N, counted from 1."""
    for number, name in enumerate(names, 1):
        path = directory / "images" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        write_raster(path, paint_rectangles(200, 100, [(10 * number, 20, 10 * number + 40, 60)]))
    return directory / "images"


def write_labels(directory, file_names, categories=CATEGORIES, width=200):
    """Write labels that match `write_images`, with image IDs that count from 12."""
    images = [
        {"id": image_id, "file_name": name, "width": width, "height": 100}
        for image_id, name in enumerate(file_names, 12)
    ]
    annotations = [
        {"id": number, "image_id": number + 11, "category_id": 7, "bbox": [10 * number, 20, 40, 40]}
        | {"area": 1600, "iscrowd": 0}
        for number in range(1, len(images) + 1)
    ]
    path = directory / "labels.json"
    path.write_text(json.dumps({"images": images, "categories": categories, "annotations": annotations}))
    return path


def read_ids(path):
    """Return the image ID, the category ID and the left edge of each result."""
    return [(row["image_id"], row["category_id"], row["bbox"][0]) for row in json.loads(path.read_text())]


def test_pycocotools_scores_the_results_only_with_labels(exact_detector, tmp_path):
    coco = pytest.importorskip("pycocotools.coco")
    names = ["013.png", "014.png", "north.png"]
    label_path = write_labels(tmp_path, names)
    image_directory = write_images(tmp_path, names)
    detections = exact_detector.detect(image_directory, output=tmp_path / "a.json", labels=label_path)
    ground_truth = coco.COCO(label_path)
    results = ground_truth.loadRes(str(tmp_path / "a.json"))
    for annotation in ground_truth.anns.values():
        (result,) = results.imgToAnns[annotation["image_id"]]
        assert (result["category_id"], result["bbox"]) == (7, annotation["bbox"])
    assert aerodet.evaluate(image_directory, labels=label_path, detections=tmp_path / "a.json").map50 == 1

    # As an integer, the stem 013 would be the ID of 014.png.
    with pytest.warns(aerodet.AerodetWarning) as caught:
        detections[:1].save(tmp_path / "b.json")
    assert caught.pop(aerodet.AerodetWarning).message.parameters == ("labels",)
    with pytest.raises(AssertionError):
        ground_truth.loadRes(str(tmp_path / "b.json"))


@pytest.mark.parametrize(
    ("source_names", "file_names", "expected_ids"),
    [
        (["a/1.png", "b/1.png"], ["C:\\x\\b\\1.png", "C:\\x\\a\\1.png"], [(13, 7, 10), (12, 7, 20)]),
        (["1.png", "2.png"], ["/old/2.jpg", "/old/1.jpg"], [(13, 7, 10), (12, 7, 20)]),
        (["train/1.png", "val/1.png"], ["val/1.png"], [(12, 7, 20)]),
        (["b/1.png", "b/2.png"], ["a/1.png", "b/2.png"], [(13, 7, 20)]),
        (["01.png", "1.png"], ["1.png"], [(12, 7, 20)]),
    ],
)
def test_images_are_matched_by_path(
    exact_detector, tmp_path, recwarn, source_names, file_names, expected_ids
):
    detections = exact_detector.detect(write_images(tmp_path, source_names))
    detections.save(tmp_path / "a.json", labels=write_labels(tmp_path, file_names))
    assert read_ids(tmp_path / "a.json") == expected_ids
    skipped_counts = [item.message.count for item in recwarn if item.category is SkippedInputWarning]
    assert sum(skipped_counts) == len(source_names) - len(expected_ids)


@pytest.mark.parametrize(
    ("source_names", "label_arguments"),
    [
        (["a/1.png", "b/1.png"], {"file_names": ["1.png"]}),
        (["1.png"], {"file_names": ["1.png", "1.png"]}),
        (["1.png"], {"file_names": ["2.png"]}),
        (["train/1.png"], {"file_names": ["val/1.png"]}),
        (["1.png"], {"file_names": ["1.png"], "width": 640}),
        (["1.png"], {"file_names": ["1.png"], "categories": [{"id": 7, "name": "tree"}]}),
    ],
)
def test_uncertain_match_is_rejected_before_inference(
    exact_detector, exact_backend, tmp_path, source_names, label_arguments
):
    label_path = write_labels(tmp_path, **label_arguments)
    with pytest.raises(CocoIdError) as raised:
        exact_detector.detect(
            write_images(tmp_path, source_names), output=tmp_path / "a.json", labels=label_path
        )
    assert raised.value.path == label_path
    assert exact_backend.call_count == 0


def test_root_category_without_annotations_is_not_used(exact_detector, tmp_path):
    label_path = write_labels(tmp_path, ["1.png"], [{"id": 0, "name": "plane"}, {"id": 7, "name": "plane"}])
    exact_detector.detect(write_images(tmp_path, ["1.png"]), output=tmp_path / "a.json", labels=label_path)
    assert read_ids(tmp_path / "a.json") == [(12, 7, 10)]


def test_objects_of_a_class_without_a_category_are_skipped(exact_detector, tmp_path):
    label_path = write_labels(tmp_path, ["1.png"], [{"id": 7, "name": "oiltank"}])
    with pytest.warns(SkippedInputWarning) as caught:
        exact_detector.detect(
            write_images(tmp_path, ["1.png"]), output=tmp_path / "a.json", labels=label_path
        )
    warning = caught.pop(SkippedInputWarning).message
    assert (warning.names, warning.count) == (("aircraft",), 1)
    assert read_ids(tmp_path / "a.json") == []


def test_labels_require_another_json_file_as_output(exact_detector, tmp_path):
    detections = exact_detector.detect(write_images(tmp_path, ["1.png"]))
    label_path = write_labels(tmp_path, ["1.png"])
    with pytest.raises(ParameterConflictError):
        detections.save(tmp_path / "a.csv", labels=label_path)
    with pytest.raises(OutputExistsError):
        detections.save(label_path, labels=label_path, overwrite=True)
