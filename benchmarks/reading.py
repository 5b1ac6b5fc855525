"""Time `read_dataset` on many label files, as a whole process, for each kind of parser."""

import argparse
import io
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image
from timing import describe_machine, measure_median, print_table_header, print_table_row

type PixelBoxes = list[list[int]]
"""Left, top, width and height of each object."""

IMAGE_SIZE = 640


def format_dota_labels(boxes: PixelBoxes) -> str:
    return "".join(
        f"{x} {y} {x + width} {y + 2} {x + width} {y + height} {x} {y + height - 2} ship 0\n"
        for x, y, width, height in boxes
    )


def format_yolo_labels(boxes: PixelBoxes) -> str:
    rows = []
    for x, y, width, height in boxes:
        coordinates = (x + width / 2, y + height / 2, width, height)
        rows.append(f"0 {' '.join(f'{value / IMAGE_SIZE:.6f}' for value in coordinates)}\n")
    return "".join(rows)


def format_voc_labels(boxes: PixelBoxes) -> str:
    objects = "".join(
        "<object><name>ship</name><pose>Left</pose><truncated>0</truncated><difficult>0</difficult><bndbox>"
        f"<xmin>{x}</xmin><ymin>{y}</ymin><xmax>{x + width}</xmax><ymax>{y + height}</ymax>"
        "</bndbox></object>\n"
        for x, y, width, height in boxes
    )
    size = f"<size><width>{IMAGE_SIZE}</width><height>{IMAGE_SIZE}</height></size>"
    return f"<annotation>{size}\n{objects}</annotation>"


LABEL_FORMATS = {
    "dota": (".txt", format_dota_labels),
    "yolo": (".txt", format_yolo_labels),
    "voc": (".xml", format_voc_labels),
}


def write_dataset(
    directory: Path, format_name: str, file_count: int, object_count: int, rng: np.random.Generator
) -> None:
    """Write `file_count` black images, each with a label file of `object_count` random boxes."""
    suffix, format_labels = LABEL_FORMATS[format_name]
    image_buffer = io.BytesIO()
    Image.new("RGB", (IMAGE_SIZE, IMAGE_SIZE)).save(image_buffer, "JPEG")
    (directory / "images").mkdir()
    (directory / "labels").mkdir()
    for index in range(file_count):
        boxes = rng.integers((0, 0, 8, 8), (570, 570, 60, 60), (object_count, 4)).tolist()
        (directory / f"images/{index}.jpg").write_bytes(image_buffer.getvalue())
        (directory / f"labels/{index}{suffix}").write_text(format_labels(boxes))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=20_000, help="the number of label files")
    parser.add_argument("--objects", type=int, default=10, help="the number of objects per file")
    parser.add_argument("--runs", type=int, default=3, help="the table gives the median of this many runs")
    options = parser.parse_args()

    rng = np.random.default_rng(0)
    code = f"import aerodet; assert len(aerodet.read_dataset('.').samples) == {options.files}"
    print(f"{options.files:,} files of {options.objects} objects; {describe_machine()}")
    print_table_header(["Format", "Seconds", "Peak memory, GB"])
    for format_name in LABEL_FORMATS:
        with tempfile.TemporaryDirectory() as temporary_directory:
            directory = Path(temporary_directory)
            write_dataset(directory, format_name, options.files, options.objects, rng)
            median = measure_median([sys.executable, "-c", code], directory, options.runs)
        print_table_row(format_name, f"{median.seconds:.1f}", f"{median.peak_gigabytes:.2f}")


if __name__ == "__main__":
    main()
