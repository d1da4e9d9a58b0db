import { MISSING, type Corpus, type OutcomeKind } from '../data'
import type { AnyPrediction, Context } from '../learner'
import type { LearnerManifest } from '../manifest'
import type { Settings } from '../settings'
import {
  checkedAccount,
  checkedCandidates,
  checkedEstimate,
  checkedNeighbours,
  SUM_TOLERANCE,
} from './answers'
import { invent, mapRows, NUMERIC, taskOf, type Row, type Sample, type Unit } from './samples'
import { agree, answer, answersOf, demand, sampleFor, train, type Candidate } from './trial'

export interface Check {
  readonly name: string
  /** A learner that fails it would fail all the later ones for the same reason. */
  readonly isBasic?: boolean
  /** The host must fail any call that changes its arguments, since only it can see a learner's copies. */
  readonly isWatched?: boolean
  /** Without this, it applies to every learner. */
  applies?(manifest: LearnerManifest, outcome: OutcomeKind): boolean
  /** Throws an error that says what is wrong. */
  run(candidate: Candidate): void
}

const training: Check = {
  name: 'training a model',
  isBasic: true,
  run: (candidate) => void train(candidate, sampleFor(candidate)),
}

const PROPER_ANSWERS: Record<OutcomeKind, string> = {
  class: 'distributions that sum to one',
  number: 'finite numbers and ordered intervals',
  form: 'ranked forms with probabilities',
}

function properAnswers(outcome: OutcomeKind): Check {
  return {
    name: PROPER_ANSWERS[outcome],
    isBasic: true,
    run(candidate) {
      const answers = answer(candidate, sampleFor(candidate))
      if (outcome !== 'class') return
      // The best tags of a whole sentence, or a rule for ties, may now and then pass over the likeliest class.
      const passedOver = answers.filter(
        ({ choices: [label], figures }) =>
          figures[Number(label)] < Math.max(...figures) - SUM_TOLERANCE,
      )
      demand(
        passedOver.length <= answers.length / 2,
        `for ${passedOver.length} of ${answers.length} items its label is not the likeliest class of its own distribution.`,
      )
      demand(
        answers.every(({ choices: [label], figures }) => figures[Number(label)] > 0),
        'it gave a label to which its own distribution gives no probability.',
      )
    },
  }
}

export const repeatable: Check = {
  name: 'repeatable training',
  run(candidate) {
    const [first, second] = [1, 2].map(() => answer(candidate, sampleFor(candidate)))
    demand(agree(first, second), 'the same data and seed gave other answers the second time.')
  },
}

const singleAgainstBatch: Check = {
  name: 'single against batch',
  run(candidate) {
    const sample = sampleFor(candidate)
    const model = train(candidate, sample)
    const alone = (unit: Unit): Sample => sampleFor(candidate, () => ({ test: [unit] }))
    const { test } = invent(taskOf(candidate.manifest, candidate.outcome))
    const singly = test.flatMap((unit) => answer(candidate, alone(unit), model))
    demand(
      agree(answer(candidate, sample, model), singly),
      'an item got another answer alone than among other items.',
    )
  },
}

const untouchedInputs: Check = {
  name: 'untouched inputs',
  isWatched: true,
  run: (candidate) => void answer(candidate, sampleFor(candidate)),
}

const summaryAndViews: Check = {
  name: 'summary and views',
  run(candidate) {
    const { learner, newContext } = candidate
    const sample = sampleFor(candidate, ({ test }) => ({ test: test.slice(0, 1) }))
    const model = train(candidate, sample)
    const { size } = learner.summarise(model)
    demand(Number.isFinite(size) && size >= 0, `it gave ${size} as the size of its model.`)
    const shown = [
      learner.views ? learner.views(model, newContext()) : [],
      learner.explain ? learner.explain(model, sample.items, newContext(), 0) : [],
    ]
    demand(
      shown.every((views) => Array.isArray(views) && views.every((view) => view?.kind)),
      '"views" and "explain" must each give a list of views.',
    )
    if (candidate.manifest.capabilities.neighbours && candidate.outcome === 'class')
      checkedNeighbours(learner.neighbours?.(model, sample.items, newContext()), sample.items.rows)
    if (learner.account) checkedAccount(learner.account(model, newContext()))
  },
}

/** An average may be worked out in another way than the predictions, but not to another end. */
const AVERAGE_TOLERANCE = 1e-6

