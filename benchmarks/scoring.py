"""Time `evaluate` and other COCO evaluators on a million detections, as whole processes that read the files.

Requires pycocotools and faster-coco-eval in this interpreter.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

import numpy as np
from timing import describe_machine, measure_median, measure_process, print_table_header, print_table_row

CLASS_COUNT = 15
AERODET_CODE = """
import json, aerodet
scores = aerodet.evaluate("ground_truth.json", detections="predictions.json")
json.dump([scores.map, scores.map50, scores.map75], open("metrics.json", "w"))
"""
COCO_API_CODE = """
import json
{imports}
ground_truth = COCO("ground_truth.json")
evaluator = COCOeval(ground_truth, ground_truth.loadRes("predictions.json"), "bbox")
evaluator.evaluate()
evaluator.accumulate()
evaluator.summarize()
json.dump(list(evaluator.stats[:3]), open("metrics.json", "w"))
"""
EVALUATOR_CODE = {
    "aerodet": AERODET_CODE,
    "faster-coco-eval": COCO_API_CODE.format(
        imports="from faster_coco_eval import COCO, COCOeval_faster as COCOeval"
    ),
    "pycocotools": COCO_API_CODE.format(
        imports="from pycocotools.coco import COCO; from pycocotools.cocoeval import COCOeval"
    ),
}


def generate_objects(rng: np.random.Generator, object_count: int, image_count: int) -> np.ndarray:
    """Return rows (N, 6) of image id, class id, left, top, width and height. Classes follow Zipf's law."""
    class_weights = 1 / np.arange(1, CLASS_COUNT + 1)
    sizes = np.exp(rng.normal(3.4, 0.6, (object_count, 1)) + rng.normal(0, 0.2, (object_count, 2)))
    class_ids = rng.choice(CLASS_COUNT, object_count, p=class_weights / class_weights.sum())
    image_ids = rng.integers(image_count, size=object_count)
    origins = rng.uniform(0, 1000, (object_count, 2))
    return np.column_stack([image_ids, class_ids, origins, sizes])


def build_coco_entries(objects: np.ndarray) -> list[dict]:
    return [
        {"image_id": int(image_id), "category_id": int(class_id), "bbox": bbox}
        for image_id, class_id, *bbox in objects.round(2).tolist()
    ]


def write_inputs(detection_count: int, image_count: int) -> None:
    """Write COCO files with three objects per ten detections; 60% of the detections are near an object."""
    rng = np.random.default_rng(0)
    object_count = detection_count * 3 // 10
    ground_truth = generate_objects(rng, object_count, image_count)
    predictions = generate_objects(rng, detection_count, image_count)
    near_object_mask = rng.random(detection_count) < 0.6
    predictions[near_object_mask] = ground_truth[rng.integers(object_count, size=near_object_mask.sum())]
    predictions[:, 2:] += np.tile(predictions[:, 4:], 2) * rng.normal(0, 0.08, (detection_count, 4))
    scores = (rng.random(detection_count) * np.where(near_object_mask, 1, 0.6)).round(5)

    annotations = []
    for annotation_id, entry in enumerate(build_coco_entries(ground_truth), 1):
        _, _, width, height = entry["bbox"]
        is_crowd = annotation_id % 100 == 0
        fields = {"id": annotation_id, "area": round(width * height, 2), "iscrowd": int(is_crowd)}
        annotations.append(entry | fields)
    document = {
        "info": {},
        "images": [
            {"id": image_id, "file_name": f"{image_id}.jpg", "width": 1024, "height": 1024}
            for image_id in range(image_count)
        ],
        "categories": [{"id": class_id, "name": f"class {class_id}"} for class_id in range(CLASS_COUNT)],
        "annotations": annotations,
    }
    Path("ground_truth.json").write_text(json.dumps(document))
    scored_entries = zip(build_coco_entries(predictions), scores.tolist(), strict=True)
    results = [entry | {"score": score} for entry, score in scored_entries]
    Path("predictions.json").write_text(json.dumps(results))


def compare_evaluators(directory: Path, run_count: int) -> None:
    """Print each evaluator's time, memory and difference from aerodet on the inputs in `directory`."""
    print_table_header(["Evaluator", "Seconds", "Peak memory, GB", "Largest difference in AP"])
    metrics = {}
    for name, code in EVALUATOR_CODE.items():
        evaluator_run_count = 1 if name == "pycocotools" else run_count
        median = measure_median([sys.executable, "-c", code], directory, evaluator_run_count)
        metrics[name] = np.array(json.loads((directory / "metrics.json").read_text()))
        difference = np.abs(metrics[name] - metrics["aerodet"]).max()
        print_table_row(name, f"{median.seconds:.1f}", f"{median.peak_gigabytes:.2f}", f"{difference:.0e}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--detections", type=int, default=1_000_000)
    parser.add_argument("--images", type=int, default=5000)
    parser.add_argument(
        "--runs", type=int, default=3, help="the table gives the median of this many; pycocotools runs once"
    )
    parser.add_argument("--write", action="store_true", help="only write the inputs, in this directory")
    options = parser.parse_args()
    if options.write:
        write_inputs(options.detections, options.images)
        return

    print(f"{options.detections:,} detections in {options.images:,} images; {describe_machine()}")
    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = Path(temporary_directory)
        measure_process([sys.executable, Path(__file__).resolve(), *sys.argv[1:], "--write"], directory)
        compare_evaluators(directory, options.runs)


if __name__ == "__main__":
    main()
