"""Samples that are slow to build, shared between the processes of one test run."""

import hashlib
import os
import pickle
from functools import cache, wraps

#: Set by conftest.py when several processes run.
folder = None


def built_once(build):
    @cache
    @wraps(build)
    def sample(*args, **options):
        if folder is None:
            return build(*args, **options)
        call = repr((build.__module__, build.__name__, args, options))
        path = folder / hashlib.sha256(call.encode()).hexdigest()
        if not path.exists():
            draft = path.with_suffix(f".{os.getpid()}")
            draft.write_bytes(pickle.dumps(build(*args, **options)))
            draft.replace(path)
        return pickle.loads(path.read_bytes())

    return sample
