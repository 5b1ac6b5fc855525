"""SAHI with Ultralytics' YOLO26n on one scene. `gpu_scene.py` runs this in their interpreter.

The network is built from YAML with random weights, so it has no detections to merge or write.
"""

import argparse
import json
import time
from importlib.metadata import version
from pathlib import Path

MODEL_FILENAME = "yolo26n.pt"
SLICE_SIZE = 1024
"""The side of a slice and of the network's input, so that the network sees the scene at scale 1."""
FASTEST_BATCH_SIZE = 16


def save_model(options: argparse.Namespace) -> None:
    """Write the model, and the versions of the packages to `options.output`."""
    from ultralytics import YOLO

    YOLO("yolo26n.yaml").save(MODEL_FILENAME)
    versions = {package: version(package) for package in ("ultralytics", "sahi", "torch")}
    options.output.write_text(json.dumps(versions))


def predict_scene(options: argparse.Namespace) -> None:
    """Run SAHI `options.calls` times, and write the seconds of each call to `options.output`."""
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction

    # `compile=True` is omitted, because compiling takes longer than the whole scene.
    model_options = {"fuse": True, "half": options.device != "cpu"} if options.fastest else {}
    model = AutoDetectionModel.from_pretrained(
        "ultralytics",
        model_path=MODEL_FILENAME,
        image_size=SLICE_SIZE,
        device=options.device,
        **model_options,
    )
    durations = []
    for _ in range(options.calls):
        start_time = time.perf_counter()
        get_sliced_prediction(
            options.scene,
            model,
            slice_height=SLICE_SIZE,
            slice_width=SLICE_SIZE,
            perform_standard_pred=False,
            batch_size=FASTEST_BATCH_SIZE if options.fastest else 1,
        )
        durations.append(time.perf_counter() - start_time)
    options.output.write_text(json.dumps(durations))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="a JSON file")
    commands = parser.add_subparsers(required=True)
    commands.add_parser("save").set_defaults(run_command=save_model)
    predict_parser = commands.add_parser("predict")
    predict_parser.set_defaults(run_command=predict_scene)
    predict_parser.add_argument("scene")
    predict_parser.add_argument("device")
    predict_parser.add_argument("--fastest", action="store_true", help="fused layers, float16 and batches")
    predict_parser.add_argument("--calls", type=int, default=1)
    options = parser.parse_args()
    options.run_command(options)


if __name__ == "__main__":
    main()
