"""Matching of predictions to ground truth, and the benchmarks' metrics."""
