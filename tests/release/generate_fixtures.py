"""Write `fixtures/`: format-1 files from generated imagery, and the results that they give.

This records how the fixtures were made. It runs only with aerodet 0.1.0.dev0 (commit 8780f4c) and
PyTorch 2.15.0, and the fixtures must not be regenerated with a later version.
"""

import contextlib
import csv
import json
import shutil
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np
import pyogrio.raw
import shapely
import torch
from PIL import Image
from torch.optim.optimizer import register_optimizer_step_pre_hook

import aerodet
from aerodet.synthetic import CLASSES, SyntheticScene

FIXTURE_DIRECTORY = Path(__file__).resolve().parent / "fixtures"
IMAGE_SIZE = 384
# Numbered names would be grouped as one frame sequence by the automatic hold-out.
IMAGE_NAMES = "alfa bravo charlie delta echo foxtrot golf hotel india juliett kilo lima"
CHECKPOINT_STEP = 20
CHECKPOINT_INTERVAL_SECONDS = 6

RECIPE_SETTINGS = {"recipe.window": 128, "recipe.batch": 4}
DET_YOLO_SETTINGS = RECIPE_SETTINGS | {
    "backbone.pretrained": None,
    "backbone.width": 12,
    "backbone.depth": 1,
    "backbone.detail": [8, 16],
    "pyramid.widths": [16, 16, 16],
}
DFCFORMER_SETTINGS = RECIPE_SETTINGS | {
    "backbone.widths": [8, 8, 16, 16],
    "backbone.depths": [0, 1, 1, 1],
    "backbone.ratios": [1, 1, 1, 1],
    "pyramid.widths": [8, 8, 8, 8],
}


class SimulatedKill(BaseException):
    """Ends a training run without the model that Ctrl-C would write."""


def write_dataset(directory):
    """Write rotated synthetic images with oriented DOTA labels and no split."""
    (directory / "images").mkdir(parents=True)
    (directory / "labelTxt").mkdir()
    for seed, name in enumerate(IMAGE_NAMES.split()):
        scene = SyntheticScene(IMAGE_SIZE, IMAGE_SIZE, seed)
        rotation = cv2.getRotationMatrix2D((IMAGE_SIZE / 2, IMAGE_SIZE / 2), 3 * seed - 16, 1)
        pixels = cv2.warpAffine(scene.render(0, 0, IMAGE_SIZE, IMAGE_SIZE), rotation, (IMAGE_SIZE,) * 2)
        Image.fromarray(pixels).save(directory / f"images/{name}.jpg", quality=70)
        rows = []
        for box, class_id in zip(*scene.truth(), strict=True):
            corners = box[:2] + box[2:4] / 2 * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
            corners = corners @ rotation[:, :2].T + rotation[:, 2]
            if corners.min() >= 0 and corners.max() <= IMAGE_SIZE:
                coordinates = " ".join(f"{value:.1f}" for value in corners.ravel())
                rows.append(f"{coordinates} {CLASSES[class_id]} 0\n")
        (directory / f"labelTxt/{name}.txt").write_text("".join(rows))


def write_scene():
    """Write a GeoTIFF, and an area of interest that covers its top three quarters."""
    scene = SyntheticScene(IMAGE_SIZE, IMAGE_SIZE, seed=3)
    scene.write("scene.tif")
    area = shapely.box(*scene.transform @ (0, 0.75 * IMAGE_SIZE), *scene.transform @ (IMAGE_SIZE, 0))
    names = np.array(["north"], object)
    pyogrio.raw.write(
        "aoi.geojson", shapely.to_wkb([area]), [names], ["name"], crs=str(scene.crs), geometry_type="Polygon"
    )


def write_unfinished_run(directory, optimizer_count, **options):
    """Train until the checkpoint of `CHECKPOINT_STEP` is written, and stop in the next step."""
    call_count = 0

    def stop_after_checkpoint(*_):
        nonlocal call_count
        call_count += 1
        if call_count == CHECKPOINT_STEP * optimizer_count:
            time.sleep(CHECKPOINT_INTERVAL_SECONDS)
        elif call_count > CHECKPOINT_STEP * optimizer_count:
            raise SimulatedKill

    with register_optimizer_step_pre_hook(stop_after_checkpoint), contextlib.suppress(SimulatedKill):
        aerodet.train("dataset", directory, device="cpu", **options)
    Path(directory, "batch.jpg").unlink()


