"""`overwrite` deletes only unchanged outputs of aerodet. Anything else is kept, or the command refuses."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import pyogrio.raw
import pytest
import rasterio.shutil
from helpers import UTM_PROFILE, add_sample, paint_rectangles
from output_helpers import make_single_object_pixels, write_single_object_raster
from PIL import Image

import aerodet
from aerodet.api.demo import run_demo
from aerodet.errors import AerodetWarning, OutputExistsError, SkippedInputWarning
from aerodet.outputs.registry import OUTPUT_FORMATS
from aerodet.utils.embedded_checksums import is_rendered_output
from aerodet.utils.files import OutputModifiedError

IMAGE_OUTPUT_SUFFIXES = [suffix for suffix in OUTPUT_FORMATS if suffix != ".mp4"]
RELEASED_LAYER_PATH = Path(__file__).parents[1] / "release/fixtures/detections.gpkg"


@pytest.fixture
def raster_path(tmp_path_factory):
    return write_single_object_raster(tmp_path_factory.mktemp("input") / "a.tif", **UTM_PROFILE)


@pytest.fixture
def detections(exact_detector, raster_path):
    return exact_detector.detect(raster_path)


@pytest.fixture
def dataset_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("dataset")
    for stem, left in (("a", 10), ("b", 30)):
        bounds = (left, 20, left + 30, 60)
        add_sample(directory, stem, [("plane", bounds)], paint_rectangles(96, 96, [bounds]))
    return directory


def read_files(directory):
    return {path: path.read_bytes() for path in sorted(directory.rglob("*")) if path.is_file()}


def execute_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def assert_save_is_refused(detections, path, error_type):
    original_files = read_files(path.parent)
    with pytest.raises(error_type) as raised:
        detections.save(path, overwrite=True)
    assert raised.value.parameters == ()
    assert read_files(path.parent) == original_files


@pytest.mark.filterwarnings("ignore:The IDs in")
@pytest.mark.parametrize("suffix", IMAGE_OUTPUT_SUFFIXES)
def test_unchanged_output_is_replaced_even_in_a_copied_directory(detections, tmp_path, suffix):
    (tmp_path / "a").mkdir()
    detections.save(tmp_path / f"a/out{suffix}")
    is_embedded = suffix not in (".csv", ".json", ".shp")
    copy_function = shutil.copyfile if is_embedded else shutil.copy2  # Only `copy2` copies attributes.
    directory = shutil.copytree(tmp_path / "a", tmp_path / "b", copy_function=copy_function)
    detections[[]].save(directory / f"out{suffix}", overwrite=True)

    assert (directory / f"out{suffix}").read_bytes() != (tmp_path / f"a/out{suffix}").read_bytes()
    extra_names = {path.name for path in directory.iterdir() if path.stem != "out"}
    assert extra_names <= (set() if is_embedded else {".aerodet.sha256"})


@pytest.mark.parametrize("suffix", [suffix for suffix in IMAGE_OUTPUT_SUFFIXES if suffix != ".gpkg"])
def test_output_with_a_changed_byte_is_refused(detections, tmp_path, suffix):
    path = tmp_path / f"out{suffix}"
    detections.save(path)
    edited_path = path.with_suffix(".dbf") if suffix == ".shp" else path
    contents = bytearray(edited_path.read_bytes())
    contents[-2] ^= 1
    edited_path.write_bytes(contents)
    assert_save_is_refused(detections, path, OutputModifiedError)


@pytest.mark.parametrize("suffix", [".gpkg", ".geojson", ".shp"])
def test_layer_with_an_added_feature_is_refused(detections, tmp_path, suffix):
    path = tmp_path / f"detections{suffix}"
    detections.save(path)
    header, _, geometries, columns = pyogrio.raw.read(path, layer="detections")
    options = {"layer": "detections", "geometry_type": "Polygon", "crs": header["crs"], "append": True}
    pyogrio.raw.write(path, geometries, columns, header["fields"], **options)
    assert_save_is_refused(detections, path, OutputModifiedError)


@pytest.mark.parametrize(
    "script",
    [
        "DELETE FROM detections",
        "ALTER TABLE detections ADD COLUMN checked BOOLEAN",
        "UPDATE layer_styles SET styleQML = '<qgis/>'",
        "UPDATE gpkg_contents SET description = 'Reviewed' WHERE table_name = 'detections'",
        "CREATE TABLE qgis_projects (name TEXT PRIMARY KEY, metadata BLOB, content BLOB)",
        "CREATE VIEW large_objects AS SELECT * FROM detections WHERE length_m > 40",
    ],
)
def test_edited_geopackage_is_refused(detections, tmp_path, script):
    detections.save(tmp_path / "a.gpkg")
    execute_sql(tmp_path / "a.gpkg", script)
    assert_save_is_refused(detections, tmp_path / "a.gpkg", OutputExistsError)


def test_raster_geopackage_is_refused(detections, raster_path, tmp_path):
    rasterio.shutil.copy(raster_path, tmp_path / "basemap.gpkg", driver="GPKG")
    assert_save_is_refused(detections, tmp_path / "basemap.gpkg", OutputExistsError)


@pytest.mark.filterwarnings("error::aerodet.AerodetWarning")
@pytest.mark.parametrize("final_journal_mode", ["DELETE", "WAL"])
def test_geopackage_is_replaced_after_a_viewer_closes_it(detections, tmp_path, final_journal_mode):
    path = tmp_path / "a.gpkg"
    detections.save(path)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("""
            PRAGMA journal_mode = WAL;
            UPDATE gpkg_contents SET last_change = '2030-01-01T00:00:00.000Z', min_x = min_x - 1;
            UPDATE gpkg_ogr_contents SET feature_count = NULL;
            ANALYZE;
            VACUUM;
        """)
        with pytest.raises(OutputExistsError):
            detections.save(path, overwrite=True)
        connection.execute(f"PRAGMA journal_mode = {final_journal_mode}")
    detections[[]].save(path, overwrite=True)
    assert list(tmp_path.iterdir()) == [path]
    assert pyogrio.read_info(path, layer="detections")["features"] == 0


def test_layer_without_a_checksum_is_backed_up_once(detections, tmp_path):
    path = Path(shutil.copy(RELEASED_LAYER_PATH, tmp_path))
    with pytest.warns(AerodetWarning, match="aerodet-backup-1"):
        detections.save(path, overwrite=True)
    detections[[]].save(path, overwrite=True)
    (backup_directory,) = tmp_path.glob("aerodet-backup-*")
    assert (backup_directory / path.name).read_bytes() == RELEASED_LAYER_PATH.read_bytes()


def test_empty_or_identical_file_needs_no_backup(detections, tmp_path):
    (tmp_path / "a.csv").touch()
    detections.save(tmp_path / "a.csv", overwrite=True)
    shutil.copy(tmp_path / "a.csv", tmp_path / "b.csv")
    detections.save(tmp_path / "b.csv", overwrite=True)
    assert not list(tmp_path.glob("aerodet-backup-*"))


def test_edited_labels_are_refused(dataset_directory, tmp_path):
    aerodet.convert(dataset_directory, tmp_path, to="dota")
    (tmp_path / "labelTxt/b.txt").write_text("")
    with pytest.raises(OutputModifiedError) as raised:
        aerodet.convert(dataset_directory, tmp_path, to="dota", overwrite=True)
    assert raised.value.names == ("labelTxt/b.txt",)


def test_directory_with_a_manifest_of_names_backs_up_only_what_differs(dataset_directory, tmp_path):
    aerodet.convert(dataset_directory, tmp_path, to="dota")
    names = [path.relative_to(tmp_path).as_posix() for path in list(read_files(tmp_path))[1:]]
    (tmp_path / ".aerodet").write_text("\n".join(names))
    (tmp_path / "labelTxt/b.txt").write_text("0 0 9 0 9 9 0 9 ship 0")
    with pytest.warns(AerodetWarning, match="labelTxt/b.txt"):
        aerodet.convert(dataset_directory, tmp_path, to="dota", overwrite=True)
    converted = aerodet.convert(dataset_directory, tmp_path, to="voc", overwrite=True)
    assert len(converted.samples) == 2
    assert list(read_files(tmp_path / "aerodet-backup-1").values()) == [b"0 0 9 0 9 9 0 9 ship 0"]


@pytest.mark.filterwarnings("error::aerodet.AerodetWarning")
def test_demo_is_repeatable_until_its_layer_is_edited(tmp_path, monkeypatch):
    monkeypatch.setattr("aerodet.api.demo._SCENE_SIZE", 512)
    run_demo(tmp_path)
    run_demo(tmp_path, seed=1, overwrite=True)
    assert len(list(tmp_path.iterdir())) == 4
    assert [path.name for path in tmp_path.iterdir() if is_rendered_output(path)] == ["detections.png"]
    execute_sql(tmp_path / "detections.gpkg", "DELETE FROM detections WHERE fid = 1")
    with pytest.raises(OutputModifiedError):
        run_demo(tmp_path, overwrite=True)


@pytest.mark.parametrize("suffix", [".png", ".JPG"])
@pytest.mark.parametrize("pattern", ["", "*"])
def test_annotated_image_is_not_an_input_unless_it_is_named(exact_detector, tmp_path, suffix, pattern):
    Image.fromarray(make_single_object_pixels()).save(tmp_path / "a.png")
    annotated_path = tmp_path / f"boxes{suffix}"
    assert len(exact_detector.detect(tmp_path / pattern, annotated=annotated_path)) == 1
    with pytest.warns(SkippedInputWarning):
        assert len(exact_detector.detect(tmp_path / pattern, annotated=annotated_path, overwrite=True)) == 1
    with Image.open(annotated_path) as image:
        image.verify()
    assert len(exact_detector.detect(annotated_path).result.sources) == 1


def test_annotated_video_is_not_an_input(exact_detector, tmp_path):
    writer = cv2.VideoWriter(str(tmp_path / "a.mp4"), cv2.VideoWriter.fourcc(*"mp4v"), 5, (96, 96))
    for _ in range(3):
        writer.write(cv2.cvtColor(paint_rectangles(96, 96, [(20, 40, 60, 80)]), cv2.COLOR_RGB2BGR))
    writer.release()
    assert len(exact_detector.detect(tmp_path, annotated=tmp_path / "b.mp4")) == 3
    with pytest.warns(SkippedInputWarning):
        assert len(exact_detector.detect(tmp_path, annotated=tmp_path / "b.mp4", overwrite=True)) == 3
    assert cv2.VideoCapture(str(tmp_path / "b.mp4")).get(cv2.CAP_PROP_FRAME_COUNT) == 3


def write_user_data(generator, paths):
    """Create, replace or edit one of `paths`, and return unique bytes that the file now contains."""
    path = paths[generator.integers(len(paths))]
    token = generator.bytes(12).hex()
    path.parent.mkdir(parents=True, exist_ok=True)
    contents = path.read_bytes() if path.exists() else b""
    if contents.startswith(b"SQLite"):
        scripts = [f"CREATE TABLE t{token} (note)", f"UPDATE layer_styles SET owner = owner || '{token}'"]
        execute_sql(path, generator.choice(scripts))
    else:
        offset = generator.choice([0, len(contents)])
        retained_contents = contents * generator.integers(2)
        if generator.integers(2):  # Many editors save to a new file.
            path.unlink(missing_ok=True)
        path.write_bytes(retained_contents[:offset] + token.encode() + retained_contents[offset:])
    return token.encode()


@pytest.mark.filterwarnings("ignore::aerodet.AerodetWarning")
def test_no_command_removes_bytes_that_it_did_not_write(
    exact_detector, raster_path, dataset_directory, tmp_path_factory
):
    generator = np.random.default_rng(0)
    predictions_path = tmp_path_factory.mktemp("predictions") / "a.csv"
    exact_detector.detect(dataset_directory, output=predictions_path)
    detect = partial(exact_detector.detect, raster_path)
    submit = partial(aerodet.submit, dataset_directory, to="dota-task2", model=exact_detector)
    evaluate = partial(aerodet.evaluate, dataset_directory, model=exact_detector, split="all")
    commands = [(f"out{suffix}", detect) for suffix in IMAGE_OUTPUT_SUFFIXES] + [
        ("out", partial(aerodet.convert, dataset_directory, to="voc")),
        ("out", partial(aerodet.convert, dataset_directory, to="yolo", tile=64)),
        ("out", submit),
        ("out.zip", submit),
        ("out.jpg", partial(aerodet.inspect, dataset_directory)),
        ("out.html", partial(aerodet.report, dataset_directory, predictions_path)),
        ("out.html", lambda output, overwrite: evaluate(report=output, overwrite=overwrite)),
    ]
    for output_name, run_command in commands:
        directory = tmp_path_factory.mktemp("output")
        output_path = directory / output_name
        run_command(output=output_path, overwrite=False)
        run_command(output=output_path, overwrite=True)
        assert not list(directory.rglob("aerodet-backup-*"))
        paths = [path for path in read_files(directory) if not path.name.startswith(".")]
        paths += [output_path / "notes.txt"] if output_path.is_dir() else []
        paths += [output_path.with_suffix(".qix")] if output_path.suffix == ".shp" else []

        tokens = []
        for _ in range(3):
            tokens.append(write_user_data(generator, paths))
            contents_before = b"".join(read_files(directory).values())
            with suppress(OutputExistsError):
                run_command(output=output_path, overwrite=True)
            contents_after = b"".join(read_files(directory).values())
            assert all(token in contents_after for token in tokens if token in contents_before), output_name


def test_embedded_checksums_leave_the_formats_valid(exact_detector, detections, dataset_directory, tmp_path):
    with pytest.warns(AerodetWarning):
        aerodet.submit(dataset_directory, tmp_path / "a.zip", to="dota-task2", model=exact_detector)
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert archive.testzip() is None
        assert archive.comment.startswith(b"aerodet-sha256:")
        assert "Task2_plane.txt" in archive.namelist()
    detections.save(tmp_path / "a.geojson")
    assert len(json.loads((tmp_path / "a.geojson").read_text())["features"]) == 1
