import numpy as np
import pytest
from helpers import add_sample, make_voc_xml, paint_rectangles
from layouts import (
    LAYOUTS,
    OBJECT_BOUNDS,
    QUADRILATERALS,
    SHIP_CORNERS,
    YOLO_ROWS,
    bounds_to_quadrilateral,
    bounds_to_xywh,
    build_coco_document,
    format_fair1m_xml,
    format_rows,
    write_files,
)

import aerodet
from aerodet.api.evaluate import evaluate_detector
from aerodet.datasets.predictions.image_ids import ImageReferenceError
from aerodet.errors import AerodetWarning, InvalidParameterError
from aerodet.evaluation.errors import ClassMismatchError, UnmatchedClassesWarning
from aerodet.structures.class_names import UnknownClassError

pytestmark = pytest.mark.filterwarnings("ignore::aerodet.AerodetWarning")

CSV_HEADER = "source,class,score,x1,y1,x2,y2,x3,y3,x4,y4\n"
PLANE_BOUNDS = (10, 10, 60, 50)
BOAT_BOUNDS = (100, 100, 140, 130)


def write_csv_detections(directory, sources, class_name, quadrilaterals):
    rows = [format_rows(f"{source},{class_name},1,{{}}", quadrilaterals, ",") for source in sources]
    return write_files(directory, {"results.csv": CSV_HEADER + "".join(rows)}) / "results.csv"


@pytest.fixture
def oriented_ship_directory(tmp_path):
    return write_files(tmp_path / "data", {"a.png": None, "a.txt": format_rows("{} ship 0", [SHIP_CORNERS])})


def test_classes_match_by_name_and_unmatched_classes_count_as_zero(tmp_path, exact_detector):
    objects = [("Aircraft", PLANE_BOUNDS), ("a boat", BOAT_BOUNDS)]
    add_sample(tmp_path, "a", objects, paint_rectangles(200, 200, [PLANE_BOUNDS]))
    with pytest.warns(UnmatchedClassesWarning):
        scores = aerodet.evaluate(tmp_path, exact_detector, scale=1)
    assert {name: row.ap50_95 for name, row in scores.classes.items()} == {"a boat": 0, "Aircraft": 1}
    assert (scores.protocol, scores.split, scores.map50) == ("voc12", "all", 0.5)
    assert (scores.unmatched.labels, scores.unmatched.map50_without) == (("a boat",), 1)


def test_classes_match_by_alias(tmp_path, exact_detector):
    add_sample(tmp_path, "a", [("airplane", PLANE_BOUNDS)], paint_rectangles(200, 200, [PLANE_BOUNDS]))
    assert aerodet.evaluate(tmp_path, exact_detector, scale=1).map50 == 1


def test_classes_match_by_mapping_and_no_match_is_an_error(tmp_path, exact_detector):
    pixels = paint_rectangles(200, 200, [PLANE_BOUNDS, BOAT_BOUNDS])
    add_sample(tmp_path, "a", [("A320", PLANE_BOUNDS), ("B737", BOAT_BOUNDS)], pixels)
    with pytest.raises(ClassMismatchError):
        aerodet.evaluate(tmp_path, exact_detector)
    mapping = {"A320": "aircraft", "b737": "aircraft"}
    scores = aerodet.evaluate(tmp_path, exact_detector, scale=1, mapping=mapping)
    assert (scores.classes["aircraft"].objects, scores.map50) == (2, 1)
    with pytest.raises(UnknownClassError) as raised:
        aerodet.evaluate(tmp_path, exact_detector, mapping={"A321": "aircraft"})
    assert raised.value.name == "A321"