def read_losses(run_directory):
    with (run_directory / "log.csv").open(newline="") as file:
        return [float(row["loss"]) for row in csv.DictReader(file)]


def record_resumed_run(name, temporary_directory):
    """Resume a copy of the run; keep its final weights, and return its losses."""
    run_directory = shutil.copytree(name, temporary_directory / name)
    aerodet.train("dataset", run_directory, resume=True, device="cpu")
    shutil.copy(run_directory / "weights.safetensors", f"expected/{name}.safetensors")
    return read_losses(run_directory)


def record_first_loss(model, output_directory):
    """Return the loss of the first training step from `model`."""
    aerodet.train("dataset", output_directory, model=model, epochs=1e-6, device="cpu")
    return read_losses(output_directory)[0]


def record_results(temporary_directory):
    detections = aerodet.load("model").detect("scene.tif")
    split_dataset = aerodet.convert("dataset", temporary_directory / "split", to="dota", hold_out=True)
    held_out_images = sorted(path.name for path in temporary_directory.glob("split/val/images/*"))
    assert 0 < len(held_out_images) < len(split_dataset.samples)
    layer_dataset = aerodet.read_dataset("scene.tif", labels="detections.gpkg")
    return {
        "detections": {
            "boxes": detections.boxes.tolist(),
            "scores": detections.scores.tolist(),
            "names": detections.names.tolist(),
        },
        "held_out_images": held_out_images,
        "scores": aerodet.evaluate("dataset", "model", split="val", bootstrap=0).as_dict(),
        "resumed_losses": {
            name: record_resumed_run(name, temporary_directory) for name in ("run-muon", "run-sgd")
        },
        "first_losses": {
            model: record_first_loss(model, temporary_directory / f"from-{index}")
            for index, model in enumerate(("model", "backbone", "config.yaml"))
        },
        "inspect": {
            "dataset": aerodet.inspect("dataset"),
            "raster": aerodet.inspect("scene.tif"),
            "model": aerodet.inspect("model"),
            "layer": aerodet.inspect(layer_dataset),
        },
    }


def main():
    assert (aerodet.__version__, torch.__version__.partition("+")[0]) == ("0.1.0.dev0", "2.15.0")
    write_dataset(Path("dataset"))
    write_scene()

    model_settings = DET_YOLO_SETTINGS | {"recipe.rate": 0.02, "recipe.backbone_rate": None}
    detector = aerodet.train(
        "dataset", "model", model="det-yolo-n", settings=model_settings, epochs=22, gsd=0.5, scale=1
    )
    shutil.move("model/config.yaml", "config.yaml")
    for name in ("log.csv", "batch.jpg", "curves.png"):
        Path("model", name).unlink()
    detector.detect("scene.tif", output="detections.gpkg", aoi="aoi.geojson")

    aerodet.pretrain(
        "dataset/images", "backbone", model="dfcformer-n", settings=DFCFORMER_SETTINGS, epochs=1.5
    )
    write_unfinished_run("run-muon", 2, model="backbone", settings=RECIPE_SETTINGS, scale=1, epochs=1)
    sgd_settings = DET_YOLO_SETTINGS | {"head": "anchors", "recipe.optimiser": "sgd", "recipe.mosaic": 0.5}
    write_unfinished_run(
        "run-sgd", 1, model="det-yolo-n", settings=sgd_settings, oriented=False, scale=1, epochs=1, seed=1
    )

    Path("expected").mkdir()
    with tempfile.TemporaryDirectory() as temporary_directory:
        results = record_results(Path(temporary_directory))
    Path("expected/results.json").write_text(json.dumps(results, indent=1) + "\n")


if __name__ == "__main__":
    # Relative paths keep this machine's directories out of the stored files.
    with contextlib.chdir(FIXTURE_DIRECTORY):
        main()