const averages: Check = {
  name: 'averages',
  applies: ({ kind }, outcome) => kind === 'classifier' && outcome !== 'form',
  run(candidate) {
    const { learner, outcome, newContext } = candidate
    if (!learner.average) return
    const sample = sampleFor(candidate)
    const model = train(candidate, sample)
    const answers = answer(candidate, sample, model)
    for (const label of outcome === 'class' ? sample.data.classes.values.keys() : [0]) {
      const mean = answers.reduce((sum, { figures }) => sum + figures[label], 0) / answers.length
      const { value } = checkedEstimate(learner.average(model, sample.items, newContext(), label))
      demand(
        Math.abs(value - mean) <= AVERAGE_TOLERANCE * Math.max(1, Math.abs(mean)),
        `it gave ${value} as an average, and the mean of its predictions is ${mean}.`,
      )
    }
  },
}

const leaveOneOut: Check = {
  name: 'leave-one-out',
  applies: ({ kind }) => kind === 'classifier',
  run(candidate) {
    const sample = sampleFor(candidate)
    const { data } = sample
    const { learner, newContext } = candidate
    if (!learner.leaveOneOut) return
    const model = train(candidate, sample)
    answersOf(learner.leaveOneOut.predict(model, data, newContext()), data.rows, data)
    // The host checks that these are rows.
    learner.leaveOneOut.retrained?.(model, data, newContext())
  },
}

const manySettings: Check = {
  name: 'many settings at once',
  isWatched: true,
  run(candidate) {
    const { learner, newContext } = candidate
    const { leaveOneOut } = learner
    if (!learner.predictEach && !leaveOneOut?.predictEach) return
    const sample = sampleFor(candidate)
    const { data, items } = sample
    const tried = settingsToTry(candidate).flatMap((settings) => {
      try {
        return { settings, model: train({ ...candidate, settings }, sample) }
      } catch {
        // A learner may refuse some settings on some data.
        return []
      }
    })
    const all = tried.map(({ settings }) => settings)
    const compare = (
      each: unknown,
      rows: number,
      predict: (model: unknown) => Iterable<AnyPrediction>,
    ): void => {
      for (const [at, predictions, summary] of checkedCandidates(all.length, each ?? [])) {
        const [{ model }, settings] = [tried[at], JSON.stringify(all[at])]
        demand(
          agree(answersOf(predict(model), rows, data), answersOf(predictions, rows, data)),
          `"predictEach" gave other answers than "train" and "predict" with ${settings}.`,
        )
        demand(
          !summary || JSON.stringify(summary) === JSON.stringify(learner.summarise(model)),
          `"predictEach" gave another summary than "summarise" with ${settings}.`,
        )
      }
    }
    compare(learner.predictEach?.(data, all, items, newContext()), items.rows, (model) =>
      learner.predict(model, items, newContext()),
    )
    if (leaveOneOut?.predictEach)
      compare(leaveOneOut.predictEach(data, all, newContext()), data.rows, (model) =>
        leaveOneOut.predict(model, data, newContext()),
      )
  },
}

/** Cuts work as finely as it can be cut, and does the last piece first. */
const backwards: Context['inParts'] = (count, work) =>
  Array.from({ length: count }, (_, done) => work(count - done - 1, count - done)).reverse()

const workInParts: Check = {
  name: 'work in parts',
  run(candidate) {
    const { learner, manifest } = candidate
    const sample = sampleFor(candidate)
    const { data } = sample
    const shortcut = manifest.kind === 'classifier' ? learner.leaveOneOut : undefined
    let hasParts = false
    /** An error is an answer here, since it is another check's to report. */
    const answersWith = (cut?: Context['inParts']): string => {
      const tried = { ...candidate, newContext: () => candidate.newContext(cut) }
      try {
        const model = train(tried, sample)
        const heldOut = shortcut?.predict(model, data, tried.newContext())
        const answers = heldOut && answersOf(heldOut, data.rows, data)
        return JSON.stringify([answer(tried, sample, model), answers])
      } catch (error) {
        return String(error)
      }
    }
    const inPieces = answersWith((count, work) => {
      hasParts = true
      return backwards(count, work)
    })
    demand(
      !hasParts || inPieces === answersWith(),
      'its answers depend on where context.inParts() cuts its work, or on the order of the parts.',
    )
  },
}

/** Each value that is suggested for tuning, beside the last ones of the settings before it. */
function settingsToTry({ manifest, settings }: Candidate): Settings[] {
  const all = [settings]
  for (const [key, setting] of Object.entries(manifest.settings)) {
    const before = all[all.length - 1]
    for (const value of ('tune' in setting && setting.tune) || [])
      if (value !== before[key]) all.push({ ...before, [key]: value })
  }
  return all
}

