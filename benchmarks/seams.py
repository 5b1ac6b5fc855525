"""Measure how detections depend on the tiling and on the pixel type, on a mosaic of RSOD's `val` images."""

import argparse
import itertools
import math
import os
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import rasterio
from matching import match_detections
from rasterio.enums import ColorInterp
from timing import print_table_header, print_table_row

import aerodet
from aerodet.datasets.splits.selection import select_split
from aerodet.inference.tiling import plan_tiles
from aerodet.ops.boxes import BoolArray, BoxArray, FloatArray, IndexArray, boxes_to_bounds
from aerodet.structures.class_names import resolve_class_names
from aerodet.structures.instances import Instances

CELL_WIDTH = 1050
CELL_HEIGHT = 920
COLUMN_COUNT = 12
SMALL_TILE_SIZE = 768
LARGE_TILE_SIZE = 2048
EVALUATED_CLASS_NAMES = ("aircraft", "oiltank")
"""The classes with enough objects to resolve one point of AP."""


class AnnotatedMosaic(NamedTuple):
    """RGB pixels (H, W, 3), and the boxes (N, 5) and the model's class ids (N,) of the ground truth."""

    pixels: np.ndarray
    boxes: BoxArray
    class_ids: IndexArray


def build_mosaic(detector: aerodet.Detector) -> AnnotatedMosaic:
    """Arrange the images of `EVALUATED_CLASS_NAMES` in a grid, with the objects centered in each cell."""
    dataset = aerodet.read_dataset(Path(os.environ["AERODET_DATA"], "rsod"))
    dataset_names = resolve_class_names(
        detector.classes, EVALUATED_CLASS_NAMES, aliases=detector.card.aliases
    )
    model_class_ids = {
        dataset.classes.index(name): class_id for class_id, name in enumerate(dataset_names) if name
    }
    _, val_samples = select_split(dataset, "val")
    samples = [sample for sample in val_samples if sample.annotations.class_ids[0] in model_class_ids]

    row_count = math.ceil(len(samples) / COLUMN_COUNT)
    pixels = np.zeros((row_count * CELL_HEIGHT, COLUMN_COUNT * CELL_WIDTH, 3), np.uint8)
    boxes = []
    class_ids = []
    for index, sample in enumerate(samples):
        row, column = divmod(index, COLUMN_COUNT)
        x = column * CELL_WIDTH
        y = row * CELL_HEIGHT
        window = sample.open_image().read(0, 0, CELL_WIDTH, CELL_HEIGHT)
        pixels[y : y + CELL_HEIGHT, x : x + CELL_WIDTH] = window.pixels
        centers = sample.annotations.horizontal_boxes[:, :2]
        annotations = sample.annotations[(centers < (CELL_WIDTH, CELL_HEIGHT)).all(axis=1)]
        boxes.append(annotations.horizontal_boxes + np.array((x, y, 0, 0, 0)))
        class_ids += [model_class_ids[class_id] for class_id in annotations.class_ids]
    return AnnotatedMosaic(pixels, np.vstack(boxes), np.array(class_ids))


def write_uint16_copy(pixels: np.ndarray, path: Path) -> Path:
    """Write `pixels` like a satellite product: 11 bits in uint16, with an offset, in BGR order."""
    height, width, _ = pixels.shape
    with rasterio.open(path, "w", width=width, height=height, count=3, dtype="uint16") as dataset:
        dataset.colorinterp = (ColorInterp.blue, ColorInterp.green, ColorInterp.red)
        for band_index in range(3):
            dataset.write(pixels[..., 2 - band_index].astype(np.uint16) * 7 + 150, band_index + 1)
    return path


def detect_objects(
    detector: aerodet.Detector, image: np.ndarray | Path, tile_size: int, offset: int = 0
) -> Instances:
    """Detect at scale 1, with the tile grid shifted by `offset` pixels along both axes."""
    padded_image = np.pad(image, [(offset, 0), (offset, 0), (0, 0)]) if offset else image
    detections = detector.detect(padded_image, tile=tile_size, scale=1, min_score=0.01).instances
    return replace(detections, boxes=detections.boxes - (offset, offset, 0, 0, 0))


def format_agreement(detections_a: Instances, detections_b: Instances, thresholds: FloatArray) -> str:
    """Format the Jaccard index of the detections whose scores reach their class's threshold."""
    confident_a = detections_a[detections_a.scores >= thresholds[detections_a.class_ids]]
    confident_b = detections_b[detections_b.scores >= thresholds[detections_b.class_ids]]
    matches = match_detections(confident_a, confident_b.boxes, confident_b.class_ids)
    intersection_count = np.count_nonzero(matches >= 0)
    union_count = len(confident_a) + len(confident_b) - intersection_count
    return f"{intersection_count / union_count:.2%} of {union_count}"


