// The rules that the lecture shows of TBL, and whether more of them do harm.
import { datasetsOf, study, viewsOf } from '../commands.js'
import { figure, table } from '../markdown.js'
import { listIn, lookUp } from '../rule-lists.js'

/** @import { Published } from '../rule-lists.js' */

/** @type {Published[]} */
const FIRST = [
  ['NN', 'VB', 'the previous tag', 'TO'],
  ['VBP', 'VB', 'one of the previous three tags', 'MD'],
  ['NN', 'VB', 'one of the previous two tags', 'MD'],
  ['VB', 'NN', 'one of the previous two tags', 'DT'],
  ['VBD', 'VBN', 'one of the previous three tags', 'VBZ'],
  ['VBN', 'VBD', 'the previous tag', 'PRP'],
  ['VBN', 'VBD', 'the previous tag', 'NNP'],
  ['VBD', 'VBN', 'the previous tag', 'VBD'],
  ['VBP', 'VB', 'the previous tag', 'TO'],
  ['POS', 'VBZ', 'the previous tag', 'PRP'],
  ['VB', 'VBP', 'the previous tag', 'NNS'],
]

/** @type {Published[]} */
const LEXICAL = [
  ['IN', 'RB', 'the word two places on', 'as'],
  ['VBP', 'VB', 'one of the previous two words', "n't"],
]

/** @type {Published[]} */
const UNKNOWN = [
  ['NN', 'NNS', 'an ending of the word', 's'],
  ['NN', 'CD', 'a character of the word', '.'],
  ['NN', 'JJ', 'a character of the word', '-'],
  ['NN', 'VBN', 'an ending of the word', 'ed'],
  ['NN', 'VBG', 'an ending of the word', 'ing'],
  [undefined, 'RB', 'an ending of the word', 'ly'],
  [undefined, 'JJ', 'an ending whose addition makes a known word', 'ly'],
  ['NN', 'CD', 'the previous word', '$'],
]

/** Kindred's other clues, the word's shape and its tag in lower case, are not Brill's. */
const BRILLS_CLUES = '--set=clues=endings,beginnings,characters,removing,adding,neighbours'
/** The least score of a rule in each run of the study. The first is the default. */
const LEAST_SCORES = ['3', '100', '30', '10', '2', '1']
const EARLY = 30
const TOLERATED_LOSS = 0.2

/** @returns {import('../conclusions.js').Section} */
export function rules() {
  const [train] = datasetsOf('overtraining')[0].files
  /** @param {string} preset */
  const trained = (preset) =>
    viewsOf(preset, { train }, '--class=2', '--learner=tbl', `--preset=${preset}`, BRILLS_CLUES)
  const [plain, brill] = [trained('tags-only'), trained('brill')]
  const first = lookUp(FIRST, listIn(plain, 'context'))
  const lexical = lookUp(LEXICAL, listIn(brill, 'context'))
  const unknown = lookUp(UNKNOWN, listIn(brill, 'unknown-words'))

  const runs = study('overtraining')
    .runs('WSJ', LEAST_SCORES)
    .toSorted((a, b) => Number(b.label) - Number(a.label))
  const loss = Math.max(...runs.map(({ accuracy }) => accuracy)) - runs[runs.length - 1].accuracy
  return {
    title: "The lecture: TBL's rules",
    blocks: [
      "CoNLL-2000's training file stands in for the Treebank's Wall Street Journal text. A Brill tagger made its tags, which favours finding Brill's rules again and flatters the accuracy. Where a published rule was not learned as it stands, the tables give its first variant: a rule that makes the same change, and asks for the same tag, word or letters.",
      'The first rules, with the 11 templates on tags:',
      first.table,
      'Lexical rules, with all 26 templates:',
      lexical.table,
      "Rules for unknown words, from Brill's clues. Our copy of the lecture has VCN for VBN:",
      unknown.table,
      "Accuracy on the test file, with an open vocabulary and all 26 templates, as ever weaker rules are let in. The lecture's figure for an open vocabulary is 96.6:",
      table(
        ['Least score of a rule', ...runs.map(({ label }) => `${label}:`)],
        [
          ['Contextual rules', ...runs.map((run) => figure(run.mean('own_contextRules')))],
          ['Accuracy', ...runs.map(({ accuracy }) => figure(accuracy, 2))],
        ],
      ),
      'The lecture also says that rules run fast as transducers. [The benchmark](performance.md#transducers) measures that.',
    ],
    conclusions: [
      { claim: 'TBL learns these rules first', ...mostlyEarly(first.places) },
      { claim: 'It learns these lexical rules', ...mostlyEarly(lexical.places) },
      { claim: 'It learns these rules for unknown words', ...mostlyEarly(unknown.places) },
      {
        claim: 'Later rules do no harm',
        criterion: `The longest list is within ${TOLERATED_LOSS} points of the best`,
        found: `${figure(loss, 2)} below it`,
        holds: loss <= TOLERATED_LOSS,
      },
    ],
  }
}

/** @param {number[]} places */
function mostlyEarly(places) {
  const early = places.filter((place) => place > 0 && place <= EARLY).length
  return {
    criterion: `Three quarters, or their variants, are among the first ${EARLY}`,
    found: `${early} of ${places.length}`,
    holds: early >= 0.75 * places.length,
  }
}
