"""`aerodet.submit`: the files for the DOTA and FAIR1M evaluation servers."""

import zipfile

import pytest
from helpers import add_sample, paint_rectangles
from layouts import LAYOUTS, OBJECT_BOUNDS, format_rows, write_files

import aerodet
from aerodet.errors import InvalidParameterError

pytestmark = pytest.mark.filterwarnings("ignore::aerodet.AerodetWarning")

CSV_HEADER = "source,class,score,xmin,ymin,xmax,ymax\n"


@pytest.mark.parametrize(
    ("submission_format", "filename", "expected_coordinates"),
    [
        ("dota-task1", "Task1_plane.txt", "20 10 60 10 60 30 20 30"),
        ("dota-task2", "Task2_plane.txt", "20 10 60 30"),
    ],
)
def test_dota_submission_from_a_model(
    tmp_path, exact_detector, submission_format, filename, expected_coordinates
):
    image_directory = tmp_path / "test"
    rectangle = OBJECT_BOUNDS[0]
    add_sample(image_directory, "P0006", [("plane", rectangle)], paint_rectangles(200, 100, [rectangle]))
    for output_name in ("out", "out.zip"):
        counts = aerodet.submit(
            image_directory, tmp_path / output_name, to=submission_format, model=exact_detector, scale=1
        )
        assert counts == {"plane": 1}

    image_name, score, coordinates = (tmp_path / "out" / filename).read_text().strip().split(maxsplit=2)
    assert image_name == "P0006"
    assert float(score) == pytest.approx(0.9)
    assert coordinates == expected_coordinates
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        assert len(archive.namelist()) == 15
    assert aerodet.evaluate(image_directory, detections=tmp_path / "out").map50_95 == 1


@pytest.mark.parametrize(
    ("class_name", "dota_version", "expected_file_count"),
    [("ship", None, 15), ("container-crane", None, 16), ("helipad", None, 18), ("ship", "2.0", 18)],
)
def test_dota_version_determines_the_class_files(tmp_path, class_name, dota_version, expected_file_count):
    write_files(tmp_path, {"test/a.png": None, "results.csv": f"{CSV_HEADER}a.png,{class_name},0.5,1,1,9,9"})
    aerodet.submit(
        tmp_path / "test",
        tmp_path / "out",
        to="dota-task2",
        detections=tmp_path / "results.csv",
        dota_version=dota_version,
    )
    assert len(list((tmp_path / "out").glob("Task2_*.txt"))) == expected_file_count
    assert (tmp_path / "out" / f"Task2_{class_name}.txt").read_text() == "a 0.5 1 1 9 9\n"


def test_fair1m_submission_has_a_file_for_every_image(tmp_path, run_cli):
    data_directory = write_files(
        tmp_path / "data", LAYOUTS["fair1m"].files | {"train/part1/images/2.tif": None}
    )
    write_files(tmp_path, {"results.csv": CSV_HEADER + format_rows("1.tif,car,0.5,{}", OBJECT_BOUNDS, ",")})
    options = ("--detections", tmp_path / "results.csv", "--to", "fair1m", "-o", tmp_path / "out")

    exit_status, _, stderr = run_cli("submit", data_directory, *options)
    assert exit_status == 2
    assert "--map" in stderr

    exit_status, _, _ = run_cli("submit", data_directory, *options, "--map", "car=small-car")
    assert exit_status == 0
    assert sorted(path.name for path in (tmp_path / "out").glob("*.xml")) == ["1.xml", "2.xml"]
    assert aerodet.evaluate(data_directory, detections=tmp_path / "out").map_f == pytest.approx(1)


@pytest.mark.parametrize(
    ("arguments", "parameter"),
    [({"to": "dota-task3"}, "to"), ({"to": "dota-task1", "dota_version": "3"}, "dota_version")],
)
def test_unknown_choice_is_rejected(tmp_path, arguments, parameter):
    with pytest.raises(InvalidParameterError) as raised:
        aerodet.submit(tmp_path, tmp_path / "out", **arguments)
    assert raised.value.parameter == parameter
