"""Check that each paper preset, at full size, trains, exports and overfits a few real image crops.

With `--memory`, measure the peak memory of two training steps at each preset's window size instead.
Requires `AERODET_DATA`.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from PIL import Image
from timing import AERODET_COMMAND, describe_machine, measure_process, print_table_header, print_table_row

import aerodet
from aerodet.config.presets import PRESETS
from aerodet.datasets.splits.selection import get_declared_samples
from aerodet.ops.boxes import FloatArray, boxes_to_bounds, clip_boxes, compute_box_areas, scale_boxes

STEP_COUNTS = {"dfcformer-s": 250, "dfcformer-m": 250, "dfcformer-l": 250, "yolov4": 600, "det-yolo": 250}
DEFAULT_STEP_COUNT = 250
CLASS_NAMES = ("aircraft", "oiltank")
CROP_SIZE = 96
CROP_SCALE = 0.5
CROPS_PER_CLASS = 2
CROP_COUNT = CROPS_PER_CLASS * len(CLASS_NAMES)
MIN_LEARNING_RATE = 1e-3
"""DFCformer's published learning rate is for a thousand times as many steps."""
MIN_AP50 = 0.9
RUN_DIRECTORY_NAME = ".run"


def format_voc_annotation(class_name: str, bounds: FloatArray) -> str:
    """Return a Pascal VOC document for objects with `bounds` (N, 4)."""
    elements = [
        f"<object><name>{class_name}</name><bndbox><xmin>{left}</xmin><ymin>{top}</ymin>"
        f"<xmax>{right}</xmax><ymax>{bottom}</ymax></bndbox></object>"
        for left, top, right, bottom in bounds
    ]
    return f"<annotation>{''.join(elements)}</annotation>"


def write_crops(rsod_directory: Path, output_directory: Path) -> int:
    """Write crops of RSOD `train` with several objects and no truncated one; return the object count."""
    train_samples = get_declared_samples(aerodet.read_dataset(rsod_directory), "train")
    rng = np.random.default_rng(0)
    object_count = 0
    for class_name in CLASS_NAMES:
        class_samples = [sample for sample in train_samples if sample.path.name.startswith(class_name)]
        crop_index = 0
        while crop_index < CROPS_PER_CLASS:
            sample = rng.choice(class_samples)
            x, y = rng.integers(0, 250, 2).tolist()
            boxes = scale_boxes(sample.annotations.horizontal_boxes, CROP_SCALE)
            clipped_boxes = clip_boxes(boxes, (x, y, x + CROP_SIZE, y + CROP_SIZE))
            visible_fractions = compute_box_areas(clipped_boxes) / compute_box_areas(boxes)
            inside_mask = visible_fractions > 0.999
            truncated_mask = (visible_fractions > 0) & ~inside_mask
            if inside_mask.sum() < 2 or truncated_mask.any():
                continue
            image_path = output_directory / f"{class_name}{crop_index}.png"
            window = sample.open_image().read(x, y, CROP_SIZE, CROP_SIZE, CROP_SCALE)
            Image.fromarray(window.pixels).save(image_path)
            bounds = boxes_to_bounds(boxes[inside_mask]) - (x, y, x, y)
            image_path.with_suffix(".xml").write_text(format_voc_annotation(class_name, bounds))
            object_count += len(bounds)
            crop_index += 1
    return object_count


def train_on_crops(directory: Path, preset_name: str, epochs: float, settings: Mapping[str, object]) -> float:
    """Train a model in `directory / RUN_DIRECTORY_NAME`, and return the peak memory in GB."""
    command = [*AERODET_COMMAND, "train", ".", "-o", RUN_DIRECTORY_NAME, "--overwrite", "-m", preset_name]
    command += ["--scale", 1, "--epochs", epochs]
    command += [f"--set={key}={value}" for key, value in settings.items()]
    return measure_process(command, directory).peak_gigabytes


def print_memory_table(directory: Path, preset_names: Sequence[str]) -> None:
    print_table_header(["Preset", "Peak memory, GB"])
    for name in preset_names:
        # Accumulating the gradients of more micro-batches takes no more memory.
        batch_size = PRESETS[name].recipe.micro_batch_size
        epochs = 2 * batch_size / CROP_COUNT
        peak_gigabytes = train_on_crops(directory, name, epochs, {"recipe.batch": batch_size})
        print_table_row(f"`{name}`", f"{peak_gigabytes:.1f}")


def measure_overfit_ap50(directory: Path, preset_name: str, step_count: int) -> float:
    """Train with all crops in each batch, so that an epoch is one step; return the AP50 on those crops."""
    settings = {
        "recipe.window": CROP_SIZE,
        "recipe.batch": CROP_COUNT,
        "recipe.at_once": CROP_COUNT,
        "recipe.augment": False,
        "recipe.rate": max(PRESETS[preset_name].recipe.learning_rate, MIN_LEARNING_RATE),
    }
    train_on_crops(directory, preset_name, step_count, settings)
    return aerodet.evaluate(directory, directory / RUN_DIRECTORY_NAME, split="all").map50


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=list(STEP_COUNTS))
    parser.add_argument("--steps", type=int, help="training steps; the default depends on the preset")
    parser.add_argument("--memory", action="store_true", help="measure peak memory instead of AP50")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = Path(temporary_directory)
        object_count = write_crops(Path(os.environ["AERODET_DATA"], "rsod"), directory)
        print(f"{CROP_COUNT} crops of {CROP_SIZE} px with {object_count} objects; {describe_machine()}")
        if options.memory:
            print_memory_table(directory, options.presets)
            return
        print_table_header(["Preset", "Steps", "AP50"])
        ap50_values = []
        for name in options.presets:
            step_count = options.steps or STEP_COUNTS.get(name, DEFAULT_STEP_COUNT)
            ap50 = measure_overfit_ap50(directory, name, step_count)
            ap50_values.append(ap50)
            print_table_row(f"`{name}`", step_count, f"{ap50:.3f}")
    if min(ap50_values) < MIN_AP50:
        sys.exit(f"A preset's AP50 is below {MIN_AP50}.")


if __name__ == "__main__":
    main()
