"""Annotated imagery: readers and writers of label formats and prediction files, splits and validation."""
