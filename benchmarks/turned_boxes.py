"""Time non-maximum suppression of oriented boxes, and compare their exact IoU with Shapely's."""

import statistics
import time
from collections.abc import Callable

import numpy as np
import shapely
from timing import describe_machine, print_table_header, print_table_row

from aerodet.ops.boxes import FloatArray, boxes_to_corners
from aerodet.ops.iou import compute_iou
from aerodet.ops.nms import compute_nms_groups
from aerodet.structures.instances import Instances

BOX_COUNTS = (100_000, 1_000_000)
IOU_THRESHOLD = 0.5
RUN_COUNT = 3


def generate_detections(box_count: int, boxes_per_object: int) -> Instances:
    """Return consecutive noisy boxes for objects of three classes, which cover about a fifth of the image."""
    rng = np.random.default_rng(0)
    object_count = box_count // boxes_per_object
    image_size = 60 * object_count**0.5
    objects = rng.uniform((0, 0, 20, 8, -np.pi), (image_size, image_size, 70, 24, np.pi), (object_count, 5))
    noise = rng.normal(0, (1.5, 1.5, 2, 1, 0.06), (box_count, 5))
    boxes = np.repeat(objects, boxes_per_object, axis=0) + noise
    scores = rng.random(box_count)
    class_ids = np.repeat(rng.integers(3, size=object_count), boxes_per_object)
    return Instances(boxes, scores, class_ids)


def measure_seconds(function: Callable[..., object], *arguments: object) -> float:
    """Return the median duration of `RUN_COUNT` calls."""
    durations = []
    for _ in range(RUN_COUNT):
        start_time = time.perf_counter()
        function(*arguments)
        durations.append(time.perf_counter() - start_time)
    return statistics.median(durations)


def compute_shapely_iou(polygons_a: np.ndarray, polygons_b: np.ndarray) -> FloatArray:
    intersection_areas = shapely.area(shapely.intersection(polygons_a, polygons_b))
    return intersection_areas / (shapely.area(polygons_a) + shapely.area(polygons_b) - intersection_areas)


def benchmark_nms() -> None:
    print_table_header(["Boxes per object", *(f"{box_count:,} boxes, s" for box_count in BOX_COUNTS)])
    for boxes_per_object in (1, 5, 50):
        cells = []
        for box_count in BOX_COUNTS:
            detections = generate_detections(box_count, boxes_per_object)
            arguments = (detections.boxes, detections.scores, detections.class_ids, IOU_THRESHOLD)
            cells.append(f"{measure_seconds(compute_nms_groups, *arguments):.2f}")
        print_table_row(boxes_per_object, *cells)


def benchmark_iou() -> None:
    boxes = generate_detections(400_000, boxes_per_object=2).boxes
    boxes_a = boxes[::2].copy()
    boxes_b = boxes[1::2].copy()
    # Shapely's time excludes the construction of the polygons.
    polygons_a = shapely.polygons(boxes_to_corners(boxes_a))
    polygons_b = shapely.polygons(boxes_to_corners(boxes_b))
    seconds = measure_seconds(compute_iou, boxes_a, boxes_b)
    shapely_seconds = measure_seconds(compute_shapely_iou, polygons_a, polygons_b)
    difference = np.abs(compute_iou(boxes_a, boxes_b) - compute_shapely_iou(polygons_a, polygons_b)).max()
    print(
        f"\n{len(boxes_a):,} overlapping pairs: {seconds:.3f} s; "
        f"Shapely {shapely_seconds:.2f} s, or {shapely_seconds / seconds:.0f}×."
    )
    print(f"Largest difference: {difference:.0e}")


def main() -> None:
    print(describe_machine())
    benchmark_nms()
    benchmark_iou()


if __name__ == "__main__":
    main()
