"""Write the screenshot reader's glyph shapes: `.venv/bin/python -m scripts.glyph_shapes`.

The fonts come from npm. They are, or resemble, those that phones and desktops set numbers in.
"""

import subprocess
import tarfile
from io import BytesIO
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase, digits
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from everysquare.screenshot.glyphs import shape_of

TARGET = Path(__file__).parent.parent / "src/everysquare/screenshot/glyph_shapes.py"

LETTERED = digits + ascii_uppercase
ALL = LETTERED + ascii_lowercase
# Each font's package, version and authors, and what is measured in each of its weights.
FONTS = (
    ("arimo", "5.3.0", "The Arimo Project Authors", {400: ALL, 700: LETTERED}),
    (
        "fira-sans",
        "5.3.0",
        "The Mozilla Foundation and Telefonica S.A.",
        {400: digits, 600: digits},
    ),
    ("inter", "5.3.1", "The Inter Project Authors", {400: digits, 700: digits}),
    ("noto-serif", "5.3.0", "The Noto Project Authors", {400: digits, 700: LETTERED}),
    ("nunito", "5.3.1", "The Nunito Project Authors", {800: ALL}),
    ("open-sans", "5.3.0", "The Open Sans Project Authors", {400: digits, 600: LETTERED}),
    ("roboto", "5.3.0", "The Roboto Project Authors", {600: digits}),
    ("source-sans-3", "5.3.2", "Adobe", {400: digits, 600: digits}),
    ("tinos", "5.3.0", "The Tinos Project Authors", {400: ALL}),
)
SIDE = 96

HEAD = '''"""For each digit and letter, its shape in each font. Written by scripts/glyph_shapes.py.

A shape is the ink of glyphs.py's grid, column by column, from 0 to f. They were measured from these
fonts, all under the SIL Open Font License 1.1:

{credits}
"""

'''


def fetch(name: str, version: str, weight: int) -> ImageFont.FreeTypeFont:
    with TemporaryDirectory() as folder:
        command = ["npm", "pack", "--silent", f"@fontsource/{name}@{version}"]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).iterdir())) as package:
            file = package.extractfile(f"package/files/{name}-latin-{weight}-normal.woff")
            assert file
            return ImageFont.truetype(BytesIO(file.read()), SIDE * 0.8)


def shape_text(glyph: str, font: ImageFont.FreeTypeFont) -> str:
    image = Image.new("L", (SIDE, SIDE))
    ImageDraw.Draw(image).text((SIDE / 2, SIDE / 2), glyph, 255, font, anchor="mm")
    # Digits in a screenshot are a dozen pixels tall, and so a little soft.
    levels = image.filter(ImageFilter.GaussianBlur(1.5)).tobytes()
    shape = shape_of([[v / 255 for v in levels[y * SIDE : (y + 1) * SIDE]] for y in range(SIDE)])
    return "".join(f"{round(15 * share / max(shape)):x}" for share in shape)


def main() -> None:
    fonts = [
        (fetch(name, version, weight), glyphs)
        for name, version, _, weights in FONTS
        for weight, glyphs in weights.items()
    ]
    credits = [f"- {name.replace('-', ' ').title()}, by {authors}" for name, _, authors, _ in FONTS]
    text = HEAD.format(credits="\n".join(credits)) + "GLYPH_SHAPES = {\n"
    for glyph in ALL:
        shapes = (shape_text(glyph, font) for font, glyphs in fonts if glyph in glyphs)
        lines = "".join(f'        "{shape}",\n' for shape in shapes)
        text += f'    "{glyph}": (\n{lines}    ),\n'
    TARGET.write_text(text + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
