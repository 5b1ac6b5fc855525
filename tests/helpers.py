"""Input generators, fakes and comparisons that several test modules share."""

import os
import subprocess
import sys
from dataclasses import replace
from xml.sax.saxutils import escape

import cv2
import numpy as np
import rasterio
import shapely
from PIL import Image
from pyogrio import raw
from rasterio import Affine

from aerodet.inference.backends.base import CompiledBackend
from aerodet.ops.boxes import bounds_to_boxes, boxes_to_bounds
from aerodet.ops.iou import compute_iou
from aerodet.synthetic import CLASS_NAMES, SyntheticScene

UTM_GSD = 0.5
UTM_PROFILE = {"crs": "EPSG:32633", "transform": Affine(UTM_GSD, 0, 500_000, 0, -UTM_GSD, 5_000_000)}

RUN_CLI_CODE = "\nfrom aerodet.cli import main; main()"

# Audit events report every use of the network by Python code. The hook logs and blocks each attempt.
NETWORK_AUDIT_CODE = """
import sys
def block_network(event, arguments):
    if event.startswith(("socket.connect", "socket.getaddr", "socket.gethostby", "socket.send", "urllib.")):
        print("NETWORK", event, file=sys.stderr, flush=True)
        raise OSError("blocked by the test")
    if event == "import" and arguments[0].startswith("openvino_telemetry."):
        print("TELEMETRY", file=sys.stderr, flush=True)
        raise ImportError("blocked by the test")
sys.addaudithook(block_network)
"""


class RedRegionBackend:
    """A fake inference backend with exact results: every connected red region is an object of class 0."""

    def __init__(self, class_count):
        self.class_count = class_count
        self.call_count = 0

    def compile(self, tile_shapes, thread_count=None, min_score=0):
        return CompiledBackend(self.infer, stream_count=2)

    def infer(self, pixels):
        self.call_count += 1
        red_mask = (pixels[..., 0] >= 140).astype(np.uint8)
        _, _, statistics, _ = cv2.connectedComponentsWithStats(red_mask)
        origins = statistics[1:, :2]  # Component 0 is the background.
        sizes = statistics[1:, 2:4]
        boxes = bounds_to_boxes(np.hstack([origins, origins + sizes]))
        scores = np.zeros((len(boxes), self.class_count), np.float32)
        scores[:, 0] = 0.9
        return boxes.astype(np.float32), scores


def make_noise(height, width, band_count=3):
    """Return reproducible uint8 pixels (height, width, band_count), none of them 0 or 255."""
    return np.random.default_rng(0).integers(1, 255, (height, width, band_count), np.uint8)


def paint_rectangles(width, height, rectangles):
    """Return a gray RGB image with red `rectangles`, each given as left, top, right and bottom."""
    pixels = np.full((height, width, 3), 40, np.uint8)
    for left, top, right, bottom in rectangles:
        pixels[top:bottom, left:right, 0] = 240
    return pixels


def make_utm_profile(x, y, gsd=UTM_GSD):
    """Return the profile of a raster whose origin is pixel (x, y) of the `UTM_PROFILE` grid."""
    transform = UTM_PROFILE["transform"] @ Affine.translation(x, y) @ Affine.scale(gsd / UTM_GSD)
    return UTM_PROFILE | {"transform": transform}


def write_raster(path, pixels, colorinterp=None, **profile):
    """Write `pixels`, (height, width) or (height, width, bands), and return `path`."""
    planes = np.moveaxis(np.atleast_3d(pixels), 2, 0)
    band_count, height, width = planes.shape
    with rasterio.open(
        path, "w", width=width, height=height, count=band_count, dtype=planes.dtype, **profile
    ) as dataset:
        if colorinterp:
            dataset.colorinterp = colorinterp
        dataset.write(planes)
    return path


def write_layer(path, geometries, crs=UTM_PROFILE["crs"], layer=None, **fields):
    """Write Shapely `geometries` with one attribute column per keyword, and return `path`."""
    columns = [np.array(values, object) for values in fields.values()]
    geometry_type = "Polygon" if path.suffix == ".shp" else "Unknown"
    wkb = shapely.to_wkb(geometries)
    raw.write(path, wkb, columns, list(fields), layer=layer, crs=crs, geometry_type=geometry_type)
    return path


