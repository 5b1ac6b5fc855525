"""The CLI rejects input beyond a documented limit with a one-line error, in a process limited to 2 GB."""

import json
import struct
import sys
import zlib

import numpy as np
import pytest
import rasterio
import shapely
from helpers import RUN_CLI_CODE, UTM_PROFILE, make_noise, run_python, write_layer, write_raster

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="RLIMIT_DATA limits all memory only on Linux")

LIMIT_MEMORY_CODE = "import resource; resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))"
DECLARED_IMAGE_SIZE = 1_000_000
POLYGON_POINT_COUNT = 1_000_000


def get_cli_error(*arguments):
    """Run a command that must fail with exit status 2 and one line of standard error; return that line."""
    result = run_python(LIMIT_MEMORY_CODE + RUN_CLI_CODE, *arguments)
    assert result.returncode == 2, result.stderr
    assert result.stderr.count("\n") == 1, result.stderr
    return result.stderr


def write_sparse_tiff(path):
    size = {"width": DECLARED_IMAGE_SIZE, "height": DECLARED_IMAGE_SIZE}
    layout = {"tiled": True, "blockxsize": 16384, "blockysize": 16384, "sparse_ok": True}
    rasterio.open(path, "w", count=1, dtype="uint8", **size, **layout).close()


def write_png_with_oversized_header(path):
    """Replace the size in the IHDR chunk, which is bytes 12 to 29, and the checksum that follows it."""
    content = write_raster(path, make_noise(8, 8)).read_bytes()
    header_chunk = b"IHDR" + struct.pack(">II", DECLARED_IMAGE_SIZE, DECLARED_IMAGE_SIZE) + content[24:29]
    checksum = struct.pack(">I", zlib.crc32(header_chunk))
    path.write_bytes(content[:12] + header_chunk + checksum + content[33:])


def write_empty_vrt(path):
    size = f'rasterXSize="{DECLARED_IMAGE_SIZE}" rasterYSize="{DECLARED_IMAGE_SIZE}"'
    path.write_text(f'<VRTDataset {size}><VRTRasterBand dataType="Byte"/></VRTDataset>')


@pytest.mark.parametrize(
    ("filename", "write_image"),
    [
        ("image.tif", write_sparse_tiff),
        ("image.png", write_png_with_oversized_header),
        ("image.vrt", write_empty_vrt),
    ],
)
def test_small_file_that_declares_a_trillion_pixels_is_rejected(tmp_path, filename, write_image):
    write_image(tmp_path / filename)
    assert "the limit is" in get_cli_error("detect", tmp_path / filename, "-o", tmp_path / "detections.csv")


@pytest.mark.parametrize("filename", ["labels.json", "labels.gpkg"])
def test_polygon_with_a_million_points_is_rejected(tmp_path, filename):
    image_path = write_raster(tmp_path / "image.tif", make_noise(99, 99), **UTM_PROFILE)
    label_path = tmp_path / filename
    angles = np.linspace(0, 6.28, POLYGON_POINT_COUNT)
    circle = 9 * np.column_stack([np.cos(angles), np.sin(angles)])
    if label_path.suffix == ".json":
        shape = {"label": "tank", "shape_type": "polygon", "points": (circle + 50).round(3).tolist()}
        label_path.write_text(json.dumps({"imagePath": image_path.name, "shapes": [shape]}))
    else:
        write_layer(label_path, [shapely.Polygon(circle + np.array([500_020, 4_999_980]))])
    # A closed ring has one more point.
    assert "1,000,00" in get_cli_error("inspect", image_path, "--labels", label_path)
