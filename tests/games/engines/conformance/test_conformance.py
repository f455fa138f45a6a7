import pytest

from games.conformance import RulesSuite, SecrecySuite
from games.engines.catalog import engines
from tests.games.engines.conformance.kits import kit_for


@pytest.fixture(params=sorted(engines()))
def kit(request):
    return kit_for(request.param)


class TestShortRun(RulesSuite, SecrecySuite):
    short = True


@pytest.mark.slow
class TestFullRun(RulesSuite, SecrecySuite):
    pass
