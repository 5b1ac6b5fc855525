"""An HTML report of the detections in a file."""

from collections.abc import Sequence
from pathlib import Path

from aerodet.api.detections import Detections
from aerodet.datasets.predictions.image_ids import PredictionImageIndex
from aerodet.datasets.predictions.loader import read_predictions
from aerodet.errors import InvalidFileError, Parameter, ParameterConflictError
from aerodet.imagery.discovery import open_sources
from aerodet.imagery.raster import RasterSource
from aerodet.imagery.source import ImageSource
from aerodet.inference.result import InferenceResult
from aerodet.outputs.registry import OutputFile, check_output_file, write_output_files
from aerodet.structures.instances import Instances
from aerodet.utils.files import StrPath, check_suffix


def report(
    source: StrPath,
    detections: StrPath,
    output: StrPath,
    *,
    bands: Sequence[int] | None = None,
    overwrite: bool = False,
) -> Detections:
    """Write an HTML report, and return the detections that it shows.

    Args:
        source: An image, a directory or a glob pattern.
        detections: A file of detections on `source`, in any format that `evaluate` reads.
        output: The .html file to write.
        bands: The 1-based numbers of the red, green and blue bands.
        overwrite: Whether to replace an existing `output`.
    """
    check_suffix(output, "output", (".html",))
    sources = open_sources(source, bands)
    output_file = OutputFile(Path(output))
    check_output_file(output_file, sources, aoi=None, overwrite=overwrite)

    predictions, class_names = read_predictions(Path(detections), _build_image_index(sources))
    scores = predictions.scores
    if len(scores) and not 0 <= scores.min() <= scores.max() <= 1:
        raise InvalidFileError(
            f"The scores in {detections} are outside the range 0 to 1. Rescale them.", path=detections
        )
    # The report shows rectangles, so the quadrilaterals and bounds of the file are dropped.
    instances = Instances(predictions.boxes, scores, predictions.class_ids, predictions.image_indices)
    result = InferenceResult(instances, class_names, tuple(sources))
    write_output_files(result, [output_file], overwrite=overwrite)
    return Detections(result)


def _build_image_index(sources: Sequence[ImageSource]) -> PredictionImageIndex:
    """Return the index that resolves the image references of a prediction file to `sources`."""
    paths_by_source = {}
    for source in sources:
        if not (isinstance(source, RasterSource) and source.path):
            raise ParameterConflictError(
                t"{source.name} is not a local file. "
                t"For a report on a URL, pass {Parameter('report')} to `detect`."
            )
        paths_by_source[source.name] = source.path
    # A source name is the path of the file relative to the root.
    first_name = sources[0].name
    root = paths_by_source[first_name].parents[len(Path(first_name).parts) - 1]
    return PredictionImageIndex.from_files(root, paths_by_source)
