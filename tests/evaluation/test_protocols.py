"""Each protocol against a sequential reference implementation, and COCO against pycocotools."""

import json
from typing import NamedTuple

import numpy as np
import pytest
import shapely
from evaluation_cases import CLASS_NAMES, CROWD_FLAGS, compute_scores, generate_images
from layouts import bounds_to_xywh, build_coco_document, write_files

import aerodet
from aerodet.datasets.dataset import ObjectFlag
from aerodet.evaluation.protocols import PROTOCOLS

# The reference states each benchmark's rules independently of `PROTOCOLS`.
DOTA_PROTOCOLS = ("dota1.0", "dota1.5")
INCLUSIVE_BOUNDS_PROTOCOLS = ("voc12", "voc07", *DOTA_PROTOCOLS)
ELEVEN_POINT_PROTOCOLS = ("voc07", *DOTA_PROTOCOLS)
DRONE_PROTOCOLS = ("visdrone", "uavdt")


class Candidate(NamedTuple):
    overlap: float
    object_index: int
    is_valid: bool


def make_polygon(shape, end_pixel=0):
    if np.ndim(shape) == 2:
        return shapely.Polygon(shape)
    return shapely.box(*np.add(shape, [0, 0, end_pixel, end_pixel]))


def compute_overlap(prediction, ground_truth, protocol_name, use_fiou):
    end_pixel = int(protocol_name in INCLUSIVE_BOUNDS_PROTOCOLS)
    predicted_polygon = make_polygon(prediction.shape, end_pixel)
    true_polygon = make_polygon(ground_truth.shape, end_pixel)
    intersection = predicted_polygon.intersection(true_polygon).area
    if ground_truth.flag == ObjectFlag.CROWD:
        iou = intersection / predicted_polygon.area
    else:
        iou = intersection / (predicted_polygon.area + true_polygon.area - intersection)
    if use_fiou:
        return np.cbrt(iou * intersection / predicted_polygon.area * intersection / true_polygon.area)
    return iou


def is_dropped(shape, ignored_regions, protocol_name, *, is_prediction):
    polygon = make_polygon(shape)
    regions = [make_polygon(region) for region in ignored_regions]
    if protocol_name == "uavdt":
        return is_prediction and any(region.contains_properly(polygon) for region in regions)
    covered_area = shapely.union_all(regions).intersection(polygon).area
    return protocol_name == "visdrone" and covered_area >= polygon.area / 2


