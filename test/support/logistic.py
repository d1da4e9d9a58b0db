"""Fits scikit-learn's logistic regression to the table on standard input, and prints it as JSON."""
import json
import sys

import numpy as np
from sklearn.linear_model import LogisticRegression

task = json.load(sys.stdin)
weights = np.array(task["weights"], dtype=float)
*features, labels = [np.array(column) for column in zip(*task["rows"])]

# A term is a feature, a value, its column in the design and what turns its coefficient into units.
terms = []
for name, numeric, cells in zip(task["names"], task["numeric"], features):
    if numeric:
        numbers = cells.astype(float)
        mean = np.average(numbers, weights=weights)
        deviation = np.sqrt(np.average((numbers - mean) ** 2, weights=weights))
        terms.append((name, "(one more)", (numbers - mean) / deviation, 1 / deviation))
    else:
        terms += [(name, value or "(missing)", cells == value, 1) for value in sorted(set(cells))]
design = np.column_stack([column for _, _, column, _ in terms]).astype(float)

model = LogisticRegression(
    C=1 / task["penalty"], multi_class="multinomial", solver="newton-cg", tol=1e-6, max_iter=1000
).fit(design, labels, sample_weight=weights)
# For two classes it keeps only the second's coefficients. The first's are their opposites.
by_class = model.coef_ if len(model.classes_) > 2 else [-model.coef_[0], model.coef_[0]]

json.dump(
    {
        "probabilities": [dict(zip(model.classes_, row)) for row in model.predict_proba(design)],
        "coefficients": {
            f"{label} {name} {value}": coefficient * scale
            for label, row in zip(model.classes_, by_class)
            for (name, value, _, scale), coefficient in zip(terms, row)
        },
    },
    sys.stdout,
)
