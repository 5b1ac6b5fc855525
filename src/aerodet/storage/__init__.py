"""Versioned schemas of stored files. Nothing here imports PyTorch."""
