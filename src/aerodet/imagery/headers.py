"""Image metadata that is read without decoding pixels. The values agree with those of `RasterSource`."""

from contextlib import suppress
from pathlib import Path

from PIL.ExifTags import Base
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from rasterio.io import DatasetReader

from aerodet.geo.georeference import Georeference
from aerodet.imagery.gdal_io import gdal_environment, open_raster
from aerodet.imagery.sidecars import find_sidecar_files as find_sidecar_files

_PILLOW_READERS = {".jpg": JpegImageFile, ".jpeg": JpegImageFile, ".png": PngImageFile}


def read_image_size(path: Path) -> tuple[int, int]:
    """Return the width and height in pixels, after any EXIF orientation."""
    # Pillow is ten times faster. GDAL handles other formats, reoriented images and errors.
    pillow_reader = _PILLOW_READERS.get(path.suffix.lower())
    if pillow_reader:
        with suppress(OSError, SyntaxError, ValueError), pillow_reader(path) as image:
            if "exif" not in image.info or image.getexif().get(Base.Orientation, 1) == 1:
                return image.size
    with gdal_environment(str(path)), open_raster(path) as dataset:
        return dataset.width, dataset.height


def read_size_and_georeference(path: Path) -> tuple[tuple[int, int], Georeference | None]:
    """Return the width and height in pixels, and the georeference."""
    with gdal_environment(str(path)), open_raster(path) as dataset:
        return get_size_and_georeference(dataset, path)


def get_size_and_georeference(
    dataset: DatasetReader, path: Path
) -> tuple[tuple[int, int], Georeference | None]:
    """Return the width and height in pixels, and the georeference, of the open `dataset` at `path`."""
    # The warnings about a partial georeference concern inference results, and `RasterSource` issues them.
    return (dataset.width, dataset.height), Georeference.from_dataset(dataset, str(path), quiet=True)
