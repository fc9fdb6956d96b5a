import os

import pytest

os.environ["OPENPYXL_LXML"] = "False"  # sacrebleu brings lxml, which users do not have


@pytest.fixture(scope="session", autouse=True)
def _logs_elsewhere(tmp_path_factory):
    """No test, and no program that a test starts, writes to the user's own log."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORKINGS_LOGS", str(tmp_path_factory.mktemp("logs")))
        yield
