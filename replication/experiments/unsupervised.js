// The lecture's figures and rules for unsupervised TBL.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { delimited } from '../../build/examples/sampling.js'
import { converted, datasetsOf, viewsOf } from '../commands.js'
import { CACHE } from '../kindred.js'
import { beside, figure, table } from '../markdown.js'
import { rowsOf } from '../results.js'
import { listIn, lookUp } from '../rule-lists.js'

/** @import { Conclusion, Section } from '../conclusions.js' */

/** Each corpus is that of a study. `published` is the accuracy before and after learning. */
const CORPORA = [
  { name: 'WSJ', study: 'tagging-homework', format: 'conll', published: [90.7, 95.1] },
  { name: 'Brown', study: 'five-taggers', format: 'slash', published: [89.9, 95.6] },
]

/** @type {import('../rule-lists.js').Published[]} */
const RULES = [
  ['NN or VB or VBP', 'VBP', 'the previous tag', 'NNS'],
  ['NN or VB', 'VB', 'the previous tag', 'MD'],
  ['JJ or NNP', 'JJ', 'the next tag', 'NNS'],
]

/** The least share of a word's tokens that keeps a tag in the pruned dictionary: MBT's default. */
const LEAST_SHARE = 0.05
const BEST_OF_BAUM_WELCH = 92

/** @returns {Section} */
export function unsupervised() {
  const whole = CORPORA.map((corpus) => learn(corpus, 'whole'))
  const pruned = CORPORA.map((corpus) => learn(corpus, 'pruned'))
  return {
    title: 'The lecture: unsupervised TBL',
    blocks: [
      "The learner has a dictionary and the text without its tags, and is scored on that text, with a random draw among the tags that a token still has. WSJ is CoNLL-2000's training file. Brown has its own 472 tags. The lecture's figures are in brackets.",
      `The whole dictionary lists every tag that a word has in the text. That makes many of the commonest words ambiguous, and the learner has only unambiguous words to go by. To show how much that costs, the pruned dictionary drops a tag that has under ${100 * LEAST_SHARE}% of its word's tokens. It takes a tagged corpus to know that, so the verdicts go by the whole dictionary.`,
      table(
        ['Corpus', 'Dictionary', 'Before:', 'After:', 'Rules:'],
        [...whole, ...pruned].map(({ name, kind, published, before, after, list }) => [
          ...[name, kind, beside(before, published[0], 1), beside(after, published[1], 1)],
          figure(list.rules.length),
        ]),
      ),
      'The rules for WSJ with the whole dictionary. Our copy of the lecture has NN_VB_VP → NN for the first, which we take for a misprint:',
      lookUp(RULES, whole[0].list).table,
    ],
    conclusions: whole.flatMap(conclusionsFrom),
  }
}

/**
 * @param {(typeof CORPORA)[number]} corpus
 * @param {'whole' | 'pruned'} kind
 */
function learn(corpus, kind) {
  const id = corpus.name.toLowerCase()
  const [train] = datasetsOf(corpus.study)[0].files
  const views = viewsOf(
    `unsupervised-${id}-${kind}`,
    kind === 'whole' ? { train } : { train, dictionary: prunedDictionary(id, train) },
    ...['--learner=tbl-unsupervised', `--format=${corpus.format}`, '--class=2'],
  )
  // The first curve is that of the contextual rules.
  const [{ points }] = views.flatMap((view) => (view.kind === 'line-chart' ? view.lines : []))
  const [before, after] = [points[0][1], points[points.length - 1][1]]
  return { ...corpus, kind, before, after, list: listIn(views, 'context') }
}

/**
 * @param {string} id
 * @param {string} corpus
 */
function prunedDictionary(id, corpus) {
  const types = rowsOf(converted(`${id}-types`, [corpus])).map(Object.values)
  const tokens = new Map()
  for (const [word, count] of types) tokens.set(word, (tokens.get(word) ?? 0) + Number(count))
  const entries = types
    .filter(([word, count]) => count >= LEAST_SHARE * tokens.get(word))
    .map(([word, , tag]) => [word, tag])
  const file = join(CACHE, `${id}-dictionary.tsv`)
  writeFileSync(file, delimited([['word', 'tag'], ...entries], '\t'))
  return file
}

/**
 * @param {ReturnType<typeof learn>} learned
 * @returns {Conclusion[]}
 */
function conclusionsFrom({ name, before, after }) {
  const removed = (100 * (after - before)) / (100 - before)
  return [
    {
      claim: `On ${name}, the rules mend much without tagged text`,
      criterion: 'They remove over 40% of the errors, as in the lecture',
      found: `${figure(removed)}%`,
      holds: removed > 40,
    },
    {
      claim: `On ${name}, they do better than Baum-Welch`,
      criterion: `Above ${BEST_OF_BAUM_WELCH}, its best published figure. Kindred has no Baum-Welch to run`,
      found: figure(after, 1),
      holds: after > BEST_OF_BAUM_WELCH,
    },
  ]
}
