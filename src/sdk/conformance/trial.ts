import type { Labelled, OutcomeKind, Table } from '../data'
import type { AnyPrediction, Context, Learner, Prediction } from '../learner'
import type { LearnerManifest } from '../manifest'
import type { Settings } from '../settings'
import { checkedForms, checkedNumber, SUM_TOLERANCE } from './answers'
import { encode, invent, taskOf, type Sample, type Units } from './samples'

/** A learner to be checked, with what only its host can supply. */
export interface Candidate {
  readonly manifest: LearnerManifest
  /** The one of its outcomes that it is being tried on. */
  readonly outcome: OutcomeKind
  readonly learner: Learner<Table, unknown, Settings, AnyPrediction>
  readonly settings: Settings
  /** Each context starts the same random numbers afresh, and may cut work in parts its own way. */
  newContext(cut?: Context['inParts']): Context
}

/** A prediction of any kind, in a shape that can be compared. */
export interface Answer {
  /** What must be just the same: the class, or the forms in order. */
  readonly choices: readonly (number | string)[]
  /** What may differ by rounding: the probabilities, or the number and its interval. */
  readonly figures: readonly number[]
}

const ROUNDING = 1e-9

export function demand(isMet: boolean, failure: string): void {
  if (!isMet) throw new Error(failure)
}

/** The usual material for the candidate's task, with any parts replaced. */
export function sampleFor(
  { manifest, outcome }: Candidate,
  change: (usual: Units) => Partial<Units> = () => ({}),
): Sample {
  const task = taskOf(manifest, outcome)
  const usual = invent(task)
  return encode(task, { ...usual, ...change(usual) })
}

export function train(candidate: Candidate, { data }: Sample): unknown {
  return candidate.learner.train(data, candidate.settings, candidate.newContext())
}

/** Predicts the sample's items, by default with a new model of its data. */
export function answer(
  candidate: Candidate,
  sample: Sample,
  model = train(candidate, sample),
): Answer[] {
  const predictions = candidate.learner.predict(model, sample.items, candidate.newContext())
  return answersOf(predictions, sample.items.rows, sample.data)
}

/** Throws unless there is a well-formed prediction for each row, of the kind that `data` has. */
export function answersOf(given: Iterable<AnyPrediction>, rows: number, data: Labelled): Answer[] {
  const answers: Answer[] = []
  for (const prediction of given) {
    demand(answers.length < rows, 'it gave more predictions than items.')
    answers.push(ANSWERS[data.outcome ?? 'class'](prediction, data))
  }
  demand(answers.length === rows, 'it gave fewer predictions than items.')
  return answers
}

const ANSWERS: Record<OutcomeKind, (given: AnyPrediction, data: Labelled) => Answer> = {
  class: (given, { classes }) => classAnswer(given as Prediction, classes.values.length),
  number(given) {
    const { value, interval = [] } = checkedNumber(given)
    return { choices: [], figures: [value, ...interval] }
  },
  form(given) {
    const { forms, scores = [] } = checkedForms(given)
    const figures = [...forms.map(([, share]) => share), ...scores]
    return { choices: forms.map(([form]) => form), figures }
  },
}

function classAnswer({ label, distribution }: Prediction, classes: number): Answer {
  const demandClass = (code: number): void =>
    demand(
      Number.isInteger(code) && code >= 0 && code < classes,
      `it gave ${code} as a class, and there is none.`,
    )
  demandClass(label)
  const probabilities = new Array<number>(classes).fill(0)
  for (const [code, probability] of distribution) {
    demandClass(code)
    demand(probability >= 0, `it gave ${probability} as a probability.`)
    probabilities[code] += probability
  }
  const sum = probabilities.reduce((total, probability) => total + probability)
  demand(Math.abs(sum - 1) <= SUM_TOLERANCE, `it gave probabilities that sum to ${sum}.`)
  return { choices: [label], figures: probabilities }
}

export function agree(some: readonly Answer[], others: readonly Answer[]): boolean {
  const isNear = (figure: number, other: number): boolean =>
    Math.abs(figure - other) <= ROUNDING * Math.max(1, Math.abs(figure))
  return some.every(
    ({ choices, figures }, row) =>
      figures.length === others[row].figures.length &&
      choices.every((choice, at) => choice === others[row].choices[at]) &&
      figures.every((figure, at) => isNear(figure, others[row].figures[at])),
  )
}
