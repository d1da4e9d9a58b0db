import type { Context, Corpus, Labelled } from '../../src/sdk'
import { kept } from '../library/maps'
import { randomOrder } from '../library/shuffle'
import { Analogy, emptyWeights } from './analogy'
import type { Reading } from './clues'
import { evidenceOf, fitTrust, judged, proposalsFor, type Proposal, type Trial } from './judge'
import { Lexicon } from './lexicon'
import type { Settings } from './manifest'
import { Recall } from './recall'
import { examplesOf, keptOf, type Example, type Token } from './tokens'

export interface Model extends Reading {
  /** The training corpus, and then any sentences that it was taught afterwards. */
  readonly corpora: readonly Labelled<Corpus>[]
  /** Those of `Analogy`. */
  readonly weights: Float32Array
  /** The weights of the judge. */
  readonly trust: readonly number[]
  /** How many held-out tokens those were fitted to. */
  readonly heldOut: number
}

/** The corpus is held out in so many stretches, one at a time, until there are enough tokens. */
const STRETCHES = 5
const ENOUGH_HELD_OUT = 2000
/** Analogy learns from one token of each word, lemma and further features, and at most so many. */
const MOST_TYPES = 30_000
/** Of further examples it learns from the last few, while all of them are recalled. */
const MOST_FURTHER_TYPES = 100
const CAUTION = { training: 0.1, further: 1 }

export function train(data: Labelled<Corpus>, settings: Settings, context: Context): Model {
  const reading = { settings, further: data.features.slice(1).map(({ name }) => name) }
  const corpus = keptOf(data)
  const examples = examplesOf(corpus)
  const trials = heldOutTrials(examples, reading, context)
  const trust = fitTrust(trials, () => randomOrder(trials.length, () => context.random()))
  const { weights } = learnAnalogy(examples, lexiconOf(corpus), reading, context)
  return { ...reading, corpora: [corpus], weights, trust, heldOut: trials.length }
}

export function withExamples(model: Model, data: Labelled<Corpus>, context: Context): Model {
  const corpus = keptOf(data)
  const taught = { ...model, corpora: [...model.corpora, corpus], weights: model.weights.slice() }
  const latest = typesOf(examplesOf(corpus)).slice(-MOST_FURTHER_TYPES)
  const descent = { passes: 1, caution: CAUTION.further, random: () => context.random() }
  new Analogy(taught.weights, lexiconsOf(taught), taught).learn(latest, descent)
  return taught
}

function learnAnalogy(
  examples: readonly Example[],
  lexicon: Lexicon,
  reading: Reading,
  context: Context,
): { weights: Float32Array; analogy: Analogy } {
  const random = (): number => context.random()
  const all = typesOf(examples)
  const types = Array.from(randomOrder(all.length, random).slice(0, MOST_TYPES), (at) => all[at])
  const weights = emptyWeights(types.length)
  const analogy = new Analogy(weights, [lexicon], reading)
  analogy.learn(types, { passes: reading.settings.passes, caution: CAUTION.training, random })
  return { weights, analogy }
}

function heldOutTrials(examples: readonly Example[], reading: Reading, context: Context): Trial[] {
  const trials: Trial[] = []
  for (let stretch = 0; stretch < STRETCHES && trials.length < ENOUGH_HELD_OUT; stretch++) {
    const [start, end] = [stretch, stretch + 1].map((at) =>
      Math.floor((at * examples.length) / STRETCHES),
    )
    const rest = [...examples.slice(0, start), ...examples.slice(end)]
    if (rest.length === 0) continue
    const lexicon = new Lexicon(rest)
    const { analogy } = learnAnalogy(rest, lexicon, reading, context)
    const recall = new Recall([lexicon], reading)
    const stride = Math.ceil((end - start) / (4 * ENOUGH_HELD_OUT))
    for (let at = start; at < end; at += stride) {
      const proposals = proposalsFor(examples[at], analogy, recall)
      const right = proposals.findIndex(({ lemma }) => lemma === examples[at].lemma)
      trials.push({ evidence: evidenceOf(proposals), right: right < 0 ? proposals.length : right })
    }
    context.progress(0.6 * Math.min(1, trials.length / ENOUGH_HELD_OUT))
  }
  return trials
}

function typesOf(examples: readonly Example[]): Example[] {
  const types = new Map<string, Example>()
  for (const example of examples)
    types.set([example.word, example.lemma, ...example.further].join('\t'), example)
  return [...types.values()]
}

const lexicons = new WeakMap<Corpus, Lexicon>()

function lexiconOf(corpus: Labelled<Corpus>): Lexicon {
  return kept(lexicons, corpus, () => new Lexicon(examplesOf(corpus)))
}

export function lexiconsOf({ corpora }: Model): Lexicon[] {
  return corpora.map(lexiconOf)
}

export interface Ranked extends Proposal {
  readonly probability: number
}

export interface Ranker {
  readonly analogy: Analogy
  /** The likeliest first. What they leave of 1 is the chance that none is right. */
  rank(token: Token): Ranked[]
}

export function rankerOf(model: Model): Ranker {
  const analogy = new Analogy(model.weights, lexiconsOf(model), model)
  const recall = new Recall(lexiconsOf(model), model)
  const rank = (token: Token): Ranked[] => {
    const proposals = proposalsFor(token, analogy, recall)
    const shares = judged(evidenceOf(proposals), model.trust)
    return proposals
      .map((proposal, at) => ({ ...proposal, probability: shares[at] }))
      .sort((a, b) => b.probability - a.probability)
  }
  return { analogy, rank }
}
