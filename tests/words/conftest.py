import pytest
from django.utils import translation

from railway_rivals.config import catalogs
from tests.harness import pseudo


@pytest.fixture(scope="session")
def pseudo_settings(tmp_path_factory):
    folder = pseudo.install(tmp_path_factory.mktemp("words"))
    found = catalogs.find(folder / "locale")
    return catalogs.languages(found), catalogs.compiled(found, folder)


@pytest.fixture
def offering_pseudo(pseudo_settings, settings):
    """This process offers English and the pseudo-language, and no other."""
    settings.LANGUAGES, settings.LOCALE_PATHS = pseudo_settings
    settings.DISCORD_SIGN_IN = True
    yield
    translation.deactivate()
