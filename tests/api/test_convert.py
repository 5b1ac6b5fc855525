"""`aerodet.convert`: round trips, tiling, masking and output protection."""

import numpy as np
import pytest
from helpers import UTM_PROFILE, add_sample, make_noise, make_voc_xml, paint_rectangles, write_raster
from layouts import LAYOUTS, OBJECT_BOUNDS, QUADRILATERALS, SHIP_CORNERS, format_rows, write_files
from PIL import Image
from rasterio import CRS, Affine

import aerodet
from aerodet import read_dataset
from aerodet.datasets.dataset import ObjectFlag
from aerodet.datasets.writers.formats import LABEL_WRITERS
from aerodet.errors import InputNotFoundError, InvalidParameterError, MissingParameterError, OutputExistsError
from aerodet.imagery.raster import RasterSource

pytestmark = pytest.mark.filterwarnings("ignore::aerodet.AerodetWarning")


def summarize_samples(dataset, field_name="bounds"):
    """Return the splits, class names and one annotation field of each sample, in a canonical order."""
    summaries = []
    for sample in dataset.samples:
        class_names = [dataset.classes[class_id] for class_id in sample.annotations.class_ids]
        values = getattr(sample.annotations, field_name).round(3).tolist()
        summaries.append((sorted(sample.splits), class_names, values))
    return sorted(summaries)


def compute_red_mask(pixels):
    return np.asarray(pixels)[..., 0] > 140


@pytest.mark.parametrize("output_format", LABEL_WRITERS)
def test_every_input_format_round_trips(tmp_path, output_format):
    for input_format, layout in LAYOUTS.items():
        dataset = read_dataset(write_files(tmp_path / input_format, layout.files))
        aerodet.convert(dataset, tmp_path / "out", to=output_format, overwrite=True)
        converted = read_dataset(tmp_path / "out")
        assert converted.format == output_format
        assert summarize_samples(converted) == summarize_samples(dataset)


@pytest.mark.parametrize("output_format", ["coco", "dota", "voc", "yolo-obb"])
def test_corners_flags_empty_images_and_duplicate_stems_are_preserved(tmp_path, output_format):
    files = {
        "train/a/1.jpg": None,
        "train/a/1.txt": format_rows("{} ship 1", [SHIP_CORNERS]) + format_rows("{} plane 0", QUADRILATERALS),
        "train/b/1.tif": None,
        "train/b/1.txt": "",
        "val/1.bmp": None,
        "val/1.txt": format_rows("{} ship 0", [SHIP_CORNERS]),
    }
    dataset = read_dataset(write_files(tmp_path / "in", files))
    converted = aerodet.convert(dataset, tmp_path / "out", to=output_format)

    assert summarize_samples(converted, "corners") == summarize_samples(dataset, "corners")
    has_equal_flags = summarize_samples(converted, "flags") == summarize_samples(dataset, "flags")
    assert has_equal_flags == (output_format != "yolo-obb")
    assert len({sample.path.stem for sample in converted.samples}) == 3


@pytest.mark.parametrize("output_format", LABEL_WRITERS)
def test_tiled_boxes_align_with_their_pixels(tmp_path, output_format):
    rectangles = [(x, y, x + 60, y + 40) for x in range(5, 2000, 197) for y in range(5, 1200, 331)]
    objects = [("car", rectangle) for rectangle in rectangles]
    add_sample(tmp_path / "in", "P1", objects, paint_rectangles(2100, 1300, rectangles))
    converted = aerodet.convert(tmp_path / "in", tmp_path / "out", to=output_format, tile=1024)

    offsets_by_stem = {f"P1__1__{x}___{y}": (x, y) for x in (0, 824, 1076) for y in (0, 276)}
    assert {sample.path.stem for sample in converted.samples} == offsets_by_stem.keys()
    restored_rectangles = set()
    for sample in converted.samples:
        bounds = sample.annotations.bounds.round().astype(int)
        assert bounds.min() >= 0
        assert bounds.max() <= 1024

        object_mask = compute_red_mask(Image.open(sample.path))
        annotated_mask = compute_red_mask(paint_rectangles(1024, 1024, bounds))
        assert not (annotated_mask & ~object_mask).any()
        if output_format not in ("yolo", "yolo-obb"):  # YOLO omits truncated objects.
            assert (annotated_mask == object_mask).all()

        visible_fractions = np.prod(bounds[:, 2:] - bounds[:, :2], axis=1) / (60 * 40)
        assert ((sample.annotations.flags != ObjectFlag.NORMAL) == (visible_fractions < 0.7)).all()
        source_bounds = bounds + np.tile(offsets_by_stem[sample.path.stem], 2)
        restored_rectangles.update(map(tuple, source_bounds.tolist()))
    assert set(rectangles) <= restored_rectangles


