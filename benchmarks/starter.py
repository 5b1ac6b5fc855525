"""Evaluate the starter model on a dataset outside its training data, or fine-tune it on a new class.

Requires `AERODET_DATA`.
"""

import argparse
import os
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
from matching import match_detections
from timing import print_table_header, print_table_row

import aerodet
from aerodet.datasets.dataset import Dataset, Sample
from aerodet.datasets.splits.selection import select_split

UCAS_AOD_CLASS_MAPPING = {"plane": "aircraft", "car": "vehicle"}
MIN_IOU = 0.3
FINE_TUNING_IMAGE_COUNT = 20
FINE_TUNING_MINUTES = 5


def print_f1_row(name: str, object_count: int, detection_count: int, true_positive_count: int) -> None:
    f1 = 2 * true_positive_count / (object_count + detection_count)
    print_table_row(
        name, object_count, true_positive_count, detection_count - true_positive_count, f"{f1:.3f}"
    )


def evaluate_unseen_dataset(model: str, data_directory: Path) -> None:
    """Evaluate default settings against horizontal boxes. Detections of other classes are false positives."""
    detector = aerodet.load(model)
    dataset = aerodet.read_dataset(data_directory / "ucas-aod-sample")
    class_names = np.array([UCAS_AOD_CLASS_MAPPING[name] for name in dataset.classes])
    model_class_ids = np.array([detector.classes.index(name) for name in class_names])

    object_counts = Counter()
    detection_counts = Counter()
    true_positive_counts = Counter()
    for sample in dataset.samples:
        detections = detector.detect(sample.path)
        boxes = sample.annotations.horizontal_boxes
        class_ids = sample.annotations.class_ids
        matches = match_detections(detections.instances, boxes, model_class_ids[class_ids], MIN_IOU)
        object_counts.update(class_names[class_ids])
        detection_counts.update(detections.names)
        true_positive_counts.update(detections.names[matches >= 0])

    print_table_header(["UCAS-AOD", "Objects", "True positives", "False positives", "F1"])
    for name in object_counts | detection_counts:
        print_f1_row(name, object_counts[name], detection_counts[name], true_positive_counts[name])
    print_f1_row("All", object_counts.total(), detection_counts.total(), true_positive_counts.total())


def select_single_class_samples(dataset: Dataset, split: str, class_name: str) -> list[Sample]:
    """Return the samples of `split` that contain only `class_name`, with its class id changed to 0."""
    class_id = dataset.classes.index(class_name)
    _, samples = select_split(dataset, split)
    selected_samples = []
    for sample in samples:
        if set(sample.annotations.class_ids) == {class_id}:
            annotations = replace(sample.annotations, class_ids=np.zeros_like(sample.annotations.class_ids))
            selected_samples.append(replace(sample, annotations=annotations))
    return selected_samples


def fine_tune_new_class(model: str, data_directory: Path) -> None:
    """Fine-tune on RSOD's first training images of oil tanks, under a new class name; evaluate on `val`."""
    rsod = aerodet.read_dataset(data_directory / "rsod")
    train_samples = select_single_class_samples(rsod, "train", "oiltank")[:FINE_TUNING_IMAGE_COUNT]
    val_samples = select_single_class_samples(rsod, "val", "oiltank")
    dataset = replace(rsod, classes=("silo",), samples=(*train_samples, *val_samples))
    with tempfile.TemporaryDirectory() as temporary_directory:
        run_directory = Path(temporary_directory, "run")
        detector = aerodet.train(dataset, run_directory, model=model, minutes=FINE_TUNING_MINUTES)
        scores = aerodet.evaluate(dataset, detector)
    print(
        f"From {model}, on {len(val_samples)} images: AP50 {scores.map50:.3f}, AP50:95 {scores.map50_95:.3f}"
    )


BENCHMARKS = {"unseen": evaluate_unseen_dataset, "new_class": fine_tune_new_class}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=BENCHMARKS)
    parser.add_argument("--model", default="starter", help="a model; for new_class, a model or a preset")
    options = parser.parse_args()
    BENCHMARKS[options.benchmark](options.model, Path(os.environ["AERODET_DATA"]))


if __name__ == "__main__":
    main()
