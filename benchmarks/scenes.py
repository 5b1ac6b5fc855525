"""Write benchmark imagery: a mosaic of RSOD images from `AERODET_DATA`, or else of synthetic scenes.

A text file beside the output describes the imagery.
"""

import argparse
import math
import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import rasterio
from PIL import Image
from rasterio.windows import Window

from aerodet.imagery.raster import RasterSource
from aerodet.synthetic import SyntheticScene

CELL_SIZE = 512
SYNTHETIC_CELL_COUNT = 50


def load_cells() -> tuple[list[np.ndarray], str]:
    """Return RGB cells (CELL_SIZE, CELL_SIZE, 3), which are shuffled center crops, and their description."""
    image_paths = sorted(Path(os.environ.get("AERODET_DATA", ""), "rsod/JPEGImages").glob("*.jpg"))
    if not image_paths:
        scenes = [SyntheticScene(CELL_SIZE, CELL_SIZE, seed) for seed in range(SYNTHETIC_CELL_COUNT)]
        return [scene.render_window(0, 0, CELL_SIZE, CELL_SIZE) for scene in scenes], "synthetic"
    cells = []
    for index in np.random.default_rng(0).permutation(len(image_paths)):
        source = RasterSource(image_paths[index])
        x = (source.width - CELL_SIZE) // 2
        y = (source.height - CELL_SIZE) // 2
        cells.append(source.read(x, y, CELL_SIZE, CELL_SIZE).pixels)
        source.close()
    return cells, "a mosaic of RSOD images"


def build_cell_row(cells: Sequence[np.ndarray], row_index: int, width: int) -> np.ndarray:
    """Return one row (CELL_SIZE, width, 3) of a mosaic that cycles through `cells`."""
    column_count = math.ceil(width / CELL_SIZE)
    first_index = row_index * column_count
    row_cells = [cells[(first_index + column) % len(cells)] for column in range(column_count)]
    return np.hstack(row_cells)[:, :width]


def write_jpegs(directory: Path, cells: Sequence[np.ndarray], width: int, height: int, count: int) -> None:
    directory.mkdir()
    row_count = math.ceil(height / CELL_SIZE)
    for image_index in range(count):
        rows = [build_cell_row(cells, image_index * row_count + row, width) for row in range(row_count)]
        Image.fromarray(np.vstack(rows)[:height]).save(directory / f"{image_index}.jpg", quality=90)


def write_geotiff(
    path: Path, cells: Sequence[np.ndarray], width: int, height: int, *, compression: str, striped: bool
) -> None:
    reference_scene = SyntheticScene(CELL_SIZE, CELL_SIZE)
    profile = {
        "count": 3,
        "dtype": "uint8",
        "crs": reference_scene.crs,
        "transform": reference_scene.transform,
        "bigtiff": "if_safer",
        "tiled": not striped,
        "compress": compression,
        "num_threads": "all_cpus",
    }
    if compression == "jpeg":
        profile["photometric"] = "ycbcr"
    with rasterio.open(path, "w", width=width, height=height, **profile) as dataset:
        for row_index, top in enumerate(range(0, height, CELL_SIZE)):
            pixels = build_cell_row(cells, row_index, width)[: height - top]
            dataset.write(np.moveaxis(pixels, 2, 0), window=Window(0, top, width, len(pixels)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("width", type=int)
    parser.add_argument("height", type=int)
    parser.add_argument("--count", type=int, help="write a directory of this many JPEGs instead of a GeoTIFF")
    parser.add_argument("--compress", default="deflate", help="the GeoTIFF's compression")
    parser.add_argument("--striped", action="store_true", help="write TIFF strips instead of tiles")
    options = parser.parse_args()

    cells, description = load_cells()
    options.path.with_suffix(".txt").write_text(description)
    size = (options.width, options.height)
    if options.count:
        write_jpegs(options.path, cells, *size, options.count)
    else:
        write_geotiff(options.path, cells, *size, compression=options.compress, striped=options.striped)


if __name__ == "__main__":
    main()
