"""Time the L-GEM search against refitting scikit-learn's k-means and least squares for each size.

python -m benchmarks.rbf_search DATA_DIR
"""

import argparse
import warnings
from datetime import UTC
from pathlib import Path
from time import process_time

import numpy as np
from sklearn.cluster import KMeans
from sklearn.linear_model import LinearRegression
from sklearn.metrics.pairwise import rbf_kernel
from threadpoolctl import threadpool_limits

from habitus.evaluation.features import examples
from habitus.evaluation.report import markdown_table
from habitus.formats.home import read_home_folder
from habitus.recognition.rbf import NetworkSearch
from habitus.spans import Floats

HOMES = ("ordonez_a", "ordonez_b", "kasteren_a")
# Short runs are repeated for this many CPU seconds, and the best of each side counts.
PATIENCE = 2


def compare(x: Floats, targets: Floats) -> list[str]:
    """Fit the same sizes both ways. Only our side also pays for the bound."""
    ours, theirs = [], []
    while sum(theirs) < PATIENCE:
        began = process_time()
        candidates = NetworkSearch().candidates(x, targets, np.ones(len(x)))
        networks = [found.network for found in candidates]
        searched = process_time()
        for network in networks:
            centres = KMeans(len(network.centres), n_init=1, random_state=0).fit(x).cluster_centers_
            hidden = rbf_kernel(x, centres, gamma=0.5 / network.width**2)
            LinearRegression(fit_intercept=False).fit(hidden, targets)
        ours.append(searched - began)
        theirs.append(process_time() - searched)
    fast, slow = min(ours), min(theirs)
    return [str(len(networks)), f"{1000 * fast:.0f}", f"{1000 * slow:.0f}", f"{slow / fast:.1f}"]


def main() -> None:
    """Print a row for each home and kind of feature."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data, rows = parser.parse_args().data, []
    for name in HOMES:
        home = read_home_folder(data / "homes" / name)
        defined = {activity.id for activity in home.activities}
        found = examples([label for label in home.labels if label.key in defined], home.uses, UTC)
        targets = (found.activities[:, None] == np.unique(found.activities)).astype(float)
        with threadpool_limits(1), warnings.catch_warnings(action="ignore"):
            rows.append([f"{name}, binary", *compare(found.binary, targets)])
            rows.append([f"{name}, timed", *compare(found.timed, targets)])
    print(markdown_table(("Features", "Sizes", "Ours, ms", "scikit-learn, ms", "Ratio"), rows))


if __name__ == "__main__":
    main()
