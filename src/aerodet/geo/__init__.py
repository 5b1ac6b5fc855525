"""Georeferencing and vector file input."""
