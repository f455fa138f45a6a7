"""What every engine promises, as tests that any game can run with pytest and Hypothesis.

docs/developers/adding-a-game.md says how. The site itself never imports this package.
"""

import pytest

# So that a failed assertion shows its values, as it does in a test module.
pytest.register_assert_rewrite("games.conformance.rules", "games.conformance.secrecy")

from games.conformance.kit import Kit, action, number, shuffle_together  # noqa: E402
from games.conformance.rules import RulesSuite  # noqa: E402
from games.conformance.secrecy import SecrecySuite  # noqa: E402

__all__ = ["Kit", "RulesSuite", "SecrecySuite", "action", "number", "shuffle_together"]
