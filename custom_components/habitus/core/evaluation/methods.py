"""The classifiers of the RBF paper's table 2, with its settings where scikit-learn has them."""

from collections.abc import Callable
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.ensemble import AdaBoostClassifier, BaggingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from ..recognition.rbf import NetworkSearch
from ..spans import Floats

type Labels = NDArray[Any]

# The search costs the fourth power of its largest size. The paper's homes stay below this.
MAX_UNITS = 500
# Added to variances, which are 0 for an object that an activity always or never uses.
SMOOTHING = 0.01
# The hidden layers that are tried or stacked, as multiples of the number of classes.
PERCEPTRON_SIZES = (1, 2, 4)
ENCODER_SIZES = (3, 2)
ROUNDS = 100


class SearchedPerceptron:
    """The one-layer perceptron with the smallest training error among some sizes (4.1.2)."""

    def fit(self, x: Floats, y: Labels) -> Self:
        """Train one of each size."""
        targets = y[:, None] == np.unique(y)
        trained = (
            MLPClassifier(size * targets.shape[1], solver="lbfgs", max_iter=ROUNDS, random_state=0)
            for size in PERCEPTRON_SIZES
        )
        self._best = min(
            (network.fit(x, y) for network in trained),
            key=lambda network: np.square(network.predict_proba(x) - targets).sum(),
        )
        return self

    def predict(self, x: Floats) -> Any:
        """Return the likeliest classes."""
        return self._best.predict(x)


class StackedAutoencoder:
    """Two autoencoders, the second fed by the first, under a softmax classifier (4.1.1)."""

    def fit(self, x: Floats, y: Labels) -> Self:
        """Train the layers one after another."""
        self._layers: list[tuple[Floats, Floats]] = []
        for size in ENCODER_SIZES:
            inputs, units = self._encode(x), size * len(np.unique(y))
            autoencoder = MLPRegressor(
                hidden_layer_sizes=units,
                activation="tanh",
                solver="lbfgs",
                max_iter=ROUNDS,
                random_state=0,
            ).fit(inputs, inputs)
            self._layers.append((autoencoder.coefs_[0], autoencoder.intercepts_[0]))
        self._softmax = LogisticRegression(alpha=0.01, max_iter=ROUNDS).fit(self._encode(x), y)
        return self

    def predict(self, x: Floats) -> Any:
        """Return the likeliest classes."""
        return self._softmax.predict(self._encode(x))

    def _encode(self, x: Floats) -> Floats:
        for weights, biases in self._layers:
            x = np.tanh(x @ weights + biases)
        return x


class Discriminant(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Linear discriminant analysis with the sample weights that scikit-learn's does not take."""

    def fit(self, x: Floats, y: Labels, sample_weight: Floats | None = None) -> Self:
        """Find the classes' means and their shared covariance."""
        self.classes_, index = np.unique(y, return_inverse=True)
        # Bagging can leave a class with no weight at all.
        share = (np.ones(len(y)) if sample_weight is None else sample_weight) + 1e-12
        share /= share.sum()
        members = (index == np.arange(len(self.classes_))[:, None]) * share
        priors = members.sum(axis=1)
        means = members @ x / priors[:, None]
        offsets = x - means[index]
        covariance = (offsets.T * share) @ offsets + SMOOTHING * np.eye(x.shape[1])
        self.coef_ = np.linalg.solve(covariance, means.T)
        self.intercept_ = np.log(priors) - np.vecdot(means, self.coef_.T) / 2
        return self

    def predict(self, x: Floats) -> Any:
        """Return the likeliest classes."""
        return self.classes_[(x @ self.coef_ + self.intercept_).argmax(axis=1)]


class RBFNetwork(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """The product's network. With `q` at 0, training error alone chooses its size."""

    def __init__(self, q: float = 0.1) -> None:
        self.q = q

    def fit(self, x: Floats, y: Labels) -> Self:
        """Keep the size with the smallest bound."""
        self.classes_ = np.unique(y)
        targets = (np.asarray(y)[:, None] == self.classes_).astype(float)
        search = NetworkSearch(q=self.q, max_units=MAX_UNITS)
        self.network_ = search.best(np.asarray(x, float), targets, np.ones(len(y))).network
        return self

    def predict(self, x: Floats) -> Any:
        """Return the likeliest classes."""
        return self.classes_[self.network_.outputs(np.asarray(x, float)).argmax(axis=1)]


METHODS: dict[str, Callable[[], Any]] = {
    "rbf-lgem": RBFNetwork,
    "rbf": lambda: RBFNetwork(q=0),
    "mlp": SearchedPerceptron,
    "autoencoder": StackedAutoencoder,
    "cart": lambda: DecisionTreeClassifier(max_leaf_nodes=21, random_state=0),
    "knn": lambda: KNeighborsClassifier(1),
    "adaboost": lambda: AdaBoostClassifier(Discriminant(), n_estimators=50, random_state=0),
    "bagging": lambda: BaggingClassifier(Discriminant(), n_estimators=50, random_state=0),
    "naive-bayes": lambda: GaussianNB(var_smoothing=SMOOTHING),
    "svm": SVC,
    # The paper has no forest. It is here because it is hard to beat.
    "forest": lambda: RandomForestClassifier(random_state=0),
}
