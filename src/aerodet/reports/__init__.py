"""HTML reports, plots and contact sheets."""

HTML_REPORT_NAME = "report.html"
EVALUATION_FILE_NAMES = (
    HTML_REPORT_NAME,
    "scores.json",
    "curves.png",
    "confusion.png",
    "confusion.csv",
    "sizes.png",
)
"""The files that `evaluate` writes in its output directory."""
