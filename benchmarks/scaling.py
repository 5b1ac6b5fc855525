"""Measure how time and memory grow with image size, and the cost of a striped TIFF. Needs 4 GB of disk."""

import argparse
import tempfile
from pathlib import Path

from timing import (
    AERODET_COMMAND,
    describe_machine,
    generate_imagery,
    measure_process,
    print_table_header,
    print_table_row,
)

SCENE_ARGUMENTS = {
    "0.04 Gpx, JPEG tiles": (6400, 6400, "--compress", "jpeg"),
    "0.4 Gpx, JPEG tiles": (20_000, 20_000, "--compress", "jpeg"),
    "4 Gpx, JPEG tiles": (63_300, 63_300, "--compress", "jpeg"),
    "63,300 × 6,400, deflate tiles": (63_300, 6400),
    "63,300 × 6,400, deflate strips": (63_300, 6400, "--striped"),
}
"""The width, height and options for `scenes.py`."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="starter", help="a bundled model's name or an absolute path")
    parser.add_argument("--scenes", type=Path, help="a directory that caches the generated images")
    options = parser.parse_args()

    print(describe_machine())
    print_table_header(["Scene", "Seconds", "Mpx/s", "Peak memory, GB"])
    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = options.scenes or Path(temporary_directory)
        for index, (name, (width, height, *layout_options)) in enumerate(SCENE_ARGUMENTS.items()):
            filename = f"{index}.tif"
            if not (directory / filename).exists():
                generate_imagery(directory, filename, width, height, *layout_options)
            arguments = ["detect", filename, "-m", options.model, "-o", "detections.gpkg", "--overwrite"]
            seconds, peak_gigabytes = measure_process([*AERODET_COMMAND, *arguments], directory)
            throughput = width * height / seconds / 1e6
            print_table_row(name, f"{seconds:.1f}", f"{throughput:.1f}", f"{peak_gigabytes:.2f}")


if __name__ == "__main__":
    main()
