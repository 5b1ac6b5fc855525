"""Small cases whose metrics are calculated by hand."""

import numpy as np
import pytest
from evaluation_cases import (
    GroundTruth,
    ImageCase,
    Prediction,
    build_evaluator,
    compute_scores,
    generate_images,
)

from aerodet.datasets.dataset import ObjectFlag
from aerodet.evaluation.error_analysis import collect_match_results, compute_confusion_matrix
from aerodet.evaluation.protocols import PROTOCOLS
from aerodet.ops.boxes import boxes_to_corners

BOX_A, BOX_B, BOX_C, BOX_D = ([left, 0, left + 10, 10] for left in (0, 20, 40, 60))


@pytest.fixture
def mixed_images():
    """A true positive, a duplicate, a match of a difficult object, a true positive and a false negative."""
    objects = [*map(GroundTruth, (BOX_A, BOX_B, BOX_C)), GroundTruth(BOX_D, flag=ObjectFlag.DIFFICULT)]
    predictions = [
        Prediction(BOX_A, 0.9),
        Prediction(BOX_A, 0.8),
        Prediction(BOX_D, 0.7),
        Prediction(BOX_B, 0.6),
    ]
    return [ImageCase(objects, predictions)]


def compute_map50_by_protocol(images, *protocol_names):
    return [compute_scores(images, name).map50 for name in protocol_names]


def test_duplicates_and_difficult_objects_under_each_protocol(mixed_images):
    scores = compute_scores(mixed_images, "voc12", threshold=0.75)
    assert (scores.map50, scores.precision, scores.recall) == pytest.approx((1 / 3 + 2 / 9, 1 / 2, 1 / 3))
    assert list(scores.classes) == ["a"]
    voc07_map = compute_scores(mixed_images, "voc07").map
    assert voc07_map == compute_scores(mixed_images, "dota1.0").map == pytest.approx((4 + 3 * 2 / 3) / 11)
    assert compute_scores(mixed_images, "dota1.5").map == pytest.approx((3 + 5 * 3 / 4) / 11)
    assert compute_scores(mixed_images, "coco").map == pytest.approx((34 + 33 * 2 / 3) / 101)


def test_match_results_omit_ignored_and_low_scoring_predictions(mixed_images):
    results = collect_match_results(build_evaluator(mixed_images, "voc12"), {"a": 0.65})
    assert results.predictions.scores.tolist() == [0.9, 0.8]
    assert results.true_positive_mask.tolist() == [True, False]
    np.testing.assert_array_equal(results.matched_scores, [0.9, np.nan, np.nan])


def test_inclusive_bounds_and_strict_threshold():
    """The IoU is 50 / 100 with inclusive bounds, and 36 / 81 without."""
    images = [ImageCase([GroundTruth([0, 0, 9, 9])], [Prediction([0, 0, 9, 4], 1.0)])]
    assert compute_map50_by_protocol(images, "voc12", "dota1.0", "fair1m") == [1, 0, 0]


def test_only_coco_matching_falls_back_to_an_unmatched_object():
    objects = [GroundTruth(BOX_A), GroundTruth([2, 0, 12, 10])]
    images = [ImageCase(objects, [Prediction(BOX_A, 0.9), Prediction(BOX_A, 0.8)])]
    assert compute_map50_by_protocol(images, "voc12", "coco", "visdrone") == [0.5, 1, 1]


def test_square_rotated_by_45_degrees_has_iou_0_707():
    square, rotated_square = boxes_to_corners(np.array([[50, 50, 10, 10, 0], [50, 50, 10, 10, np.pi / 4]]))
    images = [ImageCase([GroundTruth(square)], [Prediction(rotated_square, 1.0)])]
    assert compute_scores(images, "fair1m", oriented=True).map50_95 == 0.5


def test_ap_f_credits_a_match_with_its_fiou():
    """IoU 0.4 does not match, but its FIoU is ∛(0.4 · 0.4 · 1) = 0.543. A false positive ranks first."""
    images = [ImageCase([GroundTruth(BOX_A)], [Prediction(BOX_B, 0.9), Prediction([0, 0, 10, 4], 0.6)])]
    scores = compute_scores(images, "fair1m")
    assert (scores.map, scores.map_f) == pytest.approx((0, 0.16 ** (2 / 3) * 0.6 / 1.5))


