"""Writers of converted data sets and of benchmark submissions."""