def make_voc_xml(objects, filename=""):
    """Return a Pascal VOC document for `objects`, each (name, bounds) or (name, bounds, difficult)."""
    elements = []
    for name, bounds, *difficult in objects:
        coordinates = zip(("xmin", "ymin", "xmax", "ymax"), bounds, strict=True)
        box = "".join(f"<{tag}>{value}</{tag}>" for tag, value in coordinates)
        flag = f"<difficult>{int(any(difficult))}</difficult>"
        elements.append(f"<object><name>{escape(name)}</name>{flag}<bndbox>{box}</bndbox></object>")
    return "\n".join(["<annotation>", f"<filename>{filename}</filename>", *elements, "</annotation>"])


def add_sample(directory, stem, objects, pixels=None):
    """Write a PNG image and its VOC annotation file in `directory`."""
    directory.mkdir(parents=True, exist_ok=True)
    image = Image.fromarray(make_noise(8, 8) if pixels is None else pixels)
    image.save(directory / f"{stem}.png", compress_level=1)
    (directory / f"{stem}.xml").write_text(make_voc_xml(objects), encoding="utf-8")


def write_synthetic_voc(root, train_count, val_count, image_size=512, class_names=CLASS_NAMES):
    """Write a VOC dataset of synthetic scenes with `train` and `val` directories, and return `root`."""
    for seed in range(train_count + val_count):
        scene = SyntheticScene(image_size, image_size, seed)
        boxes, class_ids = scene.get_ground_truth()
        names = [class_names[class_id] for class_id in class_ids]
        objects = list(zip(names, boxes_to_bounds(boxes), strict=True))
        split = "train" if seed < train_count else "val"
        add_sample(root / split, f"s{seed}", objects, scene.render_window(0, 0, image_size, image_size))
    return root


def run_python(code, *arguments, env=None):
    """Run `code` in a subprocess, which prints a traceback and exits if it exceeds 200 seconds."""
    watchdog_code = "import faulthandler; faulthandler.dump_traceback_later(200, exit=True)\n"
    command = [sys.executable, "-c", watchdog_code + code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=env, check=False)


def make_clean_environment(home):
    """Return environment variables with no telemetry opt-out: no CI variable, and `home` as the home."""
    inherited = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    return inherited | dict.fromkeys(("HOME", "USERPROFILE", "LOCALAPPDATA"), str(home))


def perturb_weights(module, std=0.3):
    """Add Gaussian noise to `module`, so that no layer is zero or the identity; return it in eval mode."""
    for name, tensor in module.state_dict().items():
        if tensor.is_floating_point() and not name.endswith(("running_var", "sizes", ".std")):
            tensor += tensor.new_empty(tensor.shape).normal_(0, std)
    return module.eval()


def override_metadata(detector, **fields):
    """Replace `fields` in the model metadata of `detector`, and return `detector`."""
    detector.card = replace(detector.card, **fields)
    return detector


def matches_rectangles(detections_or_bounds, rectangles, tolerance=1e-6):
    """Return whether detections or bounds (N, 4) equal `rectangles` in any order, within `tolerance`."""
    is_array = isinstance(detections_or_bounds, np.ndarray)
    bounds = detections_or_bounds if is_array else boxes_to_bounds(detections_or_bounds.boxes)
    distances = np.abs(bounds[:, None] - np.array(rectangles)).max(axis=2)
    return len(bounds) == len(rectangles) and (distances.min(axis=0) <= tolerance).all()


def compute_utm_grid_bounds(detections):
    """Return the bounds (N, 4) of `detections` in the pixels of the `UTM_PROFILE` grid."""
    bounds = np.zeros((len(detections), 4))
    for source, indices in detections.result.group_by_source():
        map_corners = source.georeference.to_map(detections.corners[indices], UTM_PROFILE["crs"])
        grid_x, grid_y = ~UTM_PROFILE["transform"] @ (map_corners[..., 0], map_corners[..., 1])
        grid_corners = np.stack([grid_x, grid_y], -1)
        bounds[indices] = np.hstack([grid_corners.min(axis=1), grid_corners.max(axis=1)])
    return bounds


def compute_agreement(detections_a, detections_b, min_iou=0.5):
    """Return the fraction of all detections that have a match of the same class in the other set."""
    indices_a, indices_b = np.indices((len(detections_a), len(detections_b))).reshape(2, -1)
    ious = compute_iou(detections_a.boxes[indices_a], detections_b.boxes[indices_b])
    match_mask = (ious > min_iou) & (detections_a.labels[indices_a] == detections_b.labels[indices_b])
    matched_count = len(set(indices_a[match_mask])) + len(set(indices_b[match_mask]))
    return matched_count / (len(detections_a) + len(detections_b))
