"""What tests have for `NOTICE_SERVICES`. It names no real service, so none can be sent to."""

from games.notices.services import KNOWN

NOTICE_SERVICES = {name: rf"http://127\.0\.0\.1:\d+/{name}/\w+" for name in KNOWN}
