"""`read_dataset` on directories with unrelated, missing or ambiguous files."""

import pytest
import shapely
from helpers import UTM_PROFILE, make_noise, make_voc_xml, write_layer, write_raster
from layouts import (
    CSV_TABLE,
    LAYOUTS,
    OBJECT_BOUNDS,
    QUADRILATERALS,
    YOLO_ROWS,
    build_coco_document,
    format_rows,
    write_files,
)

import aerodet
from aerodet import read_dataset
from aerodet.datasets.builder import NonPixelCoordinatesError
from aerodet.datasets.errors import AmbiguousLabelsError
from aerodet.datasets.splits.selection import split_train_val
from aerodet.errors import OutputExistsError

pytestmark = pytest.mark.filterwarnings("ignore::aerodet.AerodetWarning")

DOTA_ROWS = format_rows("{} ship 0", QUADRILATERALS)


def summarize_samples(dataset):
    """Map each source to its splits, followed by its object count."""
    return {sample.source: (*sorted(sample.splits), len(sample.annotations)) for sample in dataset.samples}


def make_map_square(left):
    """Return a square of 20 pixels in the map coordinates of `UTM_PROFILE`."""
    square = shapely.box(left, 20, left + 20, 40)
    return shapely.affinity.affine_transform(square, UTM_PROFILE["transform"].to_shapely())


def test_ambiguous_directory_name_is_a_split_only_beside_another(tmp_path):
    write_files(tmp_path, {"flight_test/a.png": None, "flight_test/a.txt": DOTA_ROWS})
    assert summarize_samples(read_dataset(tmp_path)) == {"flight_test/a.png": (2,)}
    write_files(tmp_path, {"flight_train/b.png": None, "flight_train/b.txt": DOTA_ROWS})
    assert summarize_samples(read_dataset(tmp_path))["flight_test/a.png"] == ("test", 2)


def test_nested_conversion_output_is_not_read_and_keeps_user_files(tmp_path, monkeypatch):
    expected = summarize_samples(read_dataset(write_files(tmp_path, LAYOUTS["yolo"].files)))
    (tmp_path / "voc").mkdir()
    monkeypatch.chdir(tmp_path / "voc")
    for _ in range(2):
        aerodet.convert("..", ".", to="voc", overwrite=True)
    assert summarize_samples(read_dataset(tmp_path)) == expected

    write_files(tmp_path, {"voc/runs/weights.bin": "user data"})
    with pytest.raises(OutputExistsError) as raised:
        aerodet.convert("..", ".", to="voc", overwrite=True)
    assert raised.value.parameters == ()
    assert (tmp_path / "voc/runs/weights.bin").read_text() == "user data"


def test_yolo_configuration_selects_only_its_directories(tmp_path):
    for name in ("cars", "ships"):
        files = {f"images/train/{name}.jpg": None, f"labels/train/{name}.txt": YOLO_ROWS}
        write_files(tmp_path / "sets" / name, files)
    write_files(tmp_path, {"config/cars.yaml": "path: ../sets/cars\ntrain: images/train\nnames: [car]"})
    dataset = read_dataset(tmp_path / "config/cars.yaml")
    assert summarize_samples(dataset) == {"images/train/cars.jpg": ("train", 2)}


@pytest.mark.parametrize(
    "label_files",
    [
        {"labels.csv": CSV_TABLE.replace("a.png", "train/a.png") + "other/b.png,1,1,9,9,car"},
        {
            "train.json": build_coco_document(["a.png"], [(0, 0, bounds, {}) for bounds in OBJECT_BOUNDS]),
            "val.json": build_coco_document(["b.png"], []),
        },
    ],
    ids=["csv", "coco"],
)
def test_labels_of_a_missing_image_are_not_paired_with_another_of_the_same_name(tmp_path, label_files):
    write_files(tmp_path, {"train/a.png": None, "train/b.png": None, "val/c.png": None} | label_files)
    assert summarize_samples(read_dataset(tmp_path)) == {"train/a.png": ("train", 2)}


def test_split_lists_ignore_segmentation_masks(tmp_path):
    write_files(tmp_path, LAYOUTS["voc"].files | {"SegmentationClass/a.png": None})
    write_files(tmp_path, {"Annotations/a.xml": make_voc_xml([("car", OBJECT_BOUNDS[0])], "a.jpg")})
    assert summarize_samples(read_dataset(tmp_path)) == {"JPEGImages/a.jpg": ("val", 1)}


def test_normalized_coordinates_in_a_pixel_format_are_rejected(tmp_path):
    header = CSV_TABLE.splitlines()[0]
    write_files(tmp_path, {"a.png": None, "labels.csv": f"{header}\na.png,.1,.1,.5,.5,car"})
    with pytest.raises(NonPixelCoordinatesError) as raised:
        read_dataset(tmp_path)
    assert raised.value.path == tmp_path / "labels.csv"


def test_predictions_and_elevation_rasters_in_a_gis_project_are_ignored(tmp_path):
    write_raster(tmp_path / "ortho.tif", make_noise(200, 400), **UTM_PROFILE)
    write_raster(tmp_path / "dsm.tif", make_noise(200, 400, 1).astype("float32"), **UTM_PROFILE)
    write_raster(tmp_path / "margin.tif", make_noise(200, 400) * 0, nodata=0, **UTM_PROFILE)
    write_layer(tmp_path / "trees.gpkg", [make_map_square(10)])
    write_layer(tmp_path / "detections.gpkg", [make_map_square(10), make_map_square(90)], score=["0.5"] * 2)
    write_files(tmp_path, {"detections.csv": "source,class,score,xmin,ymin,xmax,ymax\northo.tif,a,1,1,1,9,9"})
    assert summarize_samples(read_dataset(tmp_path)) == {"ortho.tif": (1,)}

    write_layer(tmp_path / "trees.shp", [make_map_square(10)])
    with pytest.raises(AmbiguousLabelsError) as raised:
        read_dataset(tmp_path)
    assert {path.name for path in raised.value.paths} == {"trees.gpkg", "trees.shp"}


def test_layers_of_two_splits_on_one_raster_do_not_overlap(tmp_path):
    write_raster(tmp_path / "ortho.tif", make_noise(200, 400), **UTM_PROFILE)
    for split, left_edges in (("train", (10, 50)), ("test", (75,))):
        squares = [make_map_square(left) for left in left_edges]
        write_layer(tmp_path / f"{split}.gpkg", squares, label=["tree"] * len(squares))
    (train_sample,), _ = split_train_val(read_dataset(tmp_path))
    assert len(train_sample.annotations) == 2
    assert not train_sample.annotated_area.intersects(shapely.box(76, 21, 94, 39))
