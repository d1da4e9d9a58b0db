"""Fits scikit-learn's logistic regression as Kindred's `logistic` does, and tests it.

Arguments: a training file, a test file, and where to write the accuracy and the objective.
"""
import sys

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import OneHotEncoder


def read(path):
    with open(path, encoding="utf8") as lines:
        rows = np.array([line.split() for line in lines], dtype=object)
    return rows[:, :-1], rows[:, -1]


(features, classes), (items, answers) = read(sys.argv[1]), read(sys.argv[2])
encoder = OneHotEncoder(handle_unknown="ignore")
design = encoder.fit_transform(features)
# Its default of 100 iterations would stop it before its own tolerance is reached.
model = LogisticRegression(C=1, solver="lbfgs", max_iter=10_000).fit(design, classes)
accuracy = np.mean(model.predict(encoder.transform(items)) == answers)

own = model.predict_proba(design)[np.arange(len(classes)), np.searchsorted(model.classes_, classes)]
objective = -np.log(own).sum() + (model.coef_**2).sum() / 2
with open(sys.argv[3], "w") as out:
    print(accuracy, objective, file=out)
