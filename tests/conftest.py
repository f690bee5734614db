import os

import pytest
from hypothesis import settings
from runs import wikityper

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.register_profile("long", deadline=None, database=None, max_examples=20_000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """`demo("names")` is a results folder of the demo wiki with that target built. Tests share it: only read it."""
    out = tmp_path_factory.mktemp("demo")
    built = set()

    def build(*targets):
        if missing := sorted(set(targets or ["types"]) - built):
            wikityper("run", "--out", out, "--target", *missing)
            built.update(missing)
        return out

    return build
