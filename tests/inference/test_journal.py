"""Reusing, refusing and deleting the journal of an unfinished run."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
from helpers import override_metadata, paint_rectangles, write_raster

import aerodet
from aerodet.errors import InvalidFileError, OutputExistsError
from aerodet.imagery.raster import RasterSource
from aerodet.inference import journal
from aerodet.inference.errors import (
    JournalKeptWarning,
    JournalLockedError,
    JournalMismatchError,
    JournalMismatchWarning,
    RunComponent,
    SourceFailedWarning,
)
from aerodet.inference.job import InferenceJob
from aerodet.inference.postprocess import ScoreFilter


class Run(NamedTuple):
    """The arguments of a call of `detect`."""

    image_path: Path
    options: dict


@pytest.fixture(autouse=True)
def flush_after_every_task(monkeypatch):
    monkeypatch.setattr(journal, "FLUSH_INTERVAL_SECONDS", 0)


@pytest.fixture
def unfinished_run(exact_detector, synthetic_airport, tmp_path, monkeypatch):
    """A run that completed all its tasks, and failed while writing its output."""
    airport_path, _ = synthetic_airport
    image_path = write_raster(tmp_path / "a.tif", RasterSource(airport_path).read(0, 0, 900, 600).pixels)
    options = {"output": tmp_path / "a.csv", "tile": 512}

    def fail_to_write(*arguments, **keywords):
        raise ZeroDivisionError

    with monkeypatch.context() as patch:
        patch.setattr("aerodet.api.detector.write_output_files", fail_to_write)
        with pytest.raises(ZeroDivisionError):
            exact_detector.detect(image_path, **options)
    return Run(image_path, options)


def assert_journal_is_not_reused(detector, image_path, options, expected_change):
    with pytest.raises(JournalMismatchError) as error_info:
        detector.detect(image_path, **options)
    assert error_info.value.changed is expected_change
    assert error_info.value.parameters == ("overwrite",)

    initial_call_count = detector.backend.call_count
    with pytest.warns(JournalMismatchWarning):
        detections = detector.detect(image_path, overwrite=True, **options)
    assert detector.backend.call_count > initial_call_count
    expected_detections = detector.detect(image_path, **options | {"output": None})
    assert detections.boxes.tolist() == expected_detections.boxes.tolist()


def test_completed_tasks_are_not_repeated(exact_detector, exact_backend, unfinished_run):
    initial_call_count = exact_backend.call_count
    assert len(exact_detector.detect(unfinished_run.image_path, **unfinished_run.options)) > 0
    assert exact_backend.call_count == initial_call_count


def test_journal_is_not_reused_with_other_weights(exact_detector, exact_backend, unfinished_run, tmp_path):
    model_directory = Path(shutil.copytree(exact_detector.path, tmp_path / "model"))
    weights_path = model_directory / "graph.bin"
    weights_path.write_bytes(weights_path.read_bytes()[::-1])
    detector = aerodet.Detector.from_backend(exact_backend, exact_detector.card, path=model_directory)
    assert_journal_is_not_reused(detector, *unfinished_run, RunComponent.MODEL)


def test_journal_is_not_reused_by_an_in_memory_model(exact_detector, exact_backend, unfinished_run):
    detector = aerodet.Detector.from_backend(exact_backend, exact_detector.card)
    assert_journal_is_not_reused(detector, *unfinished_run, RunComponent.MODEL)


def test_journal_is_not_reused_with_other_metadata(exact_detector, unfinished_run):
    override_metadata(exact_detector, shortest={"aircraft": 10})
    assert_journal_is_not_reused(exact_detector, *unfinished_run, RunComponent.MODEL)


def test_journal_is_not_reused_for_a_modified_source(exact_detector, unfinished_run):
    image_path, options = unfinished_run
    write_raster(image_path, RasterSource(image_path).read(0, 0, 900, 600).pixels[::-1])
    assert_journal_is_not_reused(exact_detector, image_path, options, RunComponent.SOURCES)


@pytest.mark.skipif(os.name != "posix", reason="requires status change times")
def test_journal_is_not_reused_for_a_source_with_a_restored_modification_time(exact_detector, unfinished_run):
    image_path, options = unfinished_run
    status = image_path.stat()
    write_raster(image_path, RasterSource(image_path).read(0, 0, 900, 600).pixels[::-1])
    os.utime(image_path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert image_path.stat().st_size == status.st_size
    assert_journal_is_not_reused(exact_detector, image_path, options, RunComponent.SOURCES)


def test_journal_is_not_reused_with_a_new_sidecar_file(exact_detector, unfinished_run):
    image_path, options = unfinished_run
    band_element = '<PAMRasterBand band="1"><NoDataValue>7</NoDataValue></PAMRasterBand>'
    Path(f"{image_path}.aux.xml").write_text(f"<PAMDataset>{band_element}</PAMDataset>")
    assert_journal_is_not_reused(exact_detector, image_path, options, RunComponent.SOURCES)


def test_foreign_database_at_the_journal_path_is_preserved(exact_detector, tmp_path):
    database_path = tmp_path / "a.csv.unfinished"
    with closing(sqlite3.connect(database_path)) as connection:
        connection.execute("CREATE TABLE notes (text)")
    contents = database_path.read_bytes()
    with pytest.raises(OutputExistsError) as error_info:
        exact_detector.detect(paint_rectangles(50, 50, []), output=tmp_path / "a.csv", overwrite=True)
    assert error_info.value.path == database_path
    assert database_path.read_bytes() == contents


def test_journal_is_not_reused_with_other_options(exact_detector, unfinished_run):
    image_path, options = unfinished_run
    assert_journal_is_not_reused(
        exact_detector, image_path, options | {"min_score": 0.95}, RunComponent.OPTIONS
    )


def test_only_a_repaired_file_is_processed_again(exact_detector, exact_backend, tmp_path):
    pixels = paint_rectangles(99, 99, [(5, 5, 20, 20)])
    image_paths = [write_raster(tmp_path / name, pixels) for name in ("a.png", "b.png")]
    valid_content = image_paths[0].read_bytes()
    image_paths[0].write_bytes(b"invalid")
    with pytest.warns(JournalKeptWarning), pytest.warns(SourceFailedWarning):
        assert len(exact_detector.detect(image_paths, output=tmp_path / "a.csv")) == 1

    image_paths[0].write_bytes(valid_content)
    with pytest.warns(JournalMismatchWarning):
        assert len(exact_detector.detect(image_paths, output=tmp_path / "a.csv", overwrite=True)) == 2
    assert exact_backend.call_count == 2
    assert not (tmp_path / "a.csv.unfinished").exists()


def test_concurrent_runs_cannot_share_an_output(exact_detector, unfinished_run):
    image_path, options = unfinished_run
    empty_job = InferenceJob.from_plans([], ScoreFilter(np.ones(1), np.ones(1, bool)), 1, use_tta=False)
    with pytest.warns(JournalMismatchWarning):
        other_journal = journal.Journal(options["output"], empty_job, dict, overwrite=True)
    try:
        with pytest.raises(JournalLockedError) as error_info:
            exact_detector.detect(image_path, **options)
    finally:
        other_journal.close()
    assert error_info.value.path == other_journal.path


def test_corrupt_journal_is_reported(exact_detector, unfinished_run, tmp_path):
    journal_path = tmp_path / "a.csv.unfinished"
    journal_path.write_bytes(b"invalid" * 999)
    with pytest.raises(InvalidFileError) as error_info:
        exact_detector.detect(unfinished_run.image_path, **unfinished_run.options)
    assert error_info.value.path == journal_path
