import os
from pathlib import Path

import pytest


@pytest.fixture
def build():
    return Path(os.environ.get("STARHOP_BUILD", Path(__file__).parents[2] / "build"))