/** A check that the learner gives well-formed answers for some awkward material. */
function copesWith(name: string, change?: Parameters<typeof sampleFor>[1]): Check {
  return { name, run: (candidate) => void answer(candidate, sampleFor(candidate, change)) }
}

const oneRow = copesWith('one row', ({ train }) => ({ train: [train[0].slice(0, 1)] }))

function oneAnswer(outcome: OutcomeKind): Check {
  const only = outcome === 'number' ? '512.5' : 'only'
  return copesWith(`one ${outcome}`, ({ train }) => ({
    train: mapRows(train, (row) => row.with(-1, only)),
  }))
}

/** Puts the value in one feature of some rows, and in every feature of the first. */
function scatter(units: readonly Unit[], value: string): Unit[] {
  return mapRows(units, (row, at): Row =>
    row.map((own, feature) =>
      feature < row.length - 1 && [0, feature + 1].includes(at % 7) ? value : own,
    ),
  )
}

const unseenValues = copesWith('unseen values', ({ test }) => ({ test: scatter(test, '99') }))

const missingValues: Check = {
  name: 'missing values',
  applies: ({ capabilities }) => capabilities.missingValues,
  run(candidate) {
    const test = scatter(invent(taskOf(candidate.manifest, candidate.outcome)).test, MISSING)
    answer(
      candidate,
      sampleFor(candidate, () => ({ test })),
    )
    answer(
      candidate,
      sampleFor(candidate, ({ train }) => ({ train: scatter(train, MISSING), test })),
    )
  },
}

const constantNumber: Check = {
  ...copesWith('a number that never varies', ({ train }) => ({
    train: mapRows(train, (row) => row.with(NUMERIC, '-2.5')),
  })),
  applies: ({ kind, capabilities }, outcome) =>
    kind === 'classifier' && outcome !== 'form' && capabilities.numericFeatures,
}

const exemplarWeights: Check = {
  name: 'exemplar weights',
  applies: ({ capabilities }) => capabilities.instanceWeights,
  run(candidate) {
    const { data, items } = sampleFor(candidate)
    const weights = Float64Array.from(data.classes.codes, (_, row) => 0.5 + (row % 4))
    answer(candidate, { data: { ...data, weights }, items })
  },
}

const lexicon: Check = {
  name: 'keeping to a lexicon',
  applies: ({ kind, capabilities }, outcome) =>
    kind === 'tagger' && outcome === 'class' && capabilities.lexicon === true,
  run(candidate) {
    const { data, items } = sampleFor(candidate, ({ test }) => ({ test: scatter(test, 'wug') }))
    const [{ values: words, codes }] = items.features
    const tags = words.map((word, code) => {
      const own = data.classes.codes.filter((_, row) => data.features[0].codes[row] === code)
      return word === 'wug' ? [data.classes.values.indexOf('ADJ')] : [...new Set(own)]
    })
    answer(candidate, { data: { ...data, lexicon: { words, tags } }, items }).forEach(
      ({ choices: [label] }, row) =>
        demand(
          tags[codes[row]].includes(Number(label)),
          `it gave "${words[codes[row]]}" a tag that the lexicon does not allow.`,
        ),
    )
  },
}

const givenTags: Check = {
  name: 'starting from given tags',
  applies: ({ kind, capabilities }) => kind === 'tagger' && capabilities.adapts === true,
  run(candidate) {
    const { data, items } = sampleFor(candidate)
    const given = ({ rows }: { rows: number }): Pick<Corpus, 'given'> => ({
      given: new Int32Array(rows),
    })
    answer(candidate, { data: { ...data, ...given(data) }, items: { ...items, ...given(items) } })
  },
}

const furtherExamples: Check = {
  name: 'learning further examples',
  isWatched: true,
  applies: ({ kind }) => kind === 'tagger',
  run(candidate) {
    const sample = sampleFor(candidate)
    const model = train(candidate, sample)
    const taught = candidate.learner.withExamples?.(model, sample.data, candidate.newContext())
    if (taught !== undefined) answer(candidate, sample, taught)
  },
}

/** The checks that one call can make, for a learner's kind and capabilities and one of its outcomes. */
export function checksFor(manifest: LearnerManifest, outcome: OutcomeKind): Check[] {
  return [
    training,
    properAnswers(outcome),
    repeatable,
    singleAgainstBatch,
    untouchedInputs,
    summaryAndViews,
    averages,
    leaveOneOut,
    manySettings,
    workInParts,
    oneRow,
    oneAnswer(outcome),
    unseenValues,
    missingValues,
    constantNumber,
    exemplarWeights,
    lexicon,
    givenTags,
    furtherExamples,
  ].filter((check) => check.applies?.(manifest, outcome) ?? true)
}
