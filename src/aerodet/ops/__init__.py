"""Box and polygon operations."""
