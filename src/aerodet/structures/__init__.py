"""Containers and class-name handling shared by all pipelines."""
