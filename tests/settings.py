"""Settings for tests that run Django in their own process. They never touch real data."""

import atexit
import os
import shutil
import tempfile

from bots.compiled.cache import user_folder
from tests.harness import compiled_words
from tests.harness.environment import SITE_SETTINGS
from tests.harness.stand_ins import loopback_services

for name in SITE_SETTINGS:
    os.environ.pop(name, None)
os.environ["DATA_DIR"] = tempfile.mkdtemp(prefix="railway-rivals-")
atexit.register(shutil.rmtree, os.environ["DATA_DIR"], ignore_errors=True)
compiled_words.lend(os.environ["DATA_DIR"])
# Or every test server, with its own DATA_DIR, would compile the Grandmasters again.
os.environ.setdefault("NUMBA_CACHE_DIR", str(user_folder()))

from railway_rivals.settings import *  # noqa: E402, F403

NOTICE_SERVICES = loopback_services.NOTICE_SERVICES
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