def compute_seam_mask(boxes: BoxArray, seams: Sequence[FloatArray]) -> BoolArray:
    """Return which of `boxes` cross a seam. `seams` holds the sorted x and the sorted y coordinates."""
    bounds = boxes_to_bounds(boxes)
    crossing_counts = [np.ptp(np.searchsorted(seams[axis], bounds[:, axis::2]), axis=1) for axis in (0, 1)]
    return np.any(crossing_counts, axis=0)


def format_ap50(
    detections: Instances, mosaic: AnnotatedMosaic, seams: Sequence[FloatArray], *, on_seam: bool
) -> str:
    """Format the AP50 of the objects that cross a seam, or of the others, and their count.

    A true positive belongs to its object's group, and a false positive to the group of its own box.
    """
    matches = match_detections(detections, mosaic.boxes, mosaic.class_ids)
    object_mask = compute_seam_mask(mosaic.boxes, seams) == on_seam
    own_box_mask = compute_seam_mask(detections.boxes, seams) == on_seam
    detection_mask = np.where(matches >= 0, object_mask[matches], own_box_mask)
    average_precisions = []
    for class_id in np.unique(mosaic.class_ids):
        true_positive_mask = matches[detection_mask & (detections.class_ids == class_id)] >= 0
        precision = np.cumsum(true_positive_mask) / np.arange(1, len(true_positive_mask) + 1)
        interpolated_precision = np.maximum.accumulate(precision[::-1])[::-1]
        object_count = np.sum(object_mask & (mosaic.class_ids == class_id))
        average_precisions.append(interpolated_precision[true_positive_mask].sum() / object_count)
    return f"{np.mean(average_precisions):.3f} ({object_mask.sum()})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="starter", help="a bundled model's name or a model directory")
    detector = aerodet.load(parser.parse_args().model)
    thresholds = np.array([detector.card.thresholds[name] for name in detector.classes])
    mosaic = build_mosaic(detector)
    height, width, _ = mosaic.pixels.shape

    tilings = {
        f"{SMALL_TILE_SIZE}": (SMALL_TILE_SIZE, 0),
        f"{LARGE_TILE_SIZE}": (LARGE_TILE_SIZE, 0),
        f"{LARGE_TILE_SIZE}, shifted by {LARGE_TILE_SIZE // 2}": (LARGE_TILE_SIZE, LARGE_TILE_SIZE // 2),
        f"{SMALL_TILE_SIZE}, shifted by {SMALL_TILE_SIZE // 2}": (SMALL_TILE_SIZE, SMALL_TILE_SIZE // 2),
    }
    detections = {name: detect_objects(detector, mosaic.pixels, *tiling) for name, tiling in tilings.items()}
    with tempfile.TemporaryDirectory() as temporary_directory:
        uint16_path = write_uint16_copy(mosaic.pixels, Path(temporary_directory, "uint16.tif"))
        uint16_detections = detect_objects(detector, uint16_path, LARGE_TILE_SIZE)

    print(f"{width}×{height} pixels")
    print_table_header(["Comparison", "Agreement"])
    for name_a, name_b in itertools.combinations(detections, 2):
        agreement = format_agreement(detections[name_a], detections[name_b], thresholds)
        print_table_row(f"Tiles of {name_a}, and of {name_b}", agreement)
    agreement = format_agreement(detections[f"{LARGE_TILE_SIZE}"], uint16_detections, thresholds)
    print_table_row("8-bit RGB, and 16-bit BGR", agreement)

    cores = np.array([tile.core for tile in plan_tiles(width, height, SMALL_TILE_SIZE, detector.card.grid)])
    seams = [np.unique(cores[:, axis]) for axis in (0, 1)]
    print_table_header(["AP50 (objects), with tiles of", f"On the seams of {SMALL_TILE_SIZE}", "Elsewhere"])
    for name in (f"{SMALL_TILE_SIZE}", f"{LARGE_TILE_SIZE}"):
        seam_ap50 = format_ap50(detections[name], mosaic, seams, on_seam=True)
        interior_ap50 = format_ap50(detections[name], mosaic, seams, on_seam=False)
        print_table_row(name, seam_ap50, interior_ap50)


if __name__ == "__main__":
    main()
