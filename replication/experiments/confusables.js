// The lecture's homework on confusable words. It publishes no figures.
import { basename } from 'node:path'
import { converted, datasetsOf, study } from '../commands.js'
import { code, figure, table } from '../markdown.js'
import { rowsOf, sum } from '../results.js'

const LEARNERS = ['Majority', 'IGTREE', 'IB1', 'IB1, MVDM, k = 5']
const COMMONEST = 3

/** @returns {import('../conclusions.js').Section} */
export function confusables() {
  const results = study('confusables')
  const datasets = datasetsOf('confusables').map((dataset) => ({
    ...dataset,
    runs: results.runs(dataset.name, LEARNERS),
  }))
  const predictions = results.predictions()

  // Each set of words is in the study with tags, and then without.
  const mistakes = datasets.flatMap(({ name, runs }, at) => {
    if (at % 2 === 0) return []
    const { files, recipes } = datasets[at - 1]
    const tagged = rowsOf(converted(basename(recipes[0], '.json'), files))
    const best = runs.reduce((one, other) => (other.accuracy > one.accuracy ? other : one))
    const wrong = predictions.filter(
      (row) => row.dataset === name && row.learner === best.name && row.correct === '0',
    )
    const kinds = wrong.map(({ gold, item }) =>
      code(`${gold} ${tagged[Number(item) - 1]['tag +1']}`),
    )
    return [[name, best.label, wrong.length, commonestOf(kinds)]]
  })
  return {
    title: 'The lecture: confusable words',
    blocks: [
      "The homework asks which settings work best, how well they do without tags, and what they still get wrong. It names no words or corpus, and gives no figures. These are three pairs in Brown, with two tokens on each side, in ten folds of whole sentences. With tags, the learner has the neighbours' words and true tags, which a spelling checker would not know. Without, it has their words, last three letters and shapes. The last learner votes by inverse distance.",
      table(
        ['Words', 'Instances:', ...LEARNERS.map((label) => `${label}:`)],
        datasets.map(({ name, runs }) => [
          ...[name, figure(sum(runs[0].figures('total')))],
          ...runs.map(({ accuracy }) => figure(accuracy, 2)),
        ]),
      ),
      'The mistakes of the best learner without tags, by the right word and the tag that follows it:',
      table(['Words', 'Learner', 'Mistakes:', 'Commonest'], mistakes),
    ],
    conclusions: [],
  }
}

/** @param {string[]} kinds */
function commonestOf(kinds) {
  return [...new Set(kinds)]
    .map((kind) => ({ kind, count: kinds.filter((other) => other === kind).length }))
    .sort((a, b) => b.count - a.count)
    .slice(0, COMMONEST)
    .map(({ kind, count }) => `${kind} ${count}`)
    .join(', ')
}
