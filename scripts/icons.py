"""Render the app's PNG icons from icon.svg: `.venv/bin/python -m scripts.icons`."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts.chromium import on_path

ICONS = Path(__file__).parent.parent / "web/public/icons"

# Phones cut an icon to their own shape, so theirs have square corners. Android's may be a circle
# of 80% of the width, which the line has to fit.
FULL = "#card { rx: 0 }"
MASKABLE = FULL + "#board { transform: scale(0.76); transform-origin: center }"
VARIANTS = {
    "icon-192": (192, ""),
    "icon-512": (512, ""),
    "apple-touch": (180, FULL),
    "maskable": (512, MASKABLE),
}


def main() -> None:
    svg = (ICONS / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=on_path()).new_page()
        for name, (side, style) in VARIANTS.items():
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(f"<style>body {{ margin: 0 }} {style}</style>{svg}")
            page.screenshot(path=ICONS / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
