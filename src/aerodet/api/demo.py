"""An end-to-end demonstration on a synthetic scene."""

from pathlib import Path

from aerodet.api.detections import Detections
from aerodet.api.detector import Detector
from aerodet.synthetic import SyntheticScene
from aerodet.utils.files import check_writable, write_atomically

SCENE_NAME = "synthetic-scene.tif"
LAYER_NAME = "detections.gpkg"
IMAGE_NAME = "detections.png"
REPORT_NAME = "report.html"
FILE_NAMES = (SCENE_NAME, LAYER_NAME, IMAGE_NAME, REPORT_NAME)

_SCENE_SIZE = 2048


def run_demo(output_directory: Path, *, seed: int = 0, overwrite: bool = False) -> tuple[Detections, int]:
    """Generate a scene, run the default model on it, and write `FILE_NAMES` in `output_directory`.

    Returns the detections and the number of ground-truth objects.
    """
    check_writable(output_directory, FILE_NAMES, overwrite=overwrite, create=True)
    scene = SyntheticScene(_SCENE_SIZE, _SCENE_SIZE, seed)
    with write_atomically(
        output_directory, FILE_NAMES, overwrite=overwrite, create=True
    ) as temporary_directory:
        scene.write_geotiff(temporary_directory / SCENE_NAME)
        detections = Detector().detect(
            temporary_directory / SCENE_NAME,
            output=temporary_directory / LAYER_NAME,
            annotated=temporary_directory / IMAGE_NAME,
            report=temporary_directory / REPORT_NAME,
        )
    ground_truth_boxes, _ = scene.get_ground_truth()
    return detections, len(ground_truth_boxes)
