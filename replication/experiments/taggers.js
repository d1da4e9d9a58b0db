// The lecture's two tables of taggers.
import { study } from '../commands.js'
import { leads, ties } from '../conclusions.js'
import { figure, table } from '../markdown.js'

/** @import { Section } from '../conclusions.js' */

const ON_LOB = { Trigram: 96.1, TBL: 96.6, MBT: 97, MaxEnt: 97.4, Ensemble: 97.9 }
const HOMEWORK = { Baseline: 90.5, Bigram: 94.1, 'MBT (bigram)': 94.1, TnT: 96.1, MBT: 96.5 }

/**
 * @param {string} name
 * @param {string} dataset
 * @param {Record<string, number>} published
 */
function compared(name, dataset, published) {
  const runs = study(name).runs(dataset, Object.keys(published))
  const [training, test] = ['training_instances', 'total'].map((key) => figure(runs[0].mean(key)))
  return {
    runs,
    sizes: `${training} tokens train and ${test} test.`,
    scores: table(
      ['Tagger', 'Accuracy:', 'Published:', 'Unknown words:'],
      runs.map((run) => [
        ...[run.label, figure(run.accuracy, 2), figure(published[run.label], 1)],
        figure(100 * run.mean('unknown_accuracy'), 1),
      ]),
    ),
  }
}

/** @returns {Section} */
export function taggers() {
  const { runs, sizes, scores } = compared('five-taggers', 'Brown', ON_LOB)
  const [trigram, tbl, mbt, maxent, ensemble] = runs
  return {
    title: 'The lecture: five taggers',
    blocks: [
      `The Brown Corpus, with all of its 472 tags, stands in for its British counterpart LOB. A random tenth of the sentences is held out: ${sizes} The lecture gives no tests, so significance is by [Kindred's own](statistics.md#which-test), the bootstrap over sentences with Holm's correction.`,
      "Trigram is `tnt`, TBL has Brill's 26 templates, and MBT has the features that the lecture describes. The ensemble stacks these four. All but MBT guess unknown words from more clues than their originals, and MBT gains from [its tuned preset](tagging.md#accuracy).",
      scores,
      'MBT is furthest from its published figure. On Brown it [gives the same tag as the MBT program](learners/mbt.md#compared-with-mbt) for every test token, so the gap lies in the corpus or the settings: the lecture does not say which were used on LOB.',
    ],
    conclusions: [
      { claim: 'TBL beats the trigram tagger', ...leads([tbl, trigram]) },
      { claim: 'MBT beats TBL', ...leads([mbt, tbl]) },
      {
        claim: 'MaxEnt is the best single tagger',
        ...leads([maxent, trigram], [maxent, tbl], [maxent, mbt]),
      },
      {
        claim: 'The ensemble beats its members',
        ...leads(...runs.slice(0, -1).map((member) => [ensemble, member])),
      },
    ],
  }
}

/** @returns {Section} */
export function homework() {
  const { runs, sizes, scores } = compared('tagging-homework', 'WSJ', HOMEWORK)
  const [baseline, bigram, mbtBigram, tnt, mbt] = runs
  return {
    title: 'The lecture: the tagging homework',
    blocks: [
      `The lecture does not name the corpus. This is the Wall Street Journal text of CoNLL-2000, whose tags come from a Brill tagger and not from people: ${sizes} The bigram tagger reads no endings, but it still tells unknown words apart by capitals, digits and hyphens, which MBT (bigram) cannot.`,
      scores,
    ],
    conclusions: [
      {
        claim: 'One tag of context beats none',
        ...leads([bigram, baseline], [mbtBigram, baseline]),
      },
      { claim: 'With that context, MBT is level with the HMM', ...ties([mbtBigram, bigram]) },
      { claim: 'More context and spelling help both', ...leads([tnt, bigram], [mbt, mbtBigram]) },
      { claim: 'MBT beats TnT', ...leads([mbt, tnt]) },
    ],
  }
}
