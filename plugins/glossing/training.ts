// Teaches a ranker with words that are new to the lexicon as often as those of a new text will be.
import { UNKNOWN_GLOSS } from '../../src/sdk'
import { calibrate, evidenceOf, type Trial } from './calibration'
import type { Candidate } from './candidates'
import { CaseMaker } from './cases'
import { entryName } from './inventory'
import { Lexicon } from './lexicon'
import type { GlosserSettings } from './manifest'
import type { Inventory, Ranker } from './model'
import { learnWeights, type Example } from './ranker'
import { ranked } from './ranking'
import { glossesIn, type Sentence, type Token } from './tokens'

interface Marked extends Example {
  readonly glosses: string
}

const FOLDS = 10
/** Folds are held out from the ranker in this many groups, until they have given enough answers. */
const [GROUPS, ENOUGH] = [5, 6000]

export interface Lesson {
  readonly sentences: readonly Sentence[]
  readonly inventory: Inventory
  readonly settings: GlosserSettings
  readonly givesMorphs: boolean
  readonly random: () => number
  readonly progress: (share: number) => void
}

export function learnRanker(lesson: Lesson): Ranker {
  const folds = heldOutExamples(lesson)
  const trials: Trial[] = []
  let unknown = 0
  for (let group = 0; group < GROUPS && trials.length < ENOUGH; group++) {
    const rest = folds.filter((_, fold) => fold % GROUPS !== group).flat()
    const weights = learnWeights(rest, lesson.random)
    for (const example of folds.filter((_, fold) => fold % GROUPS === group).flat()) {
      const order = ranked(weights, example)
      const [{ candidate }] = order
      if (candidate.stem === 'unknown') unknown++
      else
        trials.push({ evidence: evidenceOf(order), isRight: candidate.glosses === example.glosses })
    }
  }
  return { weights: learnWeights(folds.flat(), lesson.random), ...calibrate(trials, unknown) }
}

/** For each fold, its glossed words with the candidates that the other folds give them. */
function heldOutExamples(lesson: Lesson): Marked[][] {
  const { sentences, inventory, settings, givesMorphs, progress } = lesson
  const positions = new Map(inventory.entries.map((entry, at) => [entryName(entry), at]))
  const asked = (token: Token): Token => ({
    ...token,
    glosses: '',
    morphs: givesMorphs ? token.morphs : '',
  })
  return foldsOf(sentences).map((fold, number) => {
    progress(number / FOLDS)
    const counts = Int32Array.from(inventory.entries, ({ tokens }) => tokens)
    for (const { tokens } of fold)
      for (const token of tokens) if (token.glosses) counts[positions.get(entryName(token))!]--
    const maker = new CaseMaker(new Lexicon(inventory, counts), settings)
    const examples: Marked[] = []
    for (const { tokens, translation } of fold)
      maker.casesOf({ tokens: tokens.map(asked), translation }).forEach((own, at) => {
        const { glosses } = tokens[at]
        const { choice, clues, support } = own
        if (!glosses || choice.candidates.length === 0) return
        examples.push({
          choice,
          clues,
          support,
          glosses,
          wanted: wanted(choice.candidates, glosses),
        })
      })
    return examples
  })
}

/** Runs of sentences with about equally many glossed words. A run has words of its own, as a new text would. */
function foldsOf(sentences: readonly Sentence[]): Sentence[][] {
  const sizes = sentences.map(({ tokens }) => tokens.filter(({ glosses }) => glosses).length)
  const total = sizes.reduce((sum, size) => sum + size, 0)
  const folds = Array.from({ length: FOLDS }, (): Sentence[] => [])
  let before = 0
  sentences.forEach((sentence, at) => {
    if (sizes[at] > 0) folds[Math.floor((before * FOLDS) / total)].push(sentence)
    before += sizes[at]
  })
  return folds.filter((fold) => fold.length > 0)
}

/** The right candidate, or else one that is right but for its unknown stem. */
function wanted(candidates: readonly Candidate[], glosses: string): number {
  const right = candidates.findIndex((candidate) => candidate.glosses === glosses)
  if (right >= 0) return right
  const parts = glossesIn(glosses)
  return candidates.findIndex(
    ({ stem, pieces }) =>
      stem === 'unknown' &&
      pieces.length === parts.length &&
      pieces.every(
        ({ allomorph: { gloss } }, at) => gloss === UNKNOWN_GLOSS || gloss === parts[at],
      ),
  )
}
