// Teaches a ranker with words that are new to the lexicon as often as those of a new text will be.
import { UNKNOWN_GLOSS } from '../../src/sdk'
import { calibrate, trialOf, type Trial } from './calibration'
import type { Candidate } from './candidates'
import { CaseMaker, type Case } from './cases'
import { Lexicon } from './lexicon'
import type { GlosserSettings } from './manifest'
import { kept } from '../library/maps'
import type { Inventory, Ranker } from './model'
import { SentenceIndex } from './parallels'
import { learnWeights, type Example } from './ranker'
import { ranked } from './ranking'
import { glossesIn, type Sentence } from './tokens'

/** The sentences from `start` up to `end`. */
interface Run {
  readonly start: number
  readonly end: number
}

const FOLDS = 10
/** Folds are held out from the ranker in turn, until they have given this many answers. */
const ENOUGH = 3000

export interface Lesson {
  readonly sentences: readonly Sentence[]
  readonly inventory: Inventory
  readonly settings: GlosserSettings
  readonly givesMorphs: boolean
  readonly random: () => number
  readonly progress: (share: number) => void
}

export function learnRanker(lesson: Lesson): Ranker {
  const index = new SentenceIndex(lesson.inventory)
  let words = 0
  const folds = runsOf(lesson.inventory.sentences).map((run, at) => {
    lesson.progress(at / FOLDS)
    const fold = new Fold(lesson, run, index)
    if (words >= ENOUGH) fold.forgetCandidates()
    for (const { length } of lesson.inventory.sentences.slice(run.start, run.end)) words += length
    return fold
  })
  const trials: Trial[] = []
  const weightsWithout = (heldOut?: Fold): Float32Array =>
    learnWeights(
      folds.flatMap((fold) => (fold === heldOut ? [] : fold.examples)),
      lesson.random,
    )
  for (const fold of folds) if (trials.length < ENOUGH) fold.addTrials(trials, weightsWithout(fold))
  return { weights: weightsWithout(), ...calibrate(trials) }
}

/** Some sentences, with the candidates that the rest of the corpus gives their words. */
class Fold {
  /** The words that have a choice to learn from, each after the right glosses of those before it. */
  readonly examples: Example[] = []
  private maker?: CaseMaker

  constructor(
    private readonly lesson: Lesson,
    private readonly run: Run,
    private readonly index: SentenceIndex,
  ) {
    this.read(({ choice, clues, support }, glosses) => {
      const wanted = wantedAmong(choice.candidates, glosses)
      if (wanted >= 0 && choice.candidates.length > 1)
        this.examples.push({
          options: choice.options,
          clues: clues.slice(),
          support: support.slice(),
          wanted,
        })
      return choice.candidates[wanted]
    })
  }

  /** They take most of its memory, and are made again if it is asked for trials after all. */
  forgetCandidates(): void {
    this.maker = undefined
  }

  /** Glosses the sentences just as a new text is glossed. */
  addTrials(trials: Trial[], weights: Float32Array): void {
    this.read((own, glosses) => {
      const order = ranked(weights, own)
      const best = order.at(0)?.candidate
      if (best && glosses) trials.push(trialOf(order, best.glosses === glosses))
      return best
    })
  }

  private newMaker(): CaseMaker {
    const { lesson, run, index } = this
    const { inventory, settings } = lesson
    const counts = Int32Array.from(inventory.entries, ({ tokens }) => tokens)
    for (const words of inventory.sentences.slice(run.start, run.end))
      for (const word of words) counts[word]--
    const isHidden = (sentence: number): boolean => sentence >= run.start && sentence < run.end
    return new CaseMaker(new Lexicon(inventory, counts), index, settings, isHidden)
  }

  private read(decide: (own: Case, glosses: string) => Candidate | undefined): void {
    const { givesMorphs, sentences } = this.lesson
    const maker = (this.maker ??= this.newMaker())
    for (const { tokens, translation } of sentences.slice(this.run.start, this.run.end)) {
      if (!tokens.some(({ glosses }) => glosses)) continue
      const asked = tokens.map((token) => ({
        ...token,
        glosses: '',
        morphs: givesMorphs ? token.morphs : '',
      }))
      maker.read({ tokens: asked, translation }, (own, at) => decide(own, tokens[at].glosses))
    }
  }
}

/** Runs of sentences with about equally many glossed words. A run has words of its own, as a new text would. */
function runsOf(sentences: Inventory['sentences']): Run[] {
  const total = sentences.reduce((sum, { length }) => sum + length, 0)
  const starts = new Map<number, number>()
  let before = 0
  sentences.forEach(({ length }, at) => {
    if (length > 0) kept(starts, Math.floor((before * FOLDS) / total), () => at)
    before += length
  })
  return [...starts.values()].map((start, at, all) => ({
    start,
    end: all[at + 1] ?? sentences.length,
  }))
}

/** The right candidate, or else one that is right but for its unknown stem. */
function wantedAmong(candidates: readonly Candidate[], glosses: string): number {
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
