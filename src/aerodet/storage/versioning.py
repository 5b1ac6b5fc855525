"""Base classes of the storage schemas, and the reader and writer of versioned JSON documents."""

import json
from pathlib import Path
from typing import ClassVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import PydanticCustomError

from aerodet.errors import InvalidFileError
from aerodet.storage.migrations import (
    FIRST_VERSION,
    VERSION_KEY,
    DocumentKind,
    get_current_version,
    migrate_document,
)

_NEWER_VERSION_ERROR_TYPE = "newer_format_version"


class UnsupportedVersionError(InvalidFileError):
    """The document has a format `version` that only a newer aerodet can read."""

    def __init__(self, path: Path, version: int) -> None:
        super().__init__(
            f"{path} has format version {version}, from a newer aerodet. Upgrade aerodet to use it.",
            path=path,
        )
        self.version = version


class SchemaViolationError(InvalidFileError):
    """The value at the dotted `key` violates the schema. `key` is empty if the cause spans several keys."""

    def __init__(self, path: Path, kind: DocumentKind, key: str, cause: str) -> None:
        location = f"{key}: " if key else ""
        super().__init__(f"{path} is not valid {kind}: {location}{cause}.", path=path)
        self.key = key


class UnknownKeyError(SchemaViolationError):
    """The schema does not define `key`. Ignoring it could replace a stored value with a default."""

    def __init__(self, path: Path, kind: DocumentKind, key: str) -> None:
        super().__init__(path, kind, key, "unknown key. Correct or remove it, or upgrade aerodet")


class StoredSchema(BaseModel):
    """The layout of a stored JSON object. Unknown keys are errors."""

    model_config = ConfigDict(frozen=True, extra="forbid", serialize_by_alias=True)


class VersionedSchema(StoredSchema):
    """The current layout of a document. Validation migrates earlier versions, in nested documents too."""

    document_kind: ClassVar[DocumentKind]

    format_version: int = FIRST_VERSION
    """Always the current version after validation."""

    @model_validator(mode="before")
    @classmethod
    def _migrate_to_current_version(cls, document: object) -> object:
        if not isinstance(document, dict):
            return document
        current_version = get_current_version(cls.document_kind)
        # Only a constructor call omits the version: `parse_document` requires it.
        version = document.get(VERSION_KEY, current_version)
        if type(version) is not int or version < FIRST_VERSION:
            raise ValueError(f"{VERSION_KEY} must be a positive integer, not {version!r}")
        if version > current_version:
            raise PydanticCustomError(
                _NEWER_VERSION_ERROR_TYPE, "format version {version} is not supported", {"version": version}
            )
        return migrate_document(document | {VERSION_KEY: version}, cls.document_kind)


def read_document[Schema: VersionedSchema](path: Path, schema_type: type[Schema]) -> Schema:
    """Read, migrate and validate the JSON file at `path`."""
    try:
        text = path.read_bytes()
    except OSError as error:
        raise InvalidFileError(f"Cannot read {path}: {error.strerror}.", path=path) from error
    return parse_document(text, path, schema_type)


def parse_document[Schema: VersionedSchema](
    text: str | bytes, path: Path, schema_type: type[Schema]
) -> Schema:
    """Migrate and validate the JSON `text`. Errors name `path` as its source."""
    kind = schema_type.document_kind
    corrupt_message = f"{path} is corrupt or is not {kind}. Copy it again."
    try:
        document = json.loads(text)
    except ValueError as error:
        raise InvalidFileError(corrupt_message, path=path) from error
    if not isinstance(document, dict) or VERSION_KEY not in document:
        raise InvalidFileError(corrupt_message, path=path)
    try:
        return schema_type.model_validate(document)
    except ValidationError as error:
        raise _convert_validation_error(error, path, kind) from error
    except (KeyError, TypeError) as error:  # A migration or validator met an unexpected structure.
        raise InvalidFileError(corrupt_message, path=path) from error


def write_document(document: VersionedSchema, path: Path) -> None:
    """Write `document` as indented UTF-8 JSON. The caller makes the write atomic."""
    path.write_text(document.model_dump_json(indent=2) + "\n", encoding="utf-8")


def _convert_validation_error(error: ValidationError, path: Path, kind: DocumentKind) -> InvalidFileError:
    """Describe the first violation in `error`."""
    violation = error.errors()[0]
    key = ".".join(map(str, violation["loc"]))
    if violation["type"] == _NEWER_VERSION_ERROR_TYPE:
        return UnsupportedVersionError(path, violation["ctx"]["version"])
    if violation["type"] == "extra_forbidden":
        return UnknownKeyError(path, kind, key)
    return SchemaViolationError(path, kind, key, violation["msg"].removeprefix("Value error, "))
