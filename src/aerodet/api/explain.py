"""Visualization of a network's internals: feature heat maps and the offsets of deformable layers."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from aerodet.api.detector import Detector
from aerodet.errors import InvalidParameterError
from aerodet.imagery.gsd import check_scale, compute_network_scale
from aerodet.imagery.radiometry import PixelArray
from aerodet.imagery.raster import RasterInput, RasterSource
from aerodet.imagery.source import Scale
from aerodet.models.activations import record_activations
from aerodet.models.loading import load_network
from aerodet.storage.model_directory import find_model_directory, read_model_metadata
from aerodet.utils.files import StrPath, check_writable, write_atomically
from aerodet.visualization.activations import arrange_panels, draw_heat_map, draw_offsets, draw_panel

FEATURES_FILENAME = "features.png"
SAMPLING_FILENAME = "sampling.png"
_OUTPUT_FILENAMES = (FEATURES_FILENAME, SAMPLING_FILENAME)
_MAX_WINDOW_SIZE = 768
"""In network pixels."""


def explain(
    image: RasterInput,
    output: StrPath,
    *,
    model: Detector | StrPath = "starter",
    centre: Sequence[float] | None = None,
    scale: float | None = None,
    bands: Sequence[int] | None = None,
    overwrite: bool = False,
) -> list[Path]:
    """Write `features.png` and `sampling.png` to the directory `output`, and return their paths.

    Of a large image, they show a window around `centre`, an x and a y in source pixels, which defaults to
    the image's center. `scale` and `bands` are those of `Detector.detect`.
    """
    output_directory = Path(output)
    check_writable(output_directory, _OUTPUT_FILENAMES, overwrite=overwrite, create=True)
    model_directory = model.path if isinstance(model, Detector) else find_model_directory(model)
    metadata = read_model_metadata(model_directory)
    with closing(RasterSource(image, bands=metadata.select_bands(bands))) as source:
        metadata.check_band_count(source.channel_count)
        network_scale = (
            compute_network_scale(source, metadata.scale, metadata.gsd)
            if scale is None
            else check_scale(scale)
        )
        pixels = _read_window(source, centre, network_scale)
    feature_maps, offset_fields = record_activations(load_network(model_directory), pixels)

    rgb_pixels = np.ascontiguousarray(pixels[..., :3])
    feature_panels = [draw_panel(rgb_pixels, "image")]
    for name, stride, values in feature_maps:
        feature_panels.append(
            draw_panel(draw_heat_map(rgb_pixels, values, stride), f"{name}, stride {stride}")
        )
    offset_panels = [draw_offsets(rgb_pixels, values, stride, name) for name, stride, values in offset_fields]
    if not offset_panels:
        offset_panels.append(draw_panel(rgb_pixels, "this model has no deformable layers"))
    with write_atomically(
        output_directory, _OUTPUT_FILENAMES, overwrite=overwrite, create=True
    ) as temporary_directory:
        arrange_panels(feature_panels).save(temporary_directory / FEATURES_FILENAME)
        arrange_panels(offset_panels).save(temporary_directory / SAMPLING_FILENAME)
    return [output_directory / filename for filename in _OUTPUT_FILENAMES]


def _read_window(source: RasterSource, center: Sequence[float] | None, scale: Scale) -> PixelArray:
    """Read at most `_MAX_WINDOW_SIZE` network pixels per side, as close to `center` as the edges allow."""
    image_size = np.array(source.get_size(scale))
    if center is None:
        scaled_center = image_size / 2
    elif len(center) == 2 and 0 <= center[0] <= source.width and 0 <= center[1] <= source.height:
        scaled_center = np.array(center) * scale
    else:
        expected = f"an x and a y within the {source.width}×{source.height} pixels of {source.name}"
        raise InvalidParameterError("centre", center, expected)
    window_size = np.minimum(image_size, _MAX_WINDOW_SIZE)
    x, y = np.clip(scaled_center - window_size / 2, 0, image_size - window_size).astype(int).tolist()
    width, height = window_size.tolist()
    return source.read(x, y, width, height, scale).pixels
