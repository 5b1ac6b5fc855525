"""The tables of a GeoPackage, and a checksum of their contents.

A GIS rewrites the header, feature counts and extents of a GeoPackage that it only displays, so the
checksum covers rows instead of bytes. It is stored as the description of the style table.
"""

import hashlib
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import msgspec

STYLE_TABLE_NAME = "layer_styles"

_SYSTEM_TABLE_PREFIXES = ("gpkg_", "rtree_", "sqlite_")
_DERIVED_TABLE_PREFIXES = ("gpkg_ogr_contents", "gpkg_extensions", "rtree_", "sqlite_")
_CONTENTS_QUERY = f"""
SELECT table_name, data_type, identifier, srs_id,
    CASE table_name WHEN '{STYLE_TABLE_NAME}' THEN NULL ELSE description END
FROM gpkg_contents ORDER BY table_name
"""
_ROW_BATCH_SIZE = 4096


def list_user_tables(path: Path) -> list[str]:
    """Return the layers, attribute tables, tile sets and views; none if `path` is not a readable database."""
    try:
        with closing(_connect_read_only(path)) as connection:
            names = [name for name, _, _ in _list_tables(connection)]
    except sqlite3.Error:
        return []
    return [name for name in names if not name.startswith(_SYSTEM_TABLE_PREFIXES)]


def compute_table_digest(path: Path) -> str | None:
    """Return the SHA-256 of the schemas and rows that users can edit; None if they are unreadable."""
    digest = hashlib.sha256()
    try:
        with closing(_connect_read_only(path)) as connection:
            tables = _list_tables(connection)
            connection.text_factory = bytes
            for name, table_type, schema in tables:
                if name.startswith(_DERIVED_TABLE_PREFIXES):
                    continue
                digest.update(schema.encode())
                if table_type == "view":
                    continue
                quoted_name = name.replace('"', '""')
                query = _CONTENTS_QUERY if name == "gpkg_contents" else f'SELECT * FROM "{quoted_name}"'
                cursor = connection.execute(query)
                while rows := cursor.fetchmany(_ROW_BATCH_SIZE):
                    digest.update(msgspec.msgpack.encode(rows))
    except sqlite3.Error:
        return None
    return digest.hexdigest()


def read_style_description(path: Path) -> str:
    """Return the description of the style table, or the empty string if there is none."""
    query = "SELECT description FROM gpkg_contents WHERE table_name = ?"
    try:
        with closing(_connect_read_only(path)) as connection:
            row = connection.execute(query, [STYLE_TABLE_NAME]).fetchone()
    except sqlite3.Error:
        return ""
    return str(row[0]) if row else ""


def write_style_description(path: Path, description: str) -> None:
    """Set the description of the style table, which must exist. Raises `OSError` if the write fails."""
    statement = "UPDATE gpkg_contents SET description = ? WHERE table_name = ?"
    try:
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute(statement, [description, STYLE_TABLE_NAME])
    except sqlite3.Error as error:
        raise OSError(str(error)) from error


def _connect_read_only(path: Path) -> sqlite3.Connection:
    # With `mode=ro`, SQLite would leave -wal and -shm files beside a database in WAL mode.
    return sqlite3.connect(f"file:{quote(os.fsencode(path), safe='')}?immutable=1", uri=True)


def _list_tables(connection: sqlite3.Connection) -> list[tuple[str, str, str]]:
    """Return the name, the type and the defining SQL statement of each table and view."""
    query = "SELECT name, type, sql FROM sqlite_master WHERE type IN ('table', 'view') ORDER BY name"
    return connection.execute(query).fetchall()
