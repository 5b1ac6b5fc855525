"""Merging of class names that are spellings of one name, such as `Oil tank`, `oil_tank` and `oil tank.`."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Sequence

_WORD_SEPARATOR_PATTERN = re.compile(r"(?<=[^\W\d_])[\s_-]+(?=[^\W_])|(?<=\d)[\s_-]+(?=[^\W\d_])")
"""Separators between two numbers, and leading or trailing signs, distinguish names and do not match."""


def map_class_spellings(
    class_names: Sequence[str], object_counts: Sequence[int], declared_classes: Collection[str]
) -> dict[str, str]:
    """Return the spelling that replaces each variant among `class_names`: the declared or most frequent one.

    Declared classes are distinct by definition, so a group of spellings with several of them is unchanged.
    """
    count_by_name = dict(zip(class_names, object_counts, strict=True))
    declared_names = set(declared_classes)
    names_by_key = defaultdict(list)
    for name in class_names:
        names_by_key[_make_spelling_key(name)].append(name)
    replacements: dict[str, str] = {}
    for names in names_by_key.values():
        if len(declared_names.intersection(names)) < 2:
            retained_name = max(names, key=lambda name: (name in declared_names, count_by_name[name]))
            replacements |= {name: retained_name for name in names if name != retained_name}
    return replacements


def _make_spelling_key(name: str) -> str:
    folded_name = unicodedata.normalize("NFKC", name).casefold().rstrip(".\0")
    return _WORD_SEPARATOR_PATTERN.sub("", folded_name)
