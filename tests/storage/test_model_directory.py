import json
import shutil

import pytest

import aerodet
from aerodet.errors import FileError, InputNotFoundError, InvalidFileError
from aerodet.storage.migrations import MIGRATIONS, DocumentKind
from aerodet.storage.model_directory import (
    METADATA_FILENAME,
    MODEL_FILENAMES,
    find_model_directory,
    list_bundled_models,
    read_model_metadata,
    write_model_metadata,
)
from aerodet.storage.model_schema import ModelSchema
from aerodet.storage.versioning import (
    SchemaViolationError,
    UnknownKeyError,
    UnsupportedVersionError,
    VersionedSchema,
    parse_document,
)


@pytest.fixture
def model_directory(tmp_path):
    return shutil.copytree(find_model_directory("starter"), tmp_path / "model")


def read_stored_json(directory):
    return json.loads((directory / METADATA_FILENAME).read_bytes())


def update_stored_json(directory, changes):
    (directory / METADATA_FILENAME).write_text(json.dumps(read_stored_json(directory) | changes))


@pytest.mark.parametrize("filename", MODEL_FILENAMES)
def test_truncated_or_missing_file_is_reported(model_directory, filename):
    path = model_directory / filename
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(InvalidFileError) as raised:
        aerodet.load(model_directory)
    assert raised.value.path == path

    path.unlink()
    with pytest.raises(FileError) as raised:
        aerodet.load(model_directory)
    if filename == METADATA_FILENAME:
        assert (raised.type, raised.value.path) == (InputNotFoundError, model_directory)
    else:
        assert (raised.type, raised.value.path) == (InvalidFileError, path)


@pytest.mark.parametrize(
    ("changes", "error_type", "expected_fields"),
    [
        ({"format_version": 99}, UnsupportedVersionError, {"version": 99}),
        ({"format_version": 99, "new_key": 1}, UnsupportedVersionError, {"version": 99}),
        ({"format_version": "1"}, SchemaViolationError, {"key": ""}),
        ({"scale": 0}, SchemaViolationError, {"key": "scale"}),
        ({"thresholds": {}}, SchemaViolationError, {"key": ""}),
        ({"is_oriented": True}, UnknownKeyError, {"key": "is_oriented"}),
    ],
)
def test_invalid_metadata_is_rejected(model_directory, changes, error_type, expected_fields):
    update_stored_json(model_directory, changes)
    with pytest.raises(error_type) as raised:
        aerodet.load(model_directory)
    assert raised.value.path == model_directory / METADATA_FILENAME
    assert {name: getattr(raised.value, name) for name in expected_fields} == expected_fields


@pytest.mark.parametrize("name", list_bundled_models())
def test_metadata_round_trip_preserves_keys_and_values(tmp_path, name):
    directory = find_model_directory(name)
    write_model_metadata(read_model_metadata(directory), tmp_path)
    assert list(read_stored_json(tmp_path).items()) == list(read_stored_json(directory).items())


def test_earlier_versions_are_migrated_on_read(model_directory, monkeypatch):
    def rename_credits(document):
        return {
            "terms" if key == "credits" else key: value for key, value in document.items() if key != "terms"
        }

    def append_term(document):
        return document | {"terms": [*document["terms"], "second"]}

    class ContainerSchema(VersionedSchema):
        document_kind = DocumentKind.CHECKPOINT
        card: ModelSchema

    monkeypatch.setitem(MIGRATIONS, DocumentKind.MODEL, (rename_credits, append_term))
    update_stored_json(model_directory, {"credits": ["first"]})
    metadata = read_model_metadata(model_directory)
    assert (metadata.format_version, metadata.terms) == (3, ("first", "second"))

    container_json = json.dumps({"format_version": 1, "card": read_stored_json(model_directory)})
    assert parse_document(container_json, model_directory, ContainerSchema).card.terms == metadata.terms

    write_model_metadata(metadata, model_directory)
    assert read_model_metadata(model_directory) == metadata


def test_starter_credits_its_training_data():
    assert "Wuhan University" in " ".join(aerodet.load().card.terms)