def test_oriented_box_is_clipped_to_its_tile(tmp_path):
    write_files(tmp_path / "in", {"a.png": None, "a.txt": format_rows("{} ship 0", [SHIP_CORNERS])})
    converted = aerodet.convert(tmp_path / "in", tmp_path / "out", to="dota", tile=120, overlap=40)
    left_tile, right_tile = converted.samples
    assert left_tile.annotations.flags[0] == ObjectFlag.TRUNCATED
    assert left_tile.annotations.corners[..., 0].max() == 120
    assert (right_tile.annotations.corners[0] + (80, 0)).ravel().tolist() == SHIP_CORNERS


def test_ignored_regions_are_set_to_black(tmp_path):
    write_files(tmp_path / "in", {"a.png": None, "a.txt": "0,0,100,100,0,0,0,0\n20,10,40,20,1,4,0,0"})
    (sample,) = aerodet.convert(tmp_path / "in", tmp_path / "out", to="yolo").samples
    nonblack_mask = np.asarray(Image.open(sample.path)).any(axis=2)
    expected_mask = compute_red_mask(paint_rectangles(200, 100, [OBJECT_BOUNDS[0], (100, 0, 200, 100)]))
    assert (nonblack_mask == expected_mask).all()


def test_existing_files_are_not_replaced(tmp_path):
    input_directory = write_files(tmp_path / "in", LAYOUTS["voc"].files)
    output_directory = tmp_path / "out"
    with pytest.raises(OutputExistsError) as raised:
        aerodet.convert(input_directory, input_directory, to="coco", overwrite=True)
    assert raised.value.parameters == ()

    aerodet.convert(input_directory, output_directory, to="coco")
    with pytest.raises(OutputExistsError) as raised:
        aerodet.convert(input_directory, output_directory, to="coco")
    assert raised.value.parameters == ("overwrite",)

    with pytest.raises(OutputExistsError) as raised:
        aerodet.convert(output_directory, output_directory, to="voc", overwrite=True)
    assert raised.value.path == output_directory
    assert read_dataset(output_directory).format == "coco"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in", "out"]


def test_dataset_without_objects_is_rejected(tmp_path):
    files = LAYOUTS["voc"].files | {"Annotations/a.xml": make_voc_xml([])}
    dataset = read_dataset(write_files(tmp_path / "in", files))
    with pytest.raises(InputNotFoundError) as raised:
        aerodet.convert(dataset, tmp_path / "out", to="coco")
    assert raised.value.path == dataset.root
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


@pytest.mark.parametrize(
    ("arguments", "parameter"),
    [
        ({"to": "kitti"}, "to"),
        ({"to": "coco", "tile": 16}, "tile"),
        ({"to": "coco", "tile": 64, "overlap": 49}, "overlap"),
    ],
)
def test_invalid_argument_is_rejected(tmp_path, arguments, parameter):
    with pytest.raises(InvalidParameterError) as raised:
        aerodet.convert(tmp_path / "in", tmp_path / "out", **arguments)
    assert raised.value.parameter == parameter


def test_overlap_requires_tile(tmp_path):
    with pytest.raises(MissingParameterError) as raised:
        aerodet.convert(tmp_path / "in", tmp_path / "out", to="coco", overlap=10)
    assert "tile" in raised.value.parameters


