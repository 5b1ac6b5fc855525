"""Invalid input is a one-line message with exit status 2, before any inference or output."""

import pytest
from helpers import UTM_PROFILE, make_noise, write_raster

from aerodet.inference.backends.openvino import OpenVinoBackend


@pytest.fixture
def assert_rejected(run_cli, tmp_path, monkeypatch):
    """Return a function asserting that a command fails before it compiles the network or changes a file."""
    monkeypatch.setattr(OpenVinoBackend, "compile", None)
    monkeypatch.chdir(tmp_path)
    write_raster(tmp_path / "valid.tif", make_noise(64, 64), **UTM_PROFILE)

    def read_directory_contents():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}

    def run_and_assert(*arguments, cause):
        original_contents = read_directory_contents()
        status, stdout, stderr = run_cli(*arguments)
        assert (status, stdout, stderr.count("\n")) == (2, "", 1)
        assert cause in stderr
        assert read_directory_contents() == original_contents

    return run_and_assert


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "does not exist"), (b"", "is empty"), (b"<VRTDataset/>", "is not an image")]
)
def test_source_is_not_an_image(assert_rejected, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "invalid.tif").write_bytes(content)
    assert_rejected("detect", "invalid.tif", "-o", "a.csv", cause=f"invalid.tif {cause}")


@pytest.mark.parametrize("kept_fraction", [0.0001, 0.5, 0.98])
@pytest.mark.parametrize(
    ("name", "profile"),
    [("a.tif", {}), ("a.tif", {"tiled": True, "compress": "deflate"}), ("a.jpg", {}), ("a.png", {})],
)
def test_source_is_truncated(assert_rejected, tmp_path, name, profile, kept_fraction):
    path = write_raster(tmp_path / name, make_noise(700, 700), **profile)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * kept_fraction)])
    assert_rejected("detect", name, "-o", "a.csv", cause=f"{name} is truncated")


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("existing.gpkg", "already exists"),
        ("missing/a.gpkg", "does not exist"),
        ("existing.gpkg/a.gpkg", "not a directory"),
        ("a.xyz", ".gpkg, .geojson, .shp"),
        ("a" * 300 + ".csv", "Cannot write"),
    ],
)
def test_output_is_not_writable(assert_rejected, tmp_path, output, cause):
    (tmp_path / "existing.gpkg").write_text("user data")
    assert_rejected("detect", "valid.tif", "-o", output, cause=cause)


def test_input_is_never_overwritten(assert_rejected, tmp_path):
    write_raster(tmp_path / "a.png", make_noise(9, 9))
    assert_rejected("detect", "a.png", "-o", "a.png", "--overwrite", cause="one of the input images")
    (tmp_path / "a.png").write_bytes(b"corrupt user data")
    assert_rejected(
        "detect", "a.png", "valid.tif", "-o", "a.png", "--overwrite", cause="one of the input images"
    )


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--classes", "tree", "aircraft"),
        ("--min-score", "50", "--min-score must be from 0 to 1"),
        ("--scale", "nan", "--scale"),
        ("--tile", "64", "from 512"),
        ("--bands", "1,2,9", "3 band(s)"),
        ("--bands", "rgb", "--bands must be comma-separated integers"),
        ("--bands", "1,2,3,1", "takes 3 bands"),
        ("--gsd", "-1", "above zero"),
        ("--every", "0", "--every must be at least 1"),
        ("--device", "tpu", "cuda"),
        ("--device", "cuda:99", "--device must be a device that PyTorch finds"),
        ("--aoi", "missing.gpkg", "does not exist"),
        ("--annotated", "a.gpkg", "--annotated must be a path that ends in .png"),
        ("--model", "best", "starter"),
    ],
)
def test_detect_option_is_invalid(assert_rejected, option, value, cause):
    assert_rejected("detect", "valid.tif", "-o", "a.csv", option, value, cause=cause)


def test_directory_has_no_labels(assert_rejected):
    assert_rejected("train", ".", "-o", "runs/a", cause="no labels")
    assert_rejected("evaluate", ".", "-m", "starter", cause="no labels")


def test_evaluate_requires_one_source_of_predictions(assert_rejected, voc_directory):
    cause = "as in --model starter, or a file with --detections"
    assert_rejected("evaluate", voc_directory, cause=cause)
    assert_rejected("evaluate", voc_directory, "-m", "starter", "--detections", "a.csv", cause=cause)


def test_train_validates_its_options_before_it_starts(assert_rejected, voc_directory, tmp_path):
    (tmp_path / "card.json").write_text("{}")
    command = ("train", voc_directory, "-o")
    assert_rejected(*command, ".", cause="already exists")
    assert_rejected(*command, "valid.tif/run", cause="not a directory")
    assert_rejected(*command, "run", "-m", "yolo", cause="det-yolo-n")
    assert_rejected(*command, "run", "--minutes", "1", "--epochs", "1", cause="not both")
    assert_rejected(*command, "run", "--minutes", "0", cause="above zero")
    assert_rejected(*command, "run", "--map", "car", cause="--map must be OLD=NEW")
