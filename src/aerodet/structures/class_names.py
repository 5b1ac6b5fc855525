"""Normalization of class names, and their resolution across data sets, models and benchmarks."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from aerodet.errors import AerodetError, Parameter, format_name_list

SYNONYM_GROUPS = (
    ("aircraft", "airplane", "aeroplane", "plane"),
    ("storage-tank", "oiltank"),
    ("ground-track-field", "track-field", "playground"),
    ("baseball-diamond", "baseball-field"),
    ("harbor", "harbour"),
)
"""Each group lists the names that aerial benchmarks use for one class."""


class UnknownClassError(AerodetError):
    """The key `name` of a class mapping matches none of `class_names`."""

    def __init__(self, name: str, class_names: Sequence[str]) -> None:
        super().__init__(
            t"{Parameter('mapping')} names '{name}', which is none of: {format_name_list(class_names, 20)}."
        )
        self.name = name
        self.class_names = tuple(class_names)


@lru_cache(4096)
def normalize_name(name: str) -> str:
    """Collapse whitespace to single spaces and apply Unicode NFC normalization."""
    return unicodedata.normalize("NFC", " ".join(name.split()))


def make_name_key(name: str) -> str:
    """Return a comparison key that ignores case, whitespace, hyphens and underscores."""
    return re.sub(r"[\s_-]", "", normalize_name(name)).casefold()


def find_name_collisions(names: Iterable[str]) -> list[str]:
    """Return each group of names that share a key, formatted as "Car / car"."""
    names_by_key = defaultdict(list)
    for name in names:
        names_by_key[make_name_key(name)].append(name)
    return [" / ".join(group) for group in names_by_key.values() if len(group) > 1]


def get_default_aliases(class_names: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """Return the synonyms of each class that is the only one of `class_names` in its synonym group."""
    aliases = {}
    for synonyms in SYNONYM_GROUPS:
        synonym_keys = {make_name_key(synonym) for synonym in synonyms}
        members = [name for name in class_names if make_name_key(name) in synonym_keys]
        if len(members) == 1:
            member_key = make_name_key(members[0])
            aliases[members[0]] = tuple(name for name in synonyms if make_name_key(name) != member_key)
    return aliases


def build_class_mapping(mapping: Mapping[str, str] | None, class_names: Sequence[str]) -> dict[str, str]:
    """Return the new name of each of `class_names` under the user's `mapping`; other names map to themselves.

    A key of `mapping` selects the class of exactly that name, or else all classes with the same name key.

    Raises:
        UnknownClassError: A key selects no class.
    """
    class_mapping = {name: name for name in class_names}
    for old_name, new_name in (mapping or {}).items():
        if normalize_name(old_name) in class_names:
            selected_names = [normalize_name(old_name)]
        else:
            selected_names = [name for name in class_names if make_name_key(name) == make_name_key(old_name)]
        if not selected_names:
            raise UnknownClassError(old_name, list(class_mapping))
        class_mapping |= dict.fromkeys(selected_names, normalize_name(new_name))
    return class_mapping


def resolve_class_names(
    class_names: Sequence[str],
    target_names: Sequence[str],
    *,
    aliases: Mapping[str, Sequence[str]] | None = None,
    class_mapping: Mapping[str, str] | None = None,
) -> list[str | None]:
    """Return, for each of `class_names`, the one of `target_names` that denotes the same class, or None.

    An exact name takes precedence, then the first target with the same name key, then the aliases in order.

    Args:
        class_names: The names to resolve, such as a model's classes.
        target_names: The names to choose from, such as a data set's classes.
        aliases: Alternative names for some of `class_names`.
        class_mapping: The result of `build_class_mapping`. A class that it renames is resolved by its new
            name alone: the aliases belong to the old name, and must not override an explicit mapping.
    """
    aliases = aliases or {}
    class_mapping = class_mapping or {}
    target_by_key: dict[str, str] = {}
    for target_name in target_names:
        target_by_key.setdefault(make_name_key(target_name), target_name)

    def resolve_name(name: str) -> str | None:
        new_name = class_mapping.get(name, name)
        if new_name in target_names:
            return new_name
        alias_names = aliases.get(name, ()) if new_name == name else ()
        for key in map(make_name_key, (new_name, *alias_names)):
            if key in target_by_key:
                return target_by_key[key]
        return None

    return [resolve_name(name) for name in class_names]
