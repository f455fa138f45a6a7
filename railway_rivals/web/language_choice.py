"""The picker's route."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from accounts import identity
from games.notices import recipients


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    """This browser's pushes change with its pages."""
    response = set_language(request)
    if (language := request.POST.get("language")) in dict(settings.LANGUAGES):
        recipients.devices().filter(**identity.login_of(request)).update(language=language)
    return response
