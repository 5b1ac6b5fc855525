"""In-memory ground truth and predictions for the tests of the evaluator."""

from typing import NamedTuple

import numpy as np

from aerodet.datasets.dataset import Annotations, ObjectFlag, Sample
from aerodet.evaluation.class_alignment import ClassAlignment
from aerodet.evaluation.evaluator import Evaluator
from aerodet.evaluation.protocols import PROTOCOLS
from aerodet.ops.boxes import boxes_to_corners
from aerodet.ops.polygons import bounds_to_corners, compute_shape_areas, corners_to_bounds
from aerodet.structures.instances import Instances

CLASS_NAMES = ("a", "b", "absent")
VOC_FLAGS = (*[ObjectFlag.NORMAL] * 3, ObjectFlag.DIFFICULT, ObjectFlag.TRUNCATED)
CROWD_FLAGS = (*[ObjectFlag.NORMAL] * 3, ObjectFlag.CROWD)


class GroundTruth(NamedTuple):
    shape: object
    """Bounds (4,) or a quadrilateral (4, 2)."""
    class_id: int = 0
    flag: int = ObjectFlag.NORMAL


class Prediction(NamedTuple):
    shape: object
    score: float
    class_id: int = 0


class ImageCase(NamedTuple):
    objects: list
    predictions: list
    ignored_regions: object = ()


def collect_quadrilaterals(items):
    shapes = np.array([item.shape for item in items], float)
    return shapes if shapes.ndim == 3 else bounds_to_corners(shapes.reshape(-1, 4))


def build_sample(image):
    corners = collect_quadrilaterals(image.objects)
    annotations = Annotations(
        bounds=corners_to_bounds(corners),
        corners=corners,
        areas=compute_shape_areas(corners),
        class_ids=np.array([item.class_id for item in image.objects], np.int64),
        flags=np.array([item.flag for item in image.objects], np.int64),
    )
    ignored_bounds = np.reshape(image.ignored_regions, (-1, 4)).astype(float)
    return Sample("", None, annotations, ignored_bounds=ignored_bounds)


def build_evaluator(images, protocol_name, oriented=False):
    predictions = [prediction for image in images for prediction in image.predictions]
    corners = collect_quadrilaterals(predictions)
    instances = Instances.from_bounds(
        corners_to_bounds(corners),
        np.array([prediction.score for prediction in predictions], float),
        np.array([prediction.class_id for prediction in predictions], np.int64),
        image_indices=np.repeat(np.arange(len(images)), [len(image.predictions) for image in images]),
        corners=corners,
    )
    samples = [build_sample(image) for image in images]
    all_class_ids = np.arange(len(CLASS_NAMES))
    classes = ClassAlignment(tuple(CLASS_NAMES), all_class_ids, all_class_ids)
    return Evaluator(samples, instances, classes, PROTOCOLS[protocol_name], oriented)


def compute_scores(images, protocol_name, threshold=0.0, oriented=False):
    return build_evaluator(images, protocol_name, oriented).compute_scores("val", {"a": threshold})


def generate_images(seed, oriented=False, flags=VOC_FLAGS, max_side=30, with_ignored_regions=False):
    """Return five images of overlapping objects. Each object has two noisy predictions, and scores tie."""
    rng = np.random.default_rng(seed)

    def make_shapes(bounds, angles):
        centers = (bounds[:, :2] + bounds[:, 2:]) / 2
        # With integer sides, rounding would decide an IoU that equals a threshold.
        sides = bounds[:, 2:] - bounds[:, :2] + rng.random((len(bounds), 2))
        return boxes_to_corners(np.column_stack([centers, sides, angles])) if oriented else bounds

    images = []
    for object_count in (0, 3, 8, 14, 0):
        top_lefts = rng.integers(0, 2 * max_side, (object_count, 2))
        angles = rng.uniform(0, 3, object_count)
        bounds = np.hstack([top_lefts, top_lefts + rng.integers(10, max_side, (object_count, 2))])
        class_ids = rng.integers(0, 2, object_count)
        noise = rng.integers(-3, 4, (2 * object_count + 1, 4))
        predicted_bounds = np.vstack([bounds, bounds, [[0, 0, 20, 20]]]) + noise
        predicted_class_ids = np.append(class_ids, rng.integers(0, 3, object_count + 1))
        scores = rng.integers(1, 9, len(predicted_bounds)) / 10
        regions = np.tile(rng.integers(0, 2 * max_side, (2, 2)), 2) + np.array([0, 0, 30, 30])
        objects = list(
            map(
                GroundTruth,
                make_shapes(bounds, angles),
                class_ids,
                rng.choice(flags, object_count),
                strict=True,
            )
        )
        predicted_shapes = make_shapes(predicted_bounds, [*angles, *angles + 0.1, 0])
        predictions = list(map(Prediction, predicted_shapes, scores, predicted_class_ids, strict=True))
        images.append(ImageCase(objects, predictions, regions if with_ignored_regions else ()))
    return images