@pytest.mark.parametrize("output_format", ["yolo", "yolo-obb"])
def test_yolo_boxes_are_clipped_to_the_image(tmp_path, output_format):
    rectangles = [(150, 60, 460, 120), (-30, -5, 20, 40), (50, 20, 90, 60)]
    add_sample(
        tmp_path / "in", "a", [("tank", bounds) for bounds in rectangles], paint_rectangles(200, 100, [])
    )
    (sample,) = aerodet.convert(tmp_path / "in", tmp_path / "out", to=output_format).samples

    values = np.loadtxt(tmp_path / "out/labels/a.txt")[:, 1:]
    assert values.min() >= 0
    assert values.max() <= 1
    assert sample.annotations.bounds.round(3).tolist() == [
        [150, 60, 200, 100],
        [0, 0, 20, 40],
        [50, 20, 90, 60],
    ]


@pytest.mark.parametrize("output_format", LABEL_WRITERS)
def test_crowd_is_a_crowd_or_a_black_region(tmp_path, output_format):
    write_files(tmp_path / "in", {"a.png": None, "a.txt": "0,0,100,100,1,11,0,0\n20,10,40,20,1,4,0,0"})
    (sample,) = aerodet.convert(tmp_path / "in", tmp_path / "out", to=output_format).samples
    is_coco = output_format == "coco"
    assert sample.annotations.flags.tolist() == [ObjectFlag.CROWD] * is_coco + [ObjectFlag.NORMAL]
    pixels = np.asarray(Image.open(sample.path))
    assert pixels[50:, :100].any() == is_coco
    assert pixels[10:30, 20:60].any(axis=2).all()


def test_bands_apply_to_whole_images_which_keep_their_georeference(tmp_path):
    write_files(tmp_path / "in", {"a.txt": format_rows("{} ship 0", [SHIP_CORNERS])})
    pixels = make_noise(100, 200, band_count=5)
    image_path = write_raster(tmp_path / "in/a.tif", pixels, **UTM_PROFILE)
    (sample,) = aerodet.convert(tmp_path / "in", tmp_path / "out", to="coco", bands=[5, 1, 3]).samples
    assert (np.asarray(Image.open(sample.path)) == pixels[..., [4, 0, 2]]).all()
    georeference = sample.open_image().georeference
    assert georeference.transform == RasterSource(image_path, bands=[1]).georeference.transform
    assert georeference.crs_name == UTM_PROFILE["crs"]


@pytest.mark.parametrize(
    ("image_name", "world_file_name", "projection_name"),
    [("a.png", "a.PGW", "a.PRJ"), ("A.PNG", "a.pgw", "a.prj"), ("a.JPG", "A.JpgW", "a.Prj")],
)
def test_sidecar_files_in_any_case_are_copied(tmp_path, image_name, world_file_name, projection_name):
    files = {
        image_name: None,
        f"{image_name[0]}.txt": format_rows("{} ship 0", [SHIP_CORNERS]),
        world_file_name: "2\n0\n0\n-2\n500001\n3999999\n",
        projection_name: CRS.from_epsg(32633).to_wkt(),
    }
    (sample,) = aerodet.convert(write_files(tmp_path / "in", files), tmp_path / "out", to="voc").samples
    georeference = sample.open_image().georeference
    assert georeference.transform == Affine(2, 0, 500_000, 0, -2, 4_000_000)
    assert georeference.crs_name == "EPSG:32633"


def test_objects_that_become_identical_when_clipped_are_converted(tmp_path):
    objects = [("tank", (150, 60, 210, 90)), ("tank", (150, 60, 220, 90))]
    add_sample(tmp_path / "in", "a", objects, paint_rectangles(200, 100, []))
    (sample,) = aerodet.convert(tmp_path / "in", tmp_path / "out", to="yolo").samples
    assert sample.annotations.bounds.round(3).tolist() == [[150, 60, 200, 90]]
