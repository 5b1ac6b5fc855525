"""Typed network and training configuration, presets and overrides."""
