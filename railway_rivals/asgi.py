import os

import django
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "railway_rivals.settings")
django.setup(set_prefix=False)

# These load models, so Django must be set up first.
from channels.routing import ProtocolTypeRouter  # noqa: E402

from games.events.running import upkeep as events  # noqa: E402
from games.notices import outbox  # noqa: E402
from games.notices.delivery import courier  # noqa: E402
from games.records.keeping import pruning, upkeep  # noqa: E402
from games.reviews import lanes  # noqa: E402
from games.rooms.live.hub import Hub  # noqa: E402
from games.rooms.sockets.routing import socket_application  # noqa: E402
from railway_rivals.web.assets import StaticFiles  # noqa: E402
from railway_rivals.web.malformed import Application  # noqa: E402

django_application = Application()
hub = Hub.from_settings()
hub.every(upkeep.EVERY_SECONDS, "keeping records", upkeep.Upkeep())
hub.every(events.EVERY_SECONDS, "running events", events.keep_up)
hub.every(events.DESERTED_EVERY_SECONDS, "ending deserted tables", events.end_deserted_tables)
hub.every(courier.EVERY_SECONDS, "sending notices", courier.Courier(hub.services.clock))
hub.every(outbox.TIDY_SECONDS, "tidying the outbox", lambda: outbox.tidy(hub.services.clock.now()))
hub.every(lanes.EVERY_SECONDS, "resuming reviews", lanes.wake)
if days := settings.PRUNE_LOGS_AFTER_DAYS:
    hub.every(pruning.EVERY_SECONDS, "pruning logs", pruning.Pruning(days, hub.services.clock))

application = ProtocolTypeRouter(
    {"http": StaticFiles(django_application), "websocket": socket_application(hub)}
)
