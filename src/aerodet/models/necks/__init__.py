"""Necks: a pyramid module that produces the levels, followed by a fusion module that combines them."""
