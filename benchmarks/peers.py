"""Ultralytics and SAHI, used as their documentation recommends. `speed.py` runs this in their interpreter.

Their networks are built from YAML with random weights, so they have no detections to merge or write.
"""

import sys
import time
from importlib.metadata import version
from pathlib import Path

TRAINING_IMAGE_SIZE = 608
TRAINING_BATCH_SIZE = 8
WARMUP_STEP_COUNT = 3
TIMED_STEP_COUNT = 12


def export_models() -> None:
    """Write YOLO26n for PyTorch and for OpenVINO, and the packages' versions to `versions.txt`."""
    from ultralytics import YOLO

    YOLO("yolo26n.yaml").save("yolo26n.pt")
    YOLO("yolo26n.pt").export(format="openvino", imgsz=1024)
    Path("versions.txt").write_text(f"Ultralytics {version('ultralytics')}; SAHI {version('sahi')}")


def run_sliced_inference(model_path: str, image_path: str, device: str = "cpu") -> None:
    """Run SAHI on `image_path` in tiles of 1024 pixels."""
    from PIL import Image
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction

    Image.MAX_IMAGE_PIXELS = None
    model = AutoDetectionModel.from_pretrained(
        "ultralytics", model_path=model_path, image_size=1024, device=device
    )
    get_sliced_prediction(image_path, model, slice_height=1024, slice_width=1024, perform_standard_pred=False)


def measure_training_throughput(config_path: str, thread_count: str) -> None:
    """Write YOLO11n's pixels per second to `throughput.txt`. A `thread_count` of 0 keeps its default."""
    import torch
    from ultralytics import YOLO

    step_end_times = []

    def record_step(_trainer: object) -> None:
        if int(thread_count):
            torch.set_num_threads(int(thread_count))
        step_end_times.append(time.perf_counter())
        if len(step_end_times) > WARMUP_STEP_COUNT + TIMED_STEP_COUNT:
            pixel_count = TIMED_STEP_COUNT * TRAINING_BATCH_SIZE * TRAINING_IMAGE_SIZE**2
            seconds = step_end_times[-1] - step_end_times[WARMUP_STEP_COUNT]
            Path("throughput.txt").write_text(str(pixel_count / seconds))
            sys.exit()

    model = YOLO("yolo11n.yaml")
    model.add_callback("on_train_batch_end", record_step)
    model.train(
        data=config_path,
        imgsz=TRAINING_IMAGE_SIZE,
        batch=TRAINING_BATCH_SIZE,
        device="cpu",
        val=False,
        plots=False,
        amp=False,
    )


COMMANDS = {"export": export_models, "sahi": run_sliced_inference, "train": measure_training_throughput}

if __name__ == "__main__":
    command_name, *arguments = sys.argv[1:]
    COMMANDS[command_name](*arguments)
