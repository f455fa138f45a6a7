from pathlib import Path

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import get_language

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


@register.filter
def bot_label(level: str) -> str:
    return translated(
        BOT_LABELS.get(level) or say("bot.level", "{level} bot", level=capfirst(level))
    )


@register.filter
def level_name(level: str) -> str:
    return translated(LEVEL_NAMES.get(level) or capfirst(level))


@register.simple_tag
def client_catalog_url() -> str:
    """Empty for English, which needs none."""
    if (language := get_language()) == ENGLISH or not settings.LOCALE_PATHS:
        return ""
    return reverse("client-words", args=[Path(settings.LOCALE_PATHS[0]).name, language])


@register.simple_tag
def languages_offered() -> list[tuple[str, str]]:
    """Django's own tag would put each name into the page's language, which a visitor who is
    looking for another may not read."""
    return list(settings.LANGUAGES)
