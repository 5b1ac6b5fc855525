"""Time steps of Ultralytics YOLO11n, and write the seconds to `seconds.txt`. The peer runs this.

The argument is a JSON object: `data`, `device`, `workers`, and the fields of `gpu_training.Workload`.
"""

import json
import os
import sys
import time
from pathlib import Path

import torch
from ultralytics import YOLO


def main() -> None:
    options = json.loads(sys.argv[1])
    is_cpu = options["device"] == "cpu"
    first_step = options["warmup_step_count"]
    last_step = first_step + options["timed_step_count"]
    end_times = []

    def record_step(_trainer: object) -> None:
        if is_cpu:  # Ultralytics lowers the thread count when it selects the CPU.
            torch.set_num_threads(os.process_cpu_count())
        if not is_cpu and len(end_times) + 1 in (first_step, last_step):
            torch.cuda.synchronize()
        end_times.append(time.perf_counter())
        if len(end_times) == last_step:
            Path("seconds.txt").write_text(str(end_times[-1] - end_times[first_step - 1]))
            sys.exit()

    model = YOLO("yolo11n.yaml")
    model.add_callback("on_train_batch_end", record_step)
    model.train(
        data=options["data"],
        imgsz=options["window_size"],
        batch=options["batch_size"],
        device=options["device"],
        workers=options["workers"],
        cache="ram",
        amp=not is_cpu,
        val=False,
        plots=False,
        save=False,
    )


if __name__ == "__main__":
    main()