def test_ignored_region_rules():
    # Two regions together cover 60% of BOX_B, and the third covers all of BOX_C.
    regions = [[19, -1, 23, 11], [22, -1, 26, 11], [39, -1, 51, 11]]
    predictions = [Prediction([21, 0, 25, 10], 0.9), Prediction(BOX_C, 0.8), Prediction(BOX_A, 0.7)]
    images = [ImageCase([GroundTruth(BOX_A), GroundTruth(BOX_B)], predictions, regions)]
    assert compute_map50_by_protocol(images, "visdrone", "uavdt", "voc12") == [1, 0.25, 0.5]


def test_visdrone_weights_classes_by_image_count():
    one_class_image = ImageCase([GroundTruth(BOX_A)], [Prediction(BOX_A, 1.0)])
    two_class_image = ImageCase([GroundTruth(BOX_A), GroundTruth(BOX_B, 1)], [Prediction(BOX_A, 1.0)])
    images = [one_class_image, one_class_image, two_class_image]
    assert compute_map50_by_protocol(images, "visdrone", "voc12") == [0.75, 0.5]


def test_confusion_matrix_and_size_ranges():
    large_box = [100, 100, 200, 200]
    objects = [
        GroundTruth(BOX_A),
        GroundTruth(BOX_B),
        GroundTruth(large_box, 1),
        GroundTruth(BOX_D, 1, ObjectFlag.CROWD),
    ]
    predictions = [
        Prediction(BOX_A, 0.9, 0),
        Prediction(BOX_B, 0.8, 1),
        Prediction(BOX_C, 0.7, 1),
        Prediction(BOX_D, 0.7, 0),
        Prediction(large_box, 0.1, 1),
    ]
    evaluator = build_evaluator([ImageCase(objects, predictions)], "voc12")
    names, matrix = compute_confusion_matrix(evaluator, {"b": 0.5})
    assert names == ["a", "b", "background"]
    assert matrix.tolist() == [[1, 1, 0], [0, 0, 1], [0, 1, 0]]
    size_scores = evaluator.compute_scores("val", {}).sizes
    assert {name: (scores.objects, scores.map50) for name, scores in size_scores.items()} == {
        "10–50 px": (2, 0.5),
        "50–300 px": (1, 1),
    }


@pytest.mark.parametrize("protocol_name", PROTOCOLS)
def test_no_predictions_score_zero(protocol_name):
    scores = compute_scores([ImageCase([GroundTruth(BOX_A)], [])], protocol_name)
    assert (scores.map, scores.map_f, scores.precision, scores.recall) == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("protocol_name", "expected_recall", "expected_over_limit_count"),
    [("voc12", 1, 0), ("visdrone", 0.5, 500), ("coco", 0.1, 900)],
)
def test_detection_limits(protocol_name, expected_recall, expected_over_limit_count):
    boxes = [[20 * index, 0, 20 * index + 10, 10] for index in range(1000)]
    image = ImageCase([GroundTruth(box) for box in boxes], [Prediction(box, 0.5) for box in boxes])
    evaluator = build_evaluator([image], protocol_name)
    assert evaluator.compute_scores("val", {}).recall == expected_recall
    assert evaluator.inputs.over_limit_count == expected_over_limit_count


@pytest.mark.parametrize("protocol_name", ["voc12", "coco", "visdrone"])
def test_image_weights_equal_repeated_images(protocol_name):
    images = []
    for image_index, image in enumerate(generate_images(0)):
        # Tied scores would make the result depend on the order of the images.
        predictions = [
            prediction._replace(score=prediction.score + index / 1e4 + image_index / 1e6)
            for index, prediction in enumerate(image.predictions)
        ]
        images.append(image._replace(predictions=predictions))
    repeat_counts = [1, 0, 2, 3, 0]
    evaluator = build_evaluator(images, protocol_name)
    aps, class_weights = evaluator.compute_resampled_aps(np.array(repeat_counts, float))
    repeated_images = [
        image for image, count in zip(images, repeat_counts, strict=True) for _ in range(count)
    ]
    assert (class_weights @ aps).mean() == pytest.approx(
        compute_scores(repeated_images, protocol_name).map50_95
    )
