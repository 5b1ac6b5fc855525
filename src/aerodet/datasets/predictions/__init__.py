"""Readers of prediction files, whichever tool wrote them."""
