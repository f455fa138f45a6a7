"""Every setting comes from the environment; docs/hosts/settings.md lists them."""

from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from games.notices import services
from games.rooms.protocol.commands import MAX_MESSAGE_BYTES
from railway_rivals import __version__
from railway_rivals.config import catalogs, environment, folders, log_filters
from railway_rivals.web import assets

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout keeps them beside it.
SITE_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

DATA_DIR = environment.data_dir()
MAPS_DIR = folders.maps()
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = environment.switch("DEBUG", False)
PORT = environment.count("PORT", 8000)
REDIS_URL = environment.url("REDIS_URL", "redis", "rediss", "unix")
PUBLIC_URL = environment.public_url()
TRUSTED_PROXIES = environment.count("TRUSTED_PROXIES", 0)
CLIENT_ADDRESS_HEADER = environment.text("CLIENT_ADDRESS_HEADER")
RATE_LIMITS = environment.switch("RATE_LIMITS", True)
BOT_DELAY = environment.seconds("BOT_DELAY", 1)
SOCKET_TIMEOUT = environment.seconds("SOCKET_TIMEOUT", 20)
PRUNE_LOGS_AFTER_DAYS = environment.count("PRUNE_LOGS_AFTER_DAYS", 0)
METRICS_TOKEN = environment.text("METRICS_TOKEN")

# `serve` sets this when it listens on a home network, so that shared links reach phones.
LAN_URL = ""

ALLOWED_HOSTS = environment.text("ALLOWED_HOSTS").replace(",", " ").split() or [
    ".localhost",
    "127.0.0.1",
    "[::1]",
]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
# Over plain HTTP, as on a home network, browsers only complain of this header.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if PUBLIC_URL.startswith("https://") else None
if PUBLIC_URL.startswith("https://"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60
    # These would have a game bind every subdomain of its host's to HTTPS, for good.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "daphne",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "channels",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.discord",
    "accounts",
    "games",
    "railway_rivals",
]
MIDDLEWARE = [
    "railway_rivals.web.probes.probe_middleware",
    "django.middleware.security.SecurityMiddleware",
    "accounts.web.middleware.LanguageMiddleware",
    "railway_rivals.web.malformed.malformed_middleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "accounts.sessions.SessionsMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.web.middleware.RefusalMiddleware",
]
ROOT_URLCONF = "railway_rivals.urls"
ASGI_APPLICATION = "railway_rivals.asgi.application"
# These reach only `runserver`, where the limit on messages also applies to what the server sends.
DAPHNE_WEBSOCKET_MAX_FRAME_SIZE = MAX_MESSAGE_BYTES
DAPHNE_WEBSOCKET_MAX_MESSAGE_SIZE = 16 * 1024 * 1024

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

if REDIS_URL:
    # RedisChannelLayer shares one small buffer among a process's rooms, and overflows silently.
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL]},
        }
    }
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": {"socket_timeout": 1, "socket_connect_timeout": 1},
        }
    }

DISCORD_APP = environment.discord_app()
DISCORD_SIGN_IN = DISCORD_APP is not None
PUBLIC_ROOMS_NEED_SIGN_IN = environment.public_rooms_need_sign_in(DISCORD_SIGN_IN)
SOCIALACCOUNT_PROVIDERS = {
    "discord": {
        "APP": DISCORD_APP,
        "SCOPE": ["identify"],
        "provider_class": "accounts.views.discord.Provider",
    }
}
SOCIALACCOUNT_ADAPTER = "accounts.views.discord.Outcomes"
# Discord requires this form of every program that calls it.
DISCORD_USER_AGENT = f"DiscordBot ({PUBLIC_URL or 'http://localhost'}, {__version__})"
SOCIALACCOUNT_ONLY = True
SOCIALACCOUNT_REQUESTS_TIMEOUT = 5
ACCOUNT_EMAIL_VERIFICATION = "none"

ROOM_BOTS = "bots.pool.BotPool"
ROOM_CLOCK = "games.rooms.clock.Clock"
NOTICE_SERVICES = services.KNOWN
REVIEW_COACH = "bots.coach.SiteCoach"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [SITE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.pages.site_context",
            ]
        },
    }
]
STATICFILES_DIRS = [SITE_DIR / "static"]
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.FileSystemFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "games.outside.files.StandInFinder",
]
STATIC_URL = f"/static/{assets.tree_hash(SITE_DIR / 'static')}/"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:", "https://cdn.discordapp.com"],
        "base-uri": [NONE],
        "object-src": [NONE],
        "frame-ancestors": [NONE],
    }
}
# A guest is nothing but a session, so it lasts as long as browsers allow, from their latest visit.
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60
# Cookies ignore ports, so the default names would collide with other Django sites on localhost.
SESSION_COOKIE_NAME = "rivals_session"

TIME_ZONE = "UTC"
USE_I18N = True
CATALOGS = catalogs.find(PACKAGE_DIR / "locale", DATA_DIR / folders.LOCALE_FOLDER)
LANGUAGE_CODE = "en"
LANGUAGES = catalogs.languages(CATALOGS)
LOCALE_PATHS = catalogs.compiled(CATALOGS, DATA_DIR)
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
LANGUAGE_COOKIE_SAMESITE = "Lax"
FORMAT_MODULE_PATH = "railway_rivals.formats"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {
        "outages": {"()": lambda: log_filters.is_not_redis_outage},
        "brief": {"()": lambda: log_filters.visitors_faults_briefly},
    },
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["brief"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "channels_redis.pubsub": {"filters": ["outages"]},
        "psycopg.pool": {"level": "ERROR"},
        # Its lines quote addresses, and a webhook's is a secret.
        "urllib3": {"level": "ERROR"},
        "accounts": {"level": "INFO"},
        "games": {"level": "INFO"},
        "railway_rivals.startup.serve": {"level": "INFO"},
    },
}
