"""Picture files, decoded by Pillow. In the page, the browser does this instead."""

import warnings
from contextlib import suppress
from io import BytesIO
from typing import TYPE_CHECKING

from everysquare.screenshot.pixels import Pixels, size_to_read, too_large
from everysquare.screenshot.refusals import PictureError, refusal

if TYPE_CHECKING:
    from PIL.Image import Image

#: The files of the commonest kinds, which are pictures even if they are too damaged to open.
_SIGNATURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")
_HEIC_BRANDS = (b"ftyphei", b"ftyphev", b"ftypmif1", b"ftypmsf1")
_ORIENTATION = 0x0112
#: Pillow hands these to another program, or only names them.
_NOT_DECODED = ("EPS", "BUFR", "GRIB", "HDF5", "MPEG", "WMF")


def decode(data: bytes) -> Pixels | None:
    """The picture upright, laid on white, and small enough to read. None if the file is text."""
    from PIL import Image

    if data.startswith(b"%PDF-"):
        raise refusal("pdf")
    signed = data.startswith(_SIGNATURES) or (data[:4], data[8:12]) == (b"RIFF", b"WEBP")
    Image.init()
    formats = [name for name in Image.ID if name not in _NOT_DECODED]
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), "r", formats) as file,
        ):
            return _pixels(file)
    except PictureError:
        raise
    except Image.DecompressionBombError:
        raise too_large() from None
    except Exception:  # Each of Pillow's decoders has its own errors.
        if data.startswith(_HEIC_BRANDS, 4):
            raise refusal("heic") from None
        if signed or data.startswith(b"ftypavi", 4):
            raise refusal("damaged") from None
        # Some kinds start with plain letters, as a board may.
        return None


def _pixels(file: "Image") -> Pixels:
    from PIL import Image

    size = size_to_read(*file.size)
    image = file.convert("I").point(lambda level: level / 257) if file.mode[0] == "I" else file
    image = _upright(image.convert("RGBA").resize(size, Image.Resampling.HAMMING))
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image)
    return Pixels(*paper.size, paper.tobytes())


def _upright(image: "Image") -> "Image":
    """Only the orientation is kept, since Pillow fails at writing back tags of odd types."""
    from PIL import Image, ImageOps

    kept = Image.Exif()
    with suppress(Exception):  # EXIF that cannot be parsed says nothing of the pixels.
        if (turn := image.getexif().get(_ORIENTATION, 1)) in range(1, 9):
            kept[_ORIENTATION] = int(turn)
    bare = image.copy()
    bare.info = {"exif": kept.tobytes()}
    return ImageOps.exif_transpose(bare)
