"""URLs of remote rasters, and the removal of their credentials from anything that is displayed."""

import logging
import re
from functools import cache

REMOTE_GDAL_OPTIONS = {
    # Otherwise each open requests a dozen sidecar files.
    "GDAL_DISABLE_READDIR_ON_OPEN": "EMPTY_DIR",
    # GDAL's worker threads bypass rasterio's error handler, and print whole URLs on standard error.
    "GDAL_NUM_THREADS": 1,
    "GDAL_HTTP_MAX_RETRY": 2,
    "GDAL_HTTP_RETRY_DELAY": 1,
    # 0 is a dropped connection, and 200 or 206 an incomplete body.
    "GDAL_HTTP_RETRY_CODES": "0,200,206,408,429,500,502,503,504",
    "GDAL_HTTP_CONNECTTIMEOUT": 30,
    "GDAL_HTTP_LOW_SPEED_TIME": 60,
    "GDAL_HTTP_LOW_SPEED_LIMIT": 1,
}


def is_url(name: str) -> bool:
    """Return whether `name` is an HTTP or object storage URL."""
    return name.lower().startswith(("http://", "https://", "s3://", "gs://", "az://"))


def redact_url(url: str) -> str:
    """Remove the user information, query and fragment, which may contain credentials."""
    return re.sub(r"(?<=//)[^/]*@|[?#].*", "", url)


@cache
def install_log_redaction() -> None:
    """Redact the URLs in the records of rasterio's loggers, which receive GDAL's messages."""
    for name in list(logging.root.manager.loggerDict):
        if name.partition(".")[0] == "rasterio":
            logging.getLogger(name).addFilter(_redact_record)


def _redact_record(record: logging.LogRecord) -> bool:
    record.msg = re.sub(r"(?<=//)[^/\s]*@|\?\S+", "", record.getMessage())
    record.args = None
    return True
