"""Annotations from GIS vector layers."""
