"""Saving a trained network, and exporting it to graphs that run without PyTorch."""
