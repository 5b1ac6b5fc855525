"""Measure the size and speed of the HTML report of a gigapixel image with 100,000 objects, in Chromium."""

import argparse
import shutil
import statistics
import tempfile
import time
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright
from timing import describe_machine, generate_imagery, print_table_header, print_table_row

import aerodet
from aerodet.imagery.raster import RasterSource
from aerodet.inference.result import InferenceResult
from aerodet.structures.instances import Instances

IMAGE_SIZE = 32_000
OBJECT_COUNT = 100_000
CLASS_NAMES = tuple("abcdef")

ACTION_SCRIPTS = {
    "Pan, with the whole image in view": "mapView.zoomToFit(); mapView.panBy(9, 0)",
    "Zoom in fourfold": "mapView.zoomToFit(); mapView.zoomBy(4)",
    "Move the score slider": "mapView.zoomToFit(); const slider = getElement('score-slider'); "
    "slider.value = 30 + runIndex; slider.oninput()",
    "Select a thumbnail": "getElement('gallery').children[runIndex].click()",
}
# Reading a pixel back forces the browser to finish drawing.
TIMING_SCRIPT = """() => [0, 1, 2, 3, 4].map((runIndex) => {{
    const startTime = performance.now();
    {action};
    mapView.drawFrame();
    mapView.canvas.getContext("2d").getImageData(0, 0, 1, 1);
    return performance.now() - startTime;
}})"""
IS_LOADED_SCRIPT = (
    "() => !mapView.isRedrawPending && [...decodedTiles.values()].every((tile) => tile.complete)"
)


def generate_detections(image_path: Path) -> aerodet.Detections:
    """Return `OBJECT_COUNT` random oriented detections on `image_path`."""
    rng = np.random.default_rng(0)
    boxes = rng.uniform((0, 0, 20, 20, -0.7), (IMAGE_SIZE, IMAGE_SIZE, 90, 90, 0.7), (OBJECT_COUNT, 5))
    class_ids = rng.integers(0, len(CLASS_NAMES), OBJECT_COUNT)
    scores = rng.uniform(0.3, 1, OBJECT_COUNT)
    instances = Instances(boxes, scores, class_ids)
    return aerodet.Detections(InferenceResult(instances, CLASS_NAMES, (RasterSource(image_path),)))


def print_browser_timings(report_path: Path, screenshot_path: Path | None) -> None:
    """Open the report in headless Chromium, with no GPU, and time each action in `ACTION_SCRIPTS`."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        page = browser.new_page(offline=True, viewport={"width": 1440, "height": 900})
        start_time = time.perf_counter()
        page.goto(report_path.as_uri())
        page.wait_for_function(IS_LOADED_SCRIPT)
        load_seconds = time.perf_counter() - start_time

        print_table_header(["Action", "ms"])
        print_table_row("Open", f"{1000 * load_seconds:.0f}")
        for name, action in ACTION_SCRIPTS.items():
            durations = page.evaluate(TIMING_SCRIPT.format(action=action))
            print_table_row(name, f"{statistics.median(durations):.0f}")
        if screenshot_path:
            page.screenshot(path=screenshot_path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scene", type=Path, help="an image to use instead of a generated one")
    parser.add_argument("--screenshot", type=Path, help="where to save a screenshot of the report")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = Path(temporary_directory)
        if not options.scene:
            generate_imagery(directory, "scene.tif", IMAGE_SIZE, IMAGE_SIZE, "--compress", "jpeg")
        detections = generate_detections(options.scene or directory / "scene.tif")
        report_path = directory / "report.html"
        start_time = time.perf_counter()
        detections.save(report_path)
        seconds = time.perf_counter() - start_time
        print(f"{describe_machine()}\n\n{report_path.stat().st_size / 1e6:.1f} MB, in {seconds:.0f} s.")
        print_browser_timings(report_path, options.screenshot)


if __name__ == "__main__":
    main()
