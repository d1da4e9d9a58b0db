// Each of an item's values votes for the classes that it had in training.
import type { Classifier, Table } from 'kindred-workbench/sdk'

/** One member for each setting in plugin.json. */
interface Settings {
  readonly votes: 'shares' | 'counts'
}

/** Plain data, since Kindred saves it to a file. */
interface Model {
  readonly settings: Settings
  readonly classes: readonly string[]
  readonly frequencies: readonly number[]
  /** How often each value of each feature had each class: `counts[feature][value][label]`. */
  readonly counts: readonly (readonly (readonly number[])[])[]
}

const learner: Classifier<Model, Settings> = {
  train({ features, classes }, settings) {
    const frequencies = classes.values.map(() => 0)
    for (const label of classes.codes) frequencies[label]++
    const counts = features.map(({ values, codes }) => {
      const byValue = values.map(() => classes.values.map(() => 0))
      codes.forEach((code, row) => byValue[code][classes.codes[row]]++)
      return byValue
    })
    return { settings, classes: classes.values, frequencies, counts }
  },

  *predict(model, items) {
    for (let row = 0; row < items.rows; row++) {
      const shares = sharesOf(votesFor(model, items, row))
      // A tie goes to the class that came first in training.
      yield { label: shares.indexOf(Math.max(...shares)), distribution: [...shares.entries()] }
    }
  },

  summarise: ({ counts }) => ({ size: counts.flat().length }),

  explain: (model, items, _context, row) => [
    {
      kind: 'bar-chart',
      title: 'Votes for each class',
      along: 'Class',
      measure: 'Votes',
      bars: votesFor(model, items, row).map((value, label) => ({
        label: model.classes[label],
        value,
      })),
    },
  ],
}

function votesFor(model: Model, items: Table, row: number): readonly number[] {
  const ballots = items.features
    .map(({ codes }, feature) => model.counts[feature][codes[row]])
    // A value that training never had has a code past the end, and no vote.
    .filter((counts) => counts !== undefined)
    .map((counts) => (model.settings.votes === 'shares' ? sharesOf(counts) : counts))
  if (ballots.length === 0) return model.frequencies
  return model.classes.map((_, label) => sum(ballots.map((ballot) => ballot[label])))
}

function sharesOf(numbers: readonly number[]): number[] {
  const total = sum(numbers)
  return numbers.map((number) => number / total)
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}

export const learners = { 'LEARNER-ID': learner }
