from pathlib import Path

import pytest
from PIL import Image

import everysquare
from everysquare import BoardError
from everysquare.formats.ids import from_id
from everysquare.screenshot.files import decode
from everysquare.screenshot.pixels import READ_PIXELS
from everysquare.sources import read_bytes
from tests.boards import picture
from tests.screenshot.painter import ZIP_LIGHT, Painting, header_only, saved

INPUTS = Path(__file__).with_name("inputs")
EXPECTED = dict(line.split("\t") for line in (INPUTS / "expected.tsv").read_text().splitlines())
BOARD = picture("1..2/..../..3./4...", walls=[((0, 1), (1, 1))])
IMAGE = Painting(BOARD, ZIP_LIGHT, size=(260, 320), corner=(10, 60)).image()


def on_its_side(format):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(IMAGE.rotate(90, expand=True), format, exif=exif)


def see_through():
    """Black all over, with the picture in its opacity alone."""
    image = Image.new("RGBA", IMAGE.size)
    image.putalpha(IMAGE.convert("L").point(lambda level: 255 - level))
    return saved(image)


FILES = {
    "png": lambda: saved(IMAGE),
    "jpeg": lambda: saved(IMAGE, "JPEG"),
    "webp": lambda: saved(IMAGE, "WEBP"),
    "gif": lambda: saved(IMAGE, "GIF"),
    "bmp": lambda: saved(IMAGE, "BMP"),
    "tiff": lambda: saved(IMAGE, "TIFF"),
    "exif cut short": lambda: saved(IMAGE, "JPEG", exif=b"Exif\0\0II*\0\x08\0\0\0\xff"),
    "exif of no known kind": lambda: saved(IMAGE, exif=b"Exif\0\0nonsense"),
    "turned tiff": lambda: on_its_side("TIFF"),
    "palette": lambda: saved(IMAGE.quantize(32)),
    "cmyk": lambda: saved(IMAGE.convert("CMYK"), "JPEG"),
    "16 bits": lambda: saved(IMAGE.convert("I").point(lambda level: level * 257).convert("I;16")),
    "turned jpeg": lambda: on_its_side("JPEG"),
    "turned png": lambda: on_its_side("PNG"),
    "turned webp": lambda: on_its_side("WEBP"),
    "transparent": see_through,
}


@pytest.mark.parametrize("name", FILES)
def test_parse_reads_a_pictures_bytes(name):
    assert everysquare.parse(FILES[name]()) == [BOARD]


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample(name):
    [entry] = read_bytes((INPUTS / name).read_bytes(), None)
    assert entry.board == from_id(EXPECTED[name])
    assert ["rules were used" in warning for warning in entry.warnings] == [True] * (
        "pointer" in name
    )


@pytest.mark.parametrize(
    ("data", "advice"),
    [(b"%PDF-1.7\n", "A PDF"), (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "save it as a JPEG")],
)
def test_files_that_cannot_be_opened_get_advice(data, advice):
    with pytest.raises(BoardError, match=advice):
        everysquare.parse(data)


def test_a_text_with_the_first_letters_of_a_bmp_is_text():
    text = "BM..\n....\n....\nBM..\n"
    assert everysquare.parse(text.encode()) == everysquare.parse(text)


@pytest.mark.parametrize("size", [(1, 49_000_000), (49_000_000, 1)])
def test_an_extreme_shape_is_refused_from_the_header_alone(size):
    with pytest.raises(BoardError, match="pixels a side"):
        everysquare.parse(header_only(*size))


def test_a_large_picture_is_scaled_down():
    pixels = decode(saved(Image.new("L", (4000, 2000))))
    assert 0.99 * READ_PIXELS < pixels.width * pixels.height <= READ_PIXELS
    assert pixels.width == 2 * pixels.height


@pytest.mark.parametrize("side", [7072, 100_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    with pytest.raises(BoardError, match="past the limit of 50 million pixels"):
        everysquare.parse(header_only(side, side))


def test_a_vast_webp_is_refused_for_its_size_too():
    data = bytearray(FILES["turned webp"]())
    data[24:30] = (16_000).to_bytes(3, "little") * 2
    with pytest.raises(BoardError, match="past the limit of 50 million pixels"):
        everysquare.parse(bytes(data))


@pytest.mark.parametrize("name", ["png", "jpeg", "webp"])
@pytest.mark.parametrize("kept", [14, 400])
def test_a_file_cut_short_is_refused(name, kept):
    with pytest.raises(BoardError, match="damaged or cut short"):
        everysquare.parse(FILES[name]()[:kept])
