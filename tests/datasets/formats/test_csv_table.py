import pytest
from layouts import CSV_TABLE, OBJECT_BOUNDS, write_files

from aerodet import read_dataset
from aerodet.datasets.errors import AmbiguousNumberError, LabelSyntaxError

pytestmark = pytest.mark.filterwarnings("error::aerodet.AerodetWarning")

SPREADSHEET_DIALECTS = {
    "decimal-comma": CSV_TABLE.replace(",", ";").replace("20", "20,0"),
    "tabs": CSV_TABLE.replace(",", "\t"),
    "quoted": "".join('"' + line.replace(",", '","') + '"\n' for line in CSV_TABLE.splitlines()),
    "separator-line": "sep=;\n" + CSV_TABLE.replace(",", ";") + ";;;;;\n",
    "title-and-padding": "My boxes,,\n\n" + CSV_TABLE.replace(",", " , ").upper().replace("CAR", "car"),
    "quoted-comma": '"site, plot",' + CSV_TABLE.replace("a.png", "north,a.png"),
    "multiline-header": '"site\nname",' + CSV_TABLE.replace("a.png", "north,a.png"),
    "pixel-units": CSV_TABLE.replace("min", " min (px)"),
    "concatenated": CSV_TABLE.replace("car\n", "car\n" + CSV_TABLE.splitlines()[0] + "\n", 1),
    "id-and-name": CSV_TABLE.replace("label", "class,name").replace("car", "3,car"),
    "source-attribute": "source," + CSV_TABLE.replace("a.png", "manual,a.png"),
    "xywh": "class,file name,left,top,width,height\ncar,C:\\x\\a.png,20,10,40,20\ncar,a,100,50,50,40",
}


@pytest.mark.parametrize("dialect", SPREADSHEET_DIALECTS)
def test_spreadsheet_dialect_is_read(tmp_path, dialect):
    dataset = read_dataset(write_files(tmp_path, {"a.png": None, "boxes.csv": SPREADSHEET_DIALECTS[dialect]}))
    assert dataset.classes == ("car",)
    assert dataset.samples[0].annotations.bounds.tolist() == [list(bounds) for bounds in OBJECT_BOUNDS]


def test_possible_thousands_separator_is_rejected(tmp_path):
    write_files(tmp_path, {"a.png": None, "b.csv": CSV_TABLE.replace("150", '"1,500"')})
    with pytest.raises(AmbiguousNumberError) as raised:
        read_dataset(tmp_path)
    assert raised.value.line == 3
    assert raised.value.text == "1,500"


def read_table_bounds(directory, rows, delimiter=";"):
    lines = ["image;xmin;ymin;xmax;ymax;label", *(f"a.png;{row};car" for row in rows)]
    write_files(directory, {"a.png": None, "b.csv": "\n".join(lines).replace(";", delimiter)})
    return read_dataset(directory).samples[0].annotations.bounds.tolist()


@pytest.mark.parametrize("delimiter", ";\t,")
@pytest.mark.parametrize("rows", [["1;2;30;40", "950;400;1.050;480"], ["1.200;1.100;1.300;1.180"]])
def test_point_that_could_group_digits_is_rejected(tmp_path, rows, delimiter):
    with pytest.raises(AmbiguousNumberError) as raised:
        read_table_bounds(tmp_path, rows, delimiter)
    assert raised.value.line == len(rows) + 1


@pytest.mark.parametrize(
    ("rows", "expected_bounds"),
    [
        (["950;400;1.050;480", "10,5;2;30;40"], [950, 400, 1050, 480]),
        (["950;400;1,050;480", "10.5;2;30;40"], [950, 400, 1050, 480]),
        (["1.050;2;30;40", "10.5;2;30;40"], [1.05, 2, 30, 40]),
        (["1,050;2;30;40", "10,5;2;30;40"], [1.05, 2, 30, 40]),
        (["1.050;2.000;130.250;140.000"], [1.05, 2, 130.25, 140]),
        (["1.200,5;1 100;1.300;1'180"], [1200.5, 1100, 1300, 1180]),
        (["1,200.5;1\u00a0100;1,300;1180"], [1200.5, 1100, 1300, 1180]),
    ],
)
def test_separators_are_inferred_from_the_whole_table(tmp_path, rows, expected_bounds):
    assert read_table_bounds(tmp_path, rows)[0] == expected_bounds


def test_concatenated_table_with_other_columns_is_rejected(tmp_path):
    write_files(tmp_path, {"a.png": None, "b.csv": CSV_TABLE + CSV_TABLE.replace("ymin,xmax", "xmax,ymin")})
    with pytest.raises(LabelSyntaxError) as raised:
        read_dataset(tmp_path)
    assert raised.value.line == 4