def compute_reference_ap(images, class_id, threshold, protocol_name, use_fiou=False):
    valid_flags = [ObjectFlag.NORMAL]
    if protocol_name == "dota1.5":
        valid_flags.append(ObjectFlag.DIFFICULT)

    def select_items(items, image, *, is_prediction):
        return [
            item
            for item in items
            if item.class_id == class_id
            and not is_dropped(item.shape, image.ignored_regions, protocol_name, is_prediction=is_prediction)
        ]

    objects_by_image = [select_items(image.objects, image, is_prediction=False) for image in images]
    indexed_predictions = [
        (image_index, prediction)
        for image_index, image in enumerate(images)
        for prediction in select_items(image.predictions, image, is_prediction=True)
    ]
    matched_indices_by_image = [set() for _ in images]
    credits_and_weights = []
    for image_index, prediction in sorted(indexed_predictions, key=lambda pair: -pair[1].score):
        matched_indices = matched_indices_by_image[image_index]
        candidates = []
        for object_index, ground_truth in enumerate(objects_by_image[image_index]):
            overlap = compute_overlap(prediction, ground_truth, protocol_name, use_fiou)
            if overlap > threshold or (overlap == threshold and protocol_name not in DOTA_PROTOCOLS):
                candidates.append(Candidate(overlap, object_index, ground_truth.flag in valid_flags))
        if protocol_name in DRONE_PROTOCOLS:
            candidates = [
                candidate for candidate in candidates if candidate.object_index not in matched_indices
            ]
            best = max(candidates, key=lambda candidate: (candidate.is_valid, candidate), default=None)
        else:
            best = max(candidates, key=lambda candidate: candidate.overlap, default=None)
        weight = prediction.score if use_fiou else 1
        if best is None or best.object_index in matched_indices:
            credits_and_weights.append((0, weight))
        elif best.is_valid:
            credits_and_weights.append((best.overlap if use_fiou else 1, weight))
            matched_indices.add(best.object_index)

    credits, weights = np.reshape(credits_and_weights, (-1, 2)).T
    object_count = sum(item.flag in valid_flags for objects in objects_by_image for item in objects)
    precision = np.cumsum(credits * weights) / np.cumsum(weights)
    recall = np.cumsum(credits) / object_count
    if protocol_name in ELEVEN_POINT_PROTOCOLS:
        return np.mean([precision[recall >= level].max(initial=0) for level in np.arange(0, 1.1, 0.1)])
    return sum(precision[index:].max() * credit / object_count for index, credit in enumerate(credits))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("protocol_name", "oriented"),
    [(name, False) for name in PROTOCOLS if name != "coco"]
    + [(name, True) for name in (*DOTA_PROTOCOLS, "fair1m", "voc12")],
)
def test_protocol_equals_reference_implementation(protocol_name, oriented, seed):
    if protocol_name in DRONE_PROTOCOLS:
        images = generate_images(seed, oriented, flags=CROWD_FLAGS, with_ignored_regions=True)
    else:
        images = generate_images(seed, oriented)
    for class_name, scores in compute_scores(images, protocol_name, oriented=oriented).classes.items():
        class_id = CLASS_NAMES.index(class_name)
        aps = [
            compute_reference_ap(images, class_id, iou, protocol_name) for iou in np.linspace(0.5, 0.95, 10)
        ]
        primary_ap = {"uavdt": aps[4], "visdrone": np.mean(aps)}.get(protocol_name, aps[0])
        expected = (primary_ap, aps[0], np.mean(aps))
        assert (scores.ap, scores.ap50, scores.ap50_95) == pytest.approx(expected, abs=1e-9)
        if protocol_name == "fair1m":
            expected_ap_f = compute_reference_ap(images, class_id, 0.5, protocol_name, use_fiou=True)
            assert scores.ap_f == pytest.approx(expected_ap_f)


@pytest.mark.filterwarnings("ignore::aerodet.AerodetWarning")
@pytest.mark.parametrize("seed", range(12))
def test_coco_equals_pycocotools(tmp_path, seed):
    from pycocotools.coco import COCO
    from pycocotools.cocoeval import COCOeval

    images = generate_images(seed, flags=CROWD_FLAGS, max_side=(40, 150)[seed % 2])
    if seed % 3 == 0:
        images[3].predictions.extend(images[3].predictions * 12)  # Exceeds the detection limit of 100.
    annotations = []
    for image_id, image in enumerate(images):
        for bounds, class_id, flag in image.objects:
            area = int(np.prod(bounds[2:] - bounds[:2])) * 0.8
            fields = {"iscrowd": int(flag == ObjectFlag.CROWD), "area": area}
            annotations.append((image_id, int(class_id), bounds.tolist(), fields))
    image_names = [f"{image_id}.jpg" for image_id in range(len(images))]
    document = build_coco_document(image_names, annotations, CLASS_NAMES) | {"info": {}}
    document["images"].reverse()
    results = [
        {
            "image_id": image_id,
            "category_id": 3 * int(class_id),
            "bbox": bounds_to_xywh(bounds.tolist()),
            "score": score,
        }
        for image_id, image in reversed(list(enumerate(images)))
        for bounds, score, class_id in image.predictions
    ]
    write_files(tmp_path, {"labels.json": document, "results.json": json.dumps(results)})

    ground_truth = COCO(tmp_path / "labels.json")
    reference = COCOeval(ground_truth, ground_truth.loadRes(results), "bbox")
    reference.evaluate()
    reference.accumulate()
    reference.summarize()

    scores = aerodet.evaluate(tmp_path / "labels.json", detections=tmp_path / "results.json")
    size_scores = [scores.sizes.get(name) for name in ("small", "medium", "large")]
    size_aps = [size.map50_95 if size else -1 for size in size_scores]
    size_recalls = [size.mar if size else -1 for size in size_scores]
    actual = [scores.map, scores.map50, scores.map75, *size_aps, *scores.mar.values(), *size_recalls]
    assert actual == pytest.approx(reference.stats, abs=1e-6)
