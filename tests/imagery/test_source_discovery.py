import numpy as np
import pytest
from helpers import make_noise, write_raster
from PIL import Image

from aerodet.imagery.discovery import open_readable_sources, open_sources
from aerodet.imagery.errors import CorruptImageError, InvalidImageInputError
from aerodet.imagery.raster import RasterSource


def test_source_names_are_relative_to_the_common_directory(tmp_path):
    for directory_name in ("north", "south", "__MACOSX"):
        (tmp_path / directory_name).mkdir()
        write_raster(tmp_path / directory_name / "a.tif", make_noise(4, 4))
    for inputs in ([tmp_path], [tmp_path / "north/a.tif", tmp_path / "south"]):
        assert [source.name for source in open_sources(inputs)] == ["north/a.tif", "south/a.tif"]


def test_generator_of_masked_and_float16_arrays_is_accepted():
    first_row_mask = np.zeros((8, 9, 3), bool)
    first_row_mask[0] = True
    arrays = [np.ma.masked_array(make_noise(8, 9), first_row_mask), make_noise(8, 8).astype(np.float16)]
    masked_source, float_source = open_sources(array for array in arrays)
    assert masked_source.read(0, 0, 9, 8).valid_mask.sum(axis=1).tolist() == [0] + [9] * 7
    assert masked_source.name != float_source.name


def test_unsupported_input_type_is_rejected():
    with pytest.raises(InvalidImageInputError):
        open_sources(Image.new("RGB", (4, 4)))


def test_duplicate_names_are_resolved_without_mutating_the_inputs(tmp_path):
    pixels = make_noise(8, 8)
    path = write_raster(tmp_path / "a.tif", pixels)
    inputs = [RasterSource(image, name="a") for image in (path, path, pixels)]
    sources = open_sources(inputs)
    assert [source.name for source in inputs] == ["a", "a", "a"]
    assert [source.name for source in sources] == ["a", "a (2)", "a (3)"]
    assert all((source.read(0, 0, 8, 8).pixels == pixels).all() for source in sources)


def test_unreadable_files_are_returned_as_errors(tmp_path):
    write_raster(tmp_path / "a.tif", make_noise(4, 4))
    (tmp_path / "b.tif").touch()
    sources, read_errors = open_readable_sources(tmp_path)
    assert [source.name for source in sources] == ["a.tif"]
    assert list(read_errors) == ["b.tif"]
    assert isinstance(read_errors["b.tif"], CorruptImageError)
    with pytest.raises(CorruptImageError):
        open_sources(tmp_path)
