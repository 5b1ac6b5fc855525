"""The recognized names of CSV columns and vector layer fields.

Each tuple is in order of precedence, and its names are normalized by `make_name_key`.
"""

IMAGE_FIELD_KEYS = ("imagepath", "source", "image", "filename", "file", "imagename", "imageid", "path")
SCORE_FIELD_KEYS = ("score", "confidence", "conf", "probability")
UNAMBIGUOUS_CLASS_FIELD_KEYS = (
    "label",
    "class",
    "classname",
    "labelname",
    "category",
    "categoryname",
    "species",
)
CLASS_FIELD_KEYS = (*UNAMBIGUOUS_CLASS_FIELD_KEYS, "type", "name")