def test_detector_evaluation_gives_curves_and_scores_at_any_threshold(tmp_path, exact_detector):
    objects = [("aircraft", PLANE_BOUNDS), ("aircraft", BOAT_BOUNDS)]
    add_sample(tmp_path, "a", objects, paint_rectangles(200, 200, [PLANE_BOUNDS]))
    dataset = aerodet.read_dataset(tmp_path)
    evaluation = evaluate_detector(exact_detector, dataset, dataset.samples)
    assert {name: curve.recall.tolist() for name, curve in evaluation.curves.items()} == {"aircraft": [0.5]}
    for threshold, expected_recall in ((0.5, 0.5), (0.95, 0)):
        scores = evaluation.compute_scores(dict.fromkeys(exact_detector.classes, threshold))
        assert (scores.split, scores.map50, scores.recall) == ("val", 0.5, expected_recall)


@pytest.mark.parametrize(
    ("parameter", "value"), [("bootstrap", -1), ("min_score", np.nan), ("protocol", "x")]
)
def test_invalid_option_is_rejected(oriented_ship_directory, parameter, value):
    with pytest.raises(InvalidParameterError) as raised:
        aerodet.evaluate(oriented_ship_directory, **{parameter: value})
    assert raised.value.parameter == parameter


@pytest.mark.parametrize(
    "files",
    [
        {"results.csv": CSV_HEADER + format_rows("val/images/P1.png,ship,0.5,{}", QUADRILATERALS, ",")},
        {
            "results.csv": "xmin;ymin;xmax;ymax;label;score;image_path\n"
            + format_rows("{};Ship;0,5;D:\\P1.tif", OBJECT_BOUNDS, ";")
        },
        {
            "results.json": [
                {
                    "image_id": "P1",
                    "category_id": 9,
                    "category_name": "ship",
                    "bbox": bounds_to_xywh(bounds),
                    "score": 0.5,
                }
                for bounds in OBJECT_BOUNDS
            ]
        },
        {"Task1_ship.txt": format_rows("P1 0.5 {}", QUADRILATERALS), "Task1_plane.txt": ""},
        {"Task2_ship.txt": format_rows("P1 0.5 {}", OBJECT_BOUNDS)},
        {"P1.txt": YOLO_ROWS.replace("\n", " 0.5\n"), "classes.txt": "ship"},
        {
            "P1.xml": format_fair1m_xml(QUADRILATERALS, "ship").replace(
                "</name>", "</name><probability>0.5</probability>"
            )
        },
    ],
    ids=["csv", "semicolon-csv", "coco", "dota-task1", "dota-task2", "yolo", "fair1m"],
)
def test_each_detection_format_is_scored(tmp_path, files):
    data_directory = write_files(tmp_path / "data", LAYOUTS["dota"].files)
    results_directory = write_files(tmp_path / "results", files)
    detections = results_directory if len(files) > 1 else results_directory / next(iter(files))
    scores = aerodet.evaluate(data_directory, detections=detections)
    assert (scores.protocol, scores.map50_95, scores.precision, scores.recall) == ("dota1.0", 1, 1, 1)


def test_source_must_match_exactly_one_image(tmp_path):
    for name, bounds in zip("ab", OBJECT_BOUNDS, strict=True):
        write_files(tmp_path / "data" / name, {"1.png": None, "1.xml": make_voc_xml([("car", bounds)])})

    def compute_recall(source):
        detections = write_csv_detections(tmp_path, [source], "car", QUADRILATERALS[1:])
        return aerodet.evaluate(tmp_path / "data", detections=detections).recall

    assert [compute_recall(source) for source in ("b/1.png", "x\\data\\b\\1.png", "a/1.png")] == [0.5, 0.5, 0]
    for source in ("1.png", "2.png"):
        with pytest.raises(ImageReferenceError) as raised:
            compute_recall(source)
        assert raised.value.reference == source


def test_sources_in_different_directories_do_not_match_one_image(tmp_path):
    data_directory = write_files(tmp_path / "data", LAYOUTS["voc"].files)
    detections = write_csv_detections(tmp_path, ["JPEGImages/a.jpg", "b/a.jpg"], "car", QUADRILATERALS)
    with pytest.raises(ImageReferenceError):
        aerodet.evaluate(data_directory, detections=detections)


