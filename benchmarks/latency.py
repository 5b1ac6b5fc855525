"""Measure the latency of each preset's exported graph on one 1024² image, as in DET-YOLO's table 7."""

import argparse
import statistics
import timeit

import numpy as np
from timing import describe_machine, print_table_header, print_table_row

from aerodet.config.network import NetworkConfig
from aerodet.config.presets import PRESETS
from aerodet.deployment.openvino import convert_to_openvino
from aerodet.models.complexity import REFERENCE_CLASS_COUNT, REFERENCE_IMAGE_SIZE, compute_complexity
from aerodet.models.network import build_network
from aerodet.utils.openvino_import import ov


def measure_latency(config: NetworkConfig, run_count: int) -> float:
    """Return the median milliseconds per image on all cores, with random weights, after a warm-up run."""
    pixels = np.zeros((1, REFERENCE_IMAGE_SIZE, REFERENCE_IMAGE_SIZE, 3), np.uint8)
    graph = convert_to_openvino(build_network(config, REFERENCE_CLASS_COUNT))
    graph.reshape(list(pixels.shape))
    compiled_model = ov.Core().compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    request = compiled_model.create_infer_request()
    request.infer(pixels)
    durations = timeit.repeat(lambda: request.infer(pixels), number=1, repeat=run_count)
    return 1000 * statistics.median(durations)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PRESETS, default=PRESETS, help="default: all presets")
    parser.add_argument("--runs", type=int, default=3, help="the table gives the median of this many runs")
    options = parser.parse_args()

    print(describe_machine())
    print_table_header(["Preset", "Parameters, millions", "GFLOPs", "ms"])
    for name in options.only:
        complexity = compute_complexity(PRESETS[name])
        milliseconds = measure_latency(PRESETS[name], options.runs)
        print_table_row(
            f"`{name}`",
            f"{complexity.parameter_count / 1e6:.1f}",
            f"{complexity.gflops:.1f}",
            f"{milliseconds:.0f}",
        )


if __name__ == "__main__":
    main()
