"""Backbones: convert a normalized image to feature maps."""
