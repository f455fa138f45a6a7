"""Makes the README's pictures from real games, and the pictures that shared links unfurl with.

    .venv/bin/python scripts/screenshots.py

It needs `chromium` on the PATH. The expert plays Ada's seat, so each run shows a different game.
"""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright
from websockets.sync.client import ClientConnection, connect

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs" / "images"
STATIC = ROOT / "static"

# For each game: its title, how many moves to play, and a move that shows a turn is free to use.
GAMES = {
    "railway": ("Railway Rivals", 170, "draw_tickets"),
    "island": ("Island Rivals", 400, "build_road"),
}

# One picture serves every language, so its only words are the game's name.
UNFURL = """
<link rel="stylesheet" href="{static}/css/tokens.css">
<body style="margin: 0; background: var(--frame); color: var(--on-frame)">
<img src="{static}/images/{game}.svg"
     style="display: block; width: 1200px; height: 500px; object-fit: cover">
<div style="display: flex; align-items: center; justify-content: space-between; height: 124px;
            padding: 0 48px; border-top: 6px solid var(--brass); font: 68px var(--font-display)">
  {title} <img src="{static}/images/icon.svg" width="84" height="84">
</div>
"""


@contextmanager
def site(data_dir: str) -> Iterator[str]:
    """A server of its own on a free port. Gives its address."""
    settings = {"DATA_DIR": data_dir, "BOT_DELAY": "0", "RATE_LIMITS": "off"}
    command = [sys.executable, "-m", "railway_rivals", "serve", "--port", "0"]
    environment = {"PATH": os.environ["PATH"], **settings}
    with subprocess.Popen(
        command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            greeting = next(line for line in server.stdout or () if "ready at" in line)
            yield greeting.split("ready at")[1].split()[0].rstrip("/")
        finally:
            server.terminate()


def post(page: Page, path: str, body: dict[str, object]) -> Any:
    token = page.locator("meta[name=csrf-token]").get_attribute("content") or ""
    answer = page.request.post(path, data=body, headers={"X-CSRFToken": token})
    if not answer.ok:
        sys.exit(f"{path}: {answer.text()}")
    return answer.json()


def ask(socket: ClientConnection, state: dict[str, Any], **command: object) -> Any:
    """Send a command and wait for its answer, keeping `state` current."""
    socket.send(json.dumps({**command, "id": secrets.token_hex(8)}))
    while (message := json.loads(socket.recv(timeout=60)))["type"] not in ("ok", "error"):
        if message["type"] == "state":
            state.update(message)
    return message


def play_to_the_middle(page: Page, url: str, game: str) -> str:
    """Gives the code of a room where it is the page's turn."""
    _, moves, free_move = GAMES[game]
    room = post(page, "/api/rooms", {"game": game, "bots": ["expert"] * 3, "start": True})
    code: str = room["code"]
    cookies = "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies())
    headers = {"Cookie": cookies, "Origin": url}
    address = f"{url.replace('http', 'ws', 1)}/ws/rooms/{code}/"
    with connect(address, additional_headers=headers, max_size=None, proxy=None) as socket:
        state = json.loads(socket.recv(timeout=60))
        while state["seq"] < moves or all(each["type"] != free_move for each in state["legal"]):
            if state["result"]:
                return play_to_the_middle(page, url, game)
            if not state["legal"]:
                if (message := json.loads(socket.recv(timeout=60)))["type"] == "state":
                    state.update(message)
            elif action := ask(socket, state, type="hint").get("action"):
                ask(socket, state, type="act", seq=state["seq"], action=action)
    return code


def photograph(page: Page, code: str, name: str) -> None:
    page.add_init_script("localStorage.tips = 'off'; localStorage['rotate-hint'] = 'dismissed'")
    page.goto(f"/r/{code}")
    page.wait_for_selector(".log-line", state="attached")
    page.evaluate("document.fonts.ready")
    picture = Image.open(BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    picture.quantize(256, kmeans=1).save(DOCS / name, optimize=True)


def tables(browser: Browser, url: str) -> None:
    laptop = browser.new_page(base_url=url, viewport={"width": 1440, "height": 900})
    laptop.goto("/")
    post(laptop, "/api/me", {"name": "Ada"})
    codes = {game: play_to_the_middle(laptop, url, game) for game in GAMES}
    for game, code in codes.items():
        photograph(laptop, code, f"{game}.png")
    phone = browser.new_page(
        base_url=url,
        storage_state=laptop.context.storage_state(),
        viewport={"width": 390, "height": 844},
        device_scale_factor=1.5,
        has_touch=True,
        is_mobile=True,
    )
    photograph(phone, codes["island"], "phone.png")


def unfurls(browser: Browser, scratch: Path) -> None:
    page = browser.new_page(viewport={"width": 1200, "height": 630})
    for game, (title, _, _) in GAMES.items():
        card = scratch / f"{game}.html"
        card.write_text(UNFURL.format(static=STATIC.as_uri(), game=game, title=title))
        page.goto(card.as_uri())
        page.evaluate("document.fonts.ready")
        page.screenshot(path=STATIC / "images" / f"{game}-unfurl.jpg", quality=82)


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("Install Chromium: sudo apt install chromium")
    DOCS.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        unfurls(browser, Path(scratch))
        with site(scratch) as url:
            tables(browser, url)


if __name__ == "__main__":
    main()
