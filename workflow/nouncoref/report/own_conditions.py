"""The conditions that a study's plugins added, as its table of settings describes them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from nouncoref.pairs.conditions import FEATURE_SETS, FeatureSet

_LABEL = re.compile(r"(plugins\[\d+\]\.conditions\.(\w+))\.label")


@contextmanager
def own_conditions(settings: Mapping[str, str]) -> Iterator[None]:
    """Meanwhile they are in the table of conditions, so that results can be read without the plugins."""
    found = [match.groups() for match in map(_LABEL.fullmatch, settings) if match and match[2] not in FEATURE_SETS]
    try:
        for key, name in found:
            label, features, clusters = (settings[f"{key}.{part}"] for part in ("label", "features", "clusters"))
            FEATURE_SETS[name] = FeatureSet(label, tuple(features.split(", ")), clusters or None)
        yield
    finally:
        for _, name in found:
            FEATURE_SETS.pop(name, None)
