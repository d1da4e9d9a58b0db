// The lecture's table of HMM and TBL with a closed vocabulary.
import { study } from '../commands.js'
import { figure, signed, table } from '../markdown.js'

/** @import { Run } from '../results.js' */

const TAGGERS = ['HMM', 'Lexical TBL', 'Non-lexical TBL']
/** In the order of the runs: a tagger's own comes before those of its learning curve. */
const SIZES = ['1,000,000', '64,000', '600,000']

/** @type {Record<string, [size: number, accuracy: number]>} */
const PUBLISHED = {
  'HMM at 64,000': [6170, 96.3],
  'HMM at 1,000,000': [10000, 96.7],
  'Lexical TBL at 64,000': [215, 96.7],
  'Lexical TBL at 600,000': [447, 97.2],
  'Non-lexical TBL at 600,000': [378, 97],
}

/** @returns {import('../conclusions.js').Section} */
export function closedVocabulary() {
  const labels = TAGGERS.flatMap((tagger) => SIZES.map((size) => `${tagger} at ${size}`))
  const runs = study('closed-vocabulary').runs('Brown', labels)
  const [hmm, lexical, plain] = TAGGERS.map((_, at) => {
    const [large, small, medium] = runs.slice(at * SIZES.length)
    return { small, medium, large }
  })
  const rows = [hmm, lexical, plain].flatMap(Object.values).map((run) => {
    const [size, accuracy] = PUBLISHED[run.label] ?? []
    return [
      ...[run.label, figure(run.mean('training_instances'))],
      ...[figure(run.accuracy, 2), accuracy ? figure(accuracy, 1) : ''],
      ...[figure(run.mean('model_size')), size ? figure(size) : ''],
    ]
  })
  return {
    title: 'The lecture: a closed vocabulary',
    blocks: [
      "Brown stands in for the full Treebank, with about ten times as many tags. A random tenth of its sentences is held out. Each tagger is told every word's possible tags, but learns how common they are from its training part alone. The HMM is `tnt`, whose size counts sequences of tags. Lexical TBL has Brill's 26 templates, and non-lexical TBL the 11 that name no word. Kindred tests no differences along a learning curve, so these verdicts go by accuracy alone.",
      table(
        ['Tagger', 'Training tokens:', 'Accuracy:', 'Published:', 'Model size:', 'Published:'],
        rows,
      ),
    ],
    conclusions: [
      { claim: 'With little text, TBL beats the HMM', ...noWorse([lexical.small, hmm.small]) },
      {
        claim: 'TBL on 64,000 words equals the HMM on a million',
        ...noWorse([lexical.small, hmm.large]),
      },
      {
        claim: 'TBL on 600,000 words beats the HMM on a million',
        ...noWorse([lexical.medium, hmm.large], [plain.medium, hmm.large]),
      },
      { claim: 'Lexical templates help', ...noWorse([lexical.medium, plain.medium]) },
      {
        claim: 'More text helps both',
        ...noWorse([hmm.large, hmm.small], [lexical.medium, lexical.small]),
      },
    ],
  }
}

/** @param {Run[][]} pairs */
function noWorse(...pairs) {
  return {
    criterion: 'At least as accurate',
    found: pairs
      .map(([a, b]) => `${a.label} − ${b.label}: ${signed(a.accuracy - b.accuracy)}`)
      .join('; '),
    holds: pairs.every(([a, b]) => a.accuracy >= b.accuracy),
  }
}
