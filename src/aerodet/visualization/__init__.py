"""Class colors and box rendering."""
