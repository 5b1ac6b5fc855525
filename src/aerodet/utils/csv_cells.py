"""Protection of CSV cells against formula injection in spreadsheets."""

_FORMULA_PREFIXES = ("=", "+", "-", "@", "\t", "\r")


def escape_formula(cell: str) -> str:
    """Prefix `cell` with an apostrophe if a spreadsheet would evaluate it as a formula."""
    return "'" + cell if cell.startswith(_FORMULA_PREFIXES) else cell


def unescape_formula(cell: str) -> str:
    """Invert `escape_formula`."""
    is_escaped = cell.startswith("'") and cell[1:].startswith(_FORMULA_PREFIXES)
    return cell[1:] if is_escaped else cell
