"""What several test files share. No test file imports another."""

import pytest

pytest.register_assert_rewrite("helpers.commands", "helpers.pad", "helpers.programs")
