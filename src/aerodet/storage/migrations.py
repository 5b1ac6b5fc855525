"""Upgrades of stored JSON documents from earlier format versions, applied on read.

To change a format, edit its schema, append a function to its entry in `MIGRATIONS`, and test it on a fixture
that the earlier version wrote. The format version follows from the number of migrations.
"""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any

VERSION_KEY = "format_version"
FIRST_VERSION = 1

type Document = dict[str, Any]
type Migration = Callable[[Document], Document]
"""Returns a document in the layout of the next version, and does not modify its argument."""


class DocumentKind(StrEnum):
    """The stored documents. Each kind has its own sequence of format versions."""

    MODEL = "model metadata"
    BACKBONE = "backbone metadata"
    CHECKPOINT = "checkpoint metadata"


MIGRATIONS: dict[DocumentKind, Sequence[Migration]] = {
    DocumentKind.MODEL: (),
    DocumentKind.BACKBONE: (),
    DocumentKind.CHECKPOINT: (),
}
"""For each kind, the migrations from version 1 to 2, from 2 to 3, and so on."""


def get_current_version(kind: DocumentKind) -> int:
    """Return the format version in which documents of `kind` are written."""
    return FIRST_VERSION + len(MIGRATIONS[kind])


def migrate_document(document: Document, kind: DocumentKind) -> Document:
    """Return `document`, which has a supported format version, in the current version of `kind`."""
    for migration in MIGRATIONS[kind][document[VERSION_KEY] - FIRST_VERSION :]:
        document = migration(document)
    return document | {VERSION_KEY: get_current_version(kind)}
