"""`make test` takes a fixed sample of the slow series of cases, and `make test THOROUGH=1` all."""

import os

THOROUGH = bool(os.environ.get("THOROUGH"))


def sample(cases, one_in, start=0):
    return list(cases) if THOROUGH else list(cases)[start::one_in]


def at_most(usually, thoroughly):
    return thoroughly if THOROUGH else usually