def test_iou_is_oriented_if_labels_and_detections_are(tmp_path, oriented_ship_directory):
    def evaluate_shape(quadrilateral, **options):
        detections = write_csv_detections(tmp_path, ["a"], "ship", [quadrilateral])
        scores = aerodet.evaluate(oriented_ship_directory, detections=detections, **options)
        return scores.oriented, scores.map

    # Both have the same axis-aligned bounds as the ship.
    mirrored_corners = np.abs(np.array(SHIP_CORNERS) - [246, 0] * 4)
    horizontal_corners = bounds_to_quadrilateral((100, 20, 146, 72))
    assert evaluate_shape(SHIP_CORNERS) == (True, 1)
    assert evaluate_shape(mirrored_corners) == (True, 0)
    assert evaluate_shape(mirrored_corners, oriented=False) == (False, 1)
    assert evaluate_shape(horizontal_corners) == (False, 1)
    assert evaluate_shape(horizontal_corners, oriented=True) == (True, 0)


def test_uavdt_merges_all_classes(tmp_path):
    data_directory = write_files(tmp_path / "data", LAYOUTS["uavdt"].files)
    detections = write_csv_detections(tmp_path, ["M0203/img000001.jpg"], "car", QUADRILATERALS)
    scores = aerodet.evaluate(data_directory, detections=detections)
    assert (list(scores.classes), scores.iou, scores.map) == (["vehicle"], "0.70", 1)


def test_numeric_classes_require_a_mapping(tmp_path):
    data_directory = write_files(tmp_path / "data", LAYOUTS["dota"].files)
    detections = write_files(tmp_path / "results", {"P1.txt": YOLO_ROWS.replace("\n", " 1\n")})
    with pytest.raises(ClassMismatchError) as raised:
        aerodet.evaluate(data_directory, detections=detections)
    assert (raised.value.predicted_names, raised.value.annotated_names) == (("0",), ("ship",))
    assert raised.value.parameters == ("mapping",)
    assert aerodet.evaluate(data_directory, detections=detections, mapping={"0": "ship"}).map == 1


@pytest.mark.parametrize(
    ("mapping", "expected_map"), [(None, 0), ({"3": "car", "0": "bus"}, 1), ({"car": "bus", "bus": "car"}, 1)]
)
def test_mapping_corrects_swapped_ids_or_names(tmp_path, mapping, expected_map):
    annotations = [(0, class_id, bounds, {}) for class_id, bounds in enumerate(OBJECT_BOUNDS)]
    results = [
        {"image_id": 0, "category_id": category_id, "bbox": bounds_to_xywh(bounds), "score": 1}
        for category_id, bounds in zip((3, 0), OBJECT_BOUNDS, strict=True)
    ]
    write_files(
        tmp_path,
        {"labels.json": build_coco_document(["a.jpg"], annotations, ["car", "bus"]), "results.json": results},
    )
    with pytest.warns(AerodetWarning):  # The labels have no images.
        scores = aerodet.evaluate(
            tmp_path / "labels.json", detections=tmp_path / "results.json", mapping=mapping
        )
    assert scores.map == expected_map


@pytest.mark.parametrize(
    ("geometry", "is_oriented"),
    [
        ({"poly": SHIP_CORNERS}, True),
        ({"segmentation": [[*SHIP_CORNERS, 105, 66]], "bbox": [100, 20, 46, 52]}, False),
    ],
)
def test_coco_quadrilateral_is_oriented_but_a_mask_is_not(
    tmp_path, oriented_ship_directory, geometry, is_oriented
):
    write_files(
        tmp_path, {"results.json": [{"image_id": "a", "category_name": "ship", "score": 1} | geometry]}
    )
    scores = aerodet.evaluate(oriented_ship_directory, detections=tmp_path / "results.json")
    assert (scores.oriented, scores.map50_95) == (is_oriented, 1)
