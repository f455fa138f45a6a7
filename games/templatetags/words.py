from pathlib import Path

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import get_language, to_locale

from accounts.languages import ENGLISH, translated
from accounts.words import say, translatable

register = template.Library()

LEVEL_NAMES = {
    "random": translatable("Random"),
    "beginner": translatable("Beginner"),
    "expert": translatable("Expert"),
    "master": translatable("Master"),
    "grandmaster": translatable("Grandmaster"),
}
BOT_LABELS = {
    "random": translatable("Random bot"),
    "beginner": translatable("Beginner bot"),
    "expert": translatable("Expert bot"),
    "master": translatable("Master bot"),
    "grandmaster": translatable("Grandmaster bot"),
}
# Open Graph wants a country with each language.
PREVIEW_LOCALES = {"en": "en_GB", "de": "de_DE", "es": "es_ES", "fr": "fr_FR"}


@register.filter
def bot_label(level: str) -> str:
    return translated(
        BOT_LABELS.get(level) or say("bot.level", "{level} bot", level=capfirst(level))
    )


@register.filter
def level_name(level: str) -> str:
    return translated(LEVEL_NAMES.get(level) or capfirst(level))


def catalog_edition() -> str:
    """Changes with the catalogs, and with the scripts that decide which part a message is in."""
    compiled = "".join(Path(each).name for each in settings.LOCALE_PATHS)
    return compiled + Path(settings.STATIC_URL).name


def catalog_url(language: str, part: str) -> str:
    return reverse("client-words", args=[catalog_edition(), language, part])


@register.simple_tag
def client_words(part: str) -> str:
    """The script for one part of the browser's catalog. English needs none."""
    if (language := get_language()) == ENGLISH:
        return ""
    return format_html('<script src="{}"></script>', catalog_url(language, part))


@register.simple_tag
def preview_locale() -> str:
    return PREVIEW_LOCALES.get(get_language()) or to_locale(get_language())


@register.simple_tag
def languages_offered() -> list[tuple[str, str]]:
    """Django's own tag would put each name into the page's language, which a visitor who is
    looking for another may not read."""
    return list(settings.LANGUAGES)
