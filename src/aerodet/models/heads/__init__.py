"""Heads: convert feature maps to a box and class scores at every anchor."""
