"""Draws the installed app's icons from the site's own.

    .venv/bin/python scripts/icons.py

It needs `chromium` on the PATH.
"""

import re
import shutil
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

IMAGES = Path(__file__).resolve().parents[1] / "static" / "images"
FRAME = "#17323a"
# Each one's size, background, and the share of it that the emblem fills. A system cuts its own
# shape from those that have a background, and Android's may leave only the middle four fifths.
ICONS = {
    "icon-192": (192, "none", 1.0),
    "icon-512": (512, "none", 1.0),
    "maskable-512": (512, FRAME, 0.72),
    "apple-180": (180, FRAME, 0.8),
    "badge-96": (96, "none", 1.3),
}


def main() -> None:
    emblem = (IMAGES / "icon.svg").read_text()
    # Android's status bar shows only an outline, so that has the engine without its disc.
    engine = re.sub(r'<circle cx="16".*?/>', "", emblem, count=1)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (size, background, share) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(
                f"<body style='background: {background}; overflow: hidden'>"
                f"<div style='position: fixed; inset: 0; display: grid; scale: {share}'>"
                f"{engine if name.startswith('badge') else emblem}</div>"
            )
            picture = Image.open(BytesIO(page.screenshot(omit_background=True)))
            picture.quantize(128).save(IMAGES / "app" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
