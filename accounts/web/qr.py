"""QR codes of links."""

from base64 import b64encode
from io import BytesIO

import segno


def qr_svg(link: str) -> bytes:
    picture = BytesIO()
    segno.make(link, micro=False).save(picture, kind="svg", border=2, light="#fff", omitsize=True)
    return picture.getvalue()


def qr_data_url(link: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(qr_svg(link)).decode()}"
