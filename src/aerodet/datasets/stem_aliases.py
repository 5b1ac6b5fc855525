"""Matching of the image stems that annotation tools have percent-encoded or renamed on upload."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cached_property
from urllib.parse import unquote

_UPLOAD_PREFIX_PATTERN = re.compile(r"(?!(19|20)\d\d[01]\d[0-3]\d)[0-9a-f]{8}(-|__)")
"""The random prefix that Label Studio adds to a file name. A date such as 20240131 is not one."""


class StemResolver:
    """Resolves the stem in a label or prediction file to one of `image_stems`, all case-folded and NFC."""

    def __init__(self, image_stems: Collection[str]) -> None:
        self._image_stems = image_stems

    def resolve_stem(self, stem: str) -> str:
        """Return the only image stem that `stem` is an alias of; otherwise `stem` itself."""
        if stem in self._image_stems:
            return stem
        matches = self._stems_by_decoded_stem.get(_decode_stem(stem), [])
        prefix_match = _UPLOAD_PREFIX_PATTERN.match(stem)
        if not matches and prefix_match:
            matches = self._stems_by_sanitized_stem.get(_sanitize_stem(stem[prefix_match.end() :]), [])
        return matches[0] if len(matches) == 1 else stem

    @cached_property
    def _stems_by_decoded_stem(self) -> dict[str, list[str]]:
        return self._group_stems(_decode_stem)

    @cached_property
    def _stems_by_sanitized_stem(self) -> dict[str, list[str]]:
        return self._group_stems(_sanitize_stem)

    def _group_stems(self, make_key: Callable[[str], str]) -> dict[str, list[str]]:
        stems_by_key = defaultdict(list)
        for stem in self._image_stems:
            stems_by_key[make_key(stem)].append(stem)
        return stems_by_key


def _decode_stem(stem: str) -> str:
    """Undo percent-encoding, and remove any directories that were encoded into `stem`."""
    decoded_path = unicodedata.normalize("NFC", unquote(stem)).casefold()
    return decoded_path.replace("\\", "/").rpartition("/")[2]


def _sanitize_stem(stem: str) -> str:
    """Return `stem` as an upload is stored: with underscores for spaces, and no other special characters."""
    return re.sub(r"[^-\w.]", "", _decode_stem(stem).replace(" ", "_"))
