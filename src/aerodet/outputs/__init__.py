"""One writer per output file type."""
