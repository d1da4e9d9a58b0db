import type { Classifier, Prediction } from 'kindred-workbench/sdk'
import { Lattice } from './lattice'
import { sum, sumByClass, type Counting, type Model, type Stored } from './model'
import { explanation, exemplarCounts } from './views'

/** Each further feature doubles the time and memory that an item takes. */
const MOST_FEATURES = 20

const am: Classifier<Model, { counting: Counting }> = {
  train({ features, classes }, { counting }) {
    if (features.length > MOST_FEATURES) {
      throw new Error(
        `it takes at most ${MOST_FEATURES} features, and this dataset has ${features.length}. Each further feature doubles its work, so leave some out.`,
      )
    }
    return {
      counting,
      features: features.map(stored),
      classes: stored(classes),
      frequencies: sumByClass(classes, () => 1),
    }
  },

  *predict(model, items, context) {
    const lattice = new Lattice(model)
    for (let row = 0; row < items.rows; row++) {
      lattice.centreOn(items, row)
      const pointers = sumByClass(model.classes, (exemplar) => lattice.pointersTo(exemplar))
      yield plurality(pointers, model.frequencies)
      context.progress((row + 1) / items.rows)
    }
  },

  summarise: ({ classes }) => ({ size: classes.codes.length }),
  views: (model) => [exemplarCounts(model)],

  explain(model, items, _context, row) {
    const lattice = new Lattice(model)
    lattice.centreOn(items, row)
    return explanation(model, lattice)
  },
}

function stored({ name, codes, values }: Stored): Stored {
  return { name, codes, values }
}

/** The class with most pointers. A tie goes to the commonest in training, then to the first seen. */
function plurality(pointers: readonly number[], frequencies: readonly number[]): Prediction {
  const total = sum(pointers)
  const ranked = [...pointers.keys()]
    .filter((label) => pointers[label] > 0)
    .sort((a, b) => pointers[b] - pointers[a] || frequencies[b] - frequencies[a])
  return { label: ranked[0], distribution: ranked.map((label) => [label, pointers[label] / total]) }
}

export const learners = { am }
