// What makes a number, a list of forms or an account a proper answer. The kit, the sandbox and Kindred's own
// jobs all refuse by these rules, and each error says what the learner gave.
import type {
  AnyPrediction,
  FormPrediction,
  ModelAccount,
  ModelFit,
  Neighbour,
  NumberPrediction,
  Tried,
} from '../learner'
import type { Estimate } from '../views'

/** For one item. */
export const MOST_FORMS = 1000
export const MOST_FORM_CHARACTERS = 10_000
export const SUM_TOLERANCE = 1e-6

/** A copy of a proper prediction of a number. Each part is read once, since a plugin may have getters. */
export function checkedNumber(given: unknown): NumberPrediction {
  const { value, interval } = (given ?? {}) as Record<string, unknown>
  if (!isFiniteNumber(value)) throw new Error(`it gave ${named(value)} where a number was needed.`)
  if (interval === undefined) return { value }
  if (!Array.isArray(interval) || interval.length !== 2)
    throw new Error('it gave an interval that is not a pair of numbers.')
  const [low, high]: unknown[] = [interval[0], interval[1]]
  if (isFiniteNumber(low) && isFiniteNumber(high) && low <= high)
    return { value, interval: [low, high] }
  throw new Error(`it gave an interval from ${named(low)} to ${named(high)}.`)
}

/** A copy of a proper average. */
export function checkedEstimate(given: unknown): Estimate {
  const { value, interval } = checkedNumber(given)
  if (!interval) throw new Error('it gave an average without an interval.')
  return { value, interval }
}

/** A copy of a proper list of neighbours for each of so many items. */
export function checkedNeighbours(given: unknown, items: number): Neighbour[][] {
  if (!Array.isArray(given) || given.length !== items || !given.every(Array.isArray))
    throw new Error('it did not give a list of neighbours for each item.')
  return given.map((own: unknown[]) =>
    own.map((neighbour) => {
      const { row, instances, ring, distance, votes } = (neighbour ?? {}) as Neighbour
      const areCounts = [row + 1, instances, ring].every((one) => Number.isInteger(one) && one > 0)
      if (areCounts && isFiniteNumber(distance) && isFiniteNumber(votes))
        return { row, instances, ring, distance, votes }
      throw new Error('it gave a neighbour without its row, instances, ring, distance or votes.')
    }),
  )
}

/** A copy of a proper account of a model. */
export function checkedAccount(given: unknown): ModelAccount {
  const { methods, script, fit } = (given ?? {}) as Record<string, unknown>
  if (typeof methods !== 'string') throw new Error('its account has no "methods" as text.')
  if (script !== undefined && typeof script !== 'string')
    throw new Error('the "script" of its account is not text.')
  return {
    methods,
    ...(script !== undefined && { script }),
    ...(fit !== undefined && { fit: checkedFit(fit) }),
  }
}

function checkedFit(given: unknown): ModelFit {
  const fit = (given ?? {}) as Record<string, unknown>
  const part = <Value>(
    name: keyof ModelFit,
    isProper: (value: unknown) => value is Value,
  ): Value => {
    const value = fit[name]
    if (isProper(value)) return value
    throw new Error(`"fit.${name}" is missing or wrong in its account.`)
  }
  const isText = (value: unknown): value is string => typeof value === 'string'
  const isCount = (value: unknown): value is number => isFiniteNumber(value) && value >= 0
  return {
    logLikelihood: part('logLikelihood', isFiniteNumber),
    parameters: part('parameters', isCount),
    rows: part('rows', isCount),
    fingerprint: part('fingerprint', isText),
    terms: part('terms', (terms): terms is string[] => Array.isArray(terms) && terms.every(isText)),
  }
}

/** A copy of a proper prediction of a form. */
export function checkedForms(given: unknown): FormPrediction {
  const { forms, scores, annotation } = (given ?? {}) as Record<string, unknown>
  if (!Array.isArray(forms)) throw new Error('it gave a prediction with no list of forms.')
  const { length } = forms
  if (length > MOST_FORMS) throw new Error(`it gave more than ${MOST_FORMS} forms for an item.`)
  const checked = new Map<string, number>()
  let [sum, previous] = [0, Infinity]
  for (let at = 0; at < length; at++) {
    const pair: unknown = forms[at]
    const [form, probability]: unknown[] = Array.isArray(pair) ? [pair[0], pair[1]] : []
    if (typeof form !== 'string')
      throw new Error('it gave a form that is not a pair of a string and a probability.')
    if (form.length > MOST_FORM_CHARACTERS)
      throw new Error(`it gave a form of more than ${MOST_FORM_CHARACTERS} characters.`)
    if (checked.has(form)) throw new Error('it gave the same form twice for an item.')
    if (!isFiniteNumber(probability) || probability < 0)
      throw new Error(`it gave ${named(probability)} as a probability.`)
    if (probability > previous) throw new Error('it gave a likelier form after a less likely one.')
    checked.set(form, (previous = probability))
    sum += probability
  }
  if (sum > 1 + SUM_TOLERANCE) throw new Error(`it gave probabilities that sum to ${sum}.`)
  return {
    forms: [...checked],
    ...(scores !== undefined && { scores: checkedScores(scores, length) }),
    ...(annotation !== undefined && { annotation: checkedAnnotation(annotation, length) }),
  }
}

function checkedAnnotation(given: unknown, forms: number): Record<string, string>[] {
  if (!Array.isArray(given) || given.length !== forms)
    throw new Error('it gave annotation that is not a list with an entry for each form.')
  return Array.from({ length: forms }, (_, at) => {
    const cells = Object.entries(given[at] ?? {})
    if (cells.every(([, cell]) => typeof cell === 'string' && cell.length <= MOST_FORM_CHARACTERS))
      return Object.fromEntries(cells) as Record<string, string>
    throw new Error(
      `it gave annotation that is not text of at most ${MOST_FORM_CHARACTERS} characters.`,
    )
  })
}

function checkedScores(given: unknown, forms: number): number[] {
  if (!Array.isArray(given) || given.length !== forms)
    throw new Error('it gave scores that are not a list with one for each form.')
  return Array.from({ length: forms }, (_, at) => {
    const score: unknown = given[at]
    if (isFiniteNumber(score)) return score
    throw new Error(`it gave ${named(score)} as a score.`)
  })
}

function isFiniteNumber(value: unknown): value is number {
  return Number.isFinite(value)
}

function named(value: unknown): string {
  if (typeof value === 'number' || value === undefined || value === null) return String(value)
  return typeof value === 'string' ? 'text' : 'something else'
}

/** What `predictEach` gives for so many candidates: each at most once, with its predictions. */
export function* checkedCandidates(
  candidates: number,
  each: unknown,
): Iterable<Tried<AnyPrediction>> {
  if (!(Symbol.iterator in Object(each))) throw new Error('it gave no list of candidates.')
  const left = new Set(Array(candidates).keys())
  for (const pair of each as Iterable<unknown>) {
    const [candidate, predictions, summary] = Array.isArray(pair) ? pair : []
    if (!left.delete(candidate)) throw new Error('it gave a candidate twice, or one that is none.')
    if (!(Symbol.iterator in Object(predictions)))
      throw new Error('it gave no list of predictions.')
    yield [candidate, predictions, summary]
  }
}
