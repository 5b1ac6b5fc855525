"""Inference backends: adapters that run a network on a device."""
