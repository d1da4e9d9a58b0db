import { partsOf, type Corpus, type TableView, type View } from '../../src/sdk'
import { tokensOf, type Candidate } from './candidates'
import type { Case } from './cases'
import { Glossing, open, type Answer } from './glossing'
import type { Model } from './model'
import { examplesOf, morphName, morphsOf, shownShape, wordsOf } from './morphs'
import { SUPPORT } from './ranker'
import { sharesOf } from './ranking'
import { percent } from './views'

/** Evidence is mentioned if it changes an analysis's share by this much. */
const NOTABLE = 0.05

/** @param items One sentence. */
export function explain(model: Model, items: Corpus, row: number): View[] {
  const glossing = new Glossing(model)
  const answer = glossing.sentencesIn(items).flatMap((own) => glossing.answersTo(own))[row]
  const { token, order, probabilities } = answer
  const title = `Analyses of “${token.word}”`
  if (order.length === 0)
    return [{ kind: 'text', title, paragraphs: ['The corpus does not gloss such punctuation.'] }]
  const { annotation = [] } = glossing.predictionOf(answer)
  const analyses: View = {
    kind: 'table',
    title,
    note: 'The probability is that of being wholly right, so it is low for any analysis with ???.',
    columns: ['Morphs', 'Glosses', 'Probability', 'Why'],
    rows: order.map(({ candidate }, at) => [
      annotation[at].morphs ?? '',
      candidate.glosses,
      percent(probabilities[at]),
      [originOf(answer, candidate), ...influencesOn(answer, candidate)].join(' '),
    ]),
  }
  const morphs = morphsView(model, order[0].candidate)
  return morphs.rows.length > 0 ? [analyses, morphs] : [analyses]
}

function originOf({ token, own }: Answer, { tokens, corrections, stem }: Candidate): string {
  const subject = token.morphs ? 'these morphs' : 'this word'
  const total = tokensOf(own.choice.candidates)
  if (token.glosses) return 'It is settled in the text.'
  if (corrections > 0) return `You have glossed ${subject} so.`
  if (tokens > 0) return `The corpus glosses ${subject} so in ${tokens} of ${total} cases.`
  if (stem === 'unknown') return 'The stem may be new.'
  if (stem === 'copied') return 'The corpus glosses such words as themselves.'
  return `It is made of known morphs, though the corpus never glosses ${subject} so.`
}

/** Each kind of evidence is left out in turn, to see what it does. */
function influencesOn({ own, ranker }: Answer, candidate: Candidate): string[] {
  const at = own.choice.candidates.indexOf(candidate)
  const shareIn = (changed: Case): number => sharesOf(ranker.weights, changed)[at]
  const without = (kind: number): Case => ({
    ...own,
    support: own.support.map((value, place) => (place % SUPPORT.length === kind ? 0 : value)),
  })
  const kinds: [string, Case][] = [
    ['The context speaks', { ...own, clues: own.clues.slice(0, 1), settledNext: [] }],
    ['The translation speaks', without(0)],
    ['Similar sentences speak', without(1)],
    ['The same phrase in the corpus speaks', without(2)],
  ]
  return kinds.flatMap(([subject, changed]) => {
    const gain = shareIn(own) - shareIn(changed)
    return Math.abs(gain) >= NOTABLE ? `${subject} ${gain > 0 ? 'for' : 'against'} it.` : []
  })
}

function morphsView(model: Model, { pieces, glosses }: Candidate): TableView {
  const morphs = morphsOf(model.inventory)
  const { unknown } = open(model).lexicon
  return {
    kind: 'table',
    title: 'Morphs of the first analysis',
    columns: ['Shape', 'Morph', 'Gloss', 'Words', 'Examples'],
    rows: pieces.flatMap((piece, at) => {
      const morph = piece === unknown ? undefined : morphs.get(morphName(piece.allomorph))
      if (!morph) return []
      const shape = shownShape(piece.allomorph.shape)
      const written = piece.allomorph.morph || shape
      return [[shape, written, partsOf(glosses)[at], wordsOf(morph).length, examplesOf(morph)]]
    }),
  }
}
