"""File, thread and progress utilities."""
