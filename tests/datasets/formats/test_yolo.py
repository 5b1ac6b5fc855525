import pytest
from helpers import make_noise
from layouts import LAYOUTS, OBJECT_BOUNDS, YOLO_ROWS, write_files
from PIL import ExifTags, Image

from aerodet import read_dataset
from aerodet.datasets.errors import LabelSyntaxError
from aerodet.datasets.predictions.image_ids import PredictionImageIndex
from aerodet.datasets.predictions.loader import read_predictions

pytestmark = pytest.mark.filterwarnings("error::aerodet.AerodetWarning")

EXPECTED_BOUNDS = [list(bounds) for bounds in OBJECT_BOUNDS]
EXIF_ROTATE_90_CLOCKWISE = 6


def test_image_without_a_label_file_is_background_only_in_an_annotated_directory(tmp_path):
    extra_files = {
        "b/images/c.jpg": None,
        "b/images/d.jpg": None,
        "b/labels/d.txt": "",
        "test/images/e.jpg": None,
    }
    dataset = read_dataset(write_files(tmp_path, LAYOUTS["yolo"].files | extra_files), quiet=True)
    assert sorted(len(sample.annotations) for sample in dataset.samples) == [0, 0, 2]
    assert dataset.unannotated_sources == ("test/images/e.jpg",)


def test_coordinates_are_normalized_by_the_size_after_exif_rotation(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = EXIF_ROTATE_90_CLOCKWISE
    Image.fromarray(make_noise(200, 100)).save(tmp_path / "a.jpg", exif=exif)
    (sample,) = read_dataset(write_files(tmp_path, {"a.txt": YOLO_ROWS, "classes.txt": "car"})).samples
    assert sample.open_image().get_size() == (200, 100)
    assert sample.annotations.bounds.tolist() == EXPECTED_BOUNDS


def test_image_size_is_read_without_decoding_pixels(tmp_path):
    image_path = write_files(tmp_path, LAYOUTS["yolo"].files) / "b/images/a.jpg"
    image_path.write_bytes(image_path.read_bytes()[:700])  # The header and a few bytes of pixel data.
    assert read_dataset(tmp_path).samples[0].annotations.bounds.tolist() == EXPECTED_BOUNDS


def append_to_rows(suffix):
    return YOLO_ROWS.replace("\n", f" {suffix}\n")


@pytest.mark.parametrize(
    ("config", "rows"),
    [
        ("kpt_shape: [2, 2]", append_to_rows("0.1 0.1 0.9 0.9")),
        ("kpt_shape: [2, 3]", append_to_rows("0.1 0.1 1 0.9 0.9 1")),
        ("", append_to_rows("0.1 0.1 2 0.9 0.9 1")),
        ("", append_to_rows("17")),
        ("", "0 0.1 0.1 0.3 0.1 0.3 0.3 0.1 0.3 1\n0 0.5 0.5 0.75 0.5 0.75 0.9 0.5 0.9 12"),
        ("", YOLO_ROWS.replace(".", ",")),
    ],
    ids=["pose-2d", "pose-3d", "pose-without-shape", "track-id", "corners-and-track-id", "decimal-comma"],
)
def test_row_dialect_yields_the_box(tmp_path, config, rows):
    write_files(tmp_path, {"a.png": None, "a.txt": rows, "data.yaml": f"names: [car]\n{config}"})
    assert read_dataset(tmp_path).samples[0].annotations.bounds.tolist() == EXPECTED_BOUNDS


@pytest.mark.parametrize("suffix", ["0.9", "0.9 2", "0.9 7"])
def test_label_row_with_a_score_is_rejected(tmp_path, suffix):
    write_files(tmp_path, {"a.png": None, "a.txt": append_to_rows(suffix), "classes.txt": "car"})
    with pytest.raises(LabelSyntaxError) as raised:
        read_dataset(tmp_path, format="yolo")
    assert raised.value.line == 1


@pytest.mark.parametrize(
    ("config", "suffix"),
    [("", "0.5 1"), ("", "0.5 31"), ("kpt_shape: [2, 3]", "0.1 0.1 0.8 0.9 0.9 0.7 0.5")],
)
def test_prediction_row_can_have_keypoints_or_a_track_id(tmp_path, config, suffix):
    files = {"a.png": None, "a.txt": YOLO_ROWS, "data.yaml": f"names: [car]\n{config}"}
    dataset = read_dataset(write_files(tmp_path / "data", files))
    directory = write_files(tmp_path / "predictions", {"a.txt": append_to_rows(suffix)})
    instances, _ = read_predictions(directory, PredictionImageIndex.from_dataset(dataset, dataset.samples))
    assert instances.bounds.tolist() == EXPECTED_BOUNDS
    assert instances.scores.tolist() == [0.5, 0.5]


@pytest.mark.parametrize(
    ("class_files", "expected_classes"), [({}, ("0", "1")), ({"classes.txt": "car\nbus"}, ("car", "bus"))]
)
def test_configuration_with_only_a_class_count_is_read(tmp_path, class_files, expected_classes):
    files = {"images/b/a.png": None, "labels/b/a.txt": YOLO_ROWS, "data.yaml": "val: images/b\nnc: 2"}
    dataset = read_dataset(write_files(tmp_path, files | class_files) / "data.yaml")
    assert dataset.classes == expected_classes
    assert dataset.samples[0].splits == {"val"}


@pytest.mark.parametrize(
    ("image_stem", "label_stem"),
    [
        ("north field é", "north%20field%20%C3%A9"),
        ("north%20field", "north field"),
        ("north field (2)", "0a1b2c3d-north_field_2"),
        ("north", "0a1b2c3d__images%5Cnorth"),
    ],
)
def test_label_file_renamed_by_an_annotation_tool_is_paired(tmp_path, image_stem, label_stem):
    files = {f"images/{image_stem}.png": None, f"labels/{label_stem}.txt": YOLO_ROWS, "classes.txt": "car"}
    (sample,) = read_dataset(write_files(tmp_path, files)).samples
    assert sample.source == f"images/{image_stem}.png"
    assert sample.annotations.bounds.tolist() == EXPECTED_BOUNDS


def test_date_prefix_is_not_an_upload_prefix(tmp_path):
    write_files(tmp_path, {"north.png": None, "20240131-north.txt": YOLO_ROWS})
    assert read_dataset(tmp_path, quiet=True).samples[0].path is None
