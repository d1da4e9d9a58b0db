// A learner's set is seldom just a natural class: it lacks what training lacked, and has strays.
import { MISSING } from '../data'
import { writeBundle, type Specification } from './classes'
import type { Phonology } from './phonology'

const MOST_EXCEPTIONS = 4
/** Any few segments have something in common. */
const FEWEST_MEMBERS = 5

/** A class, and how a set differs from it. */
interface Fit {
  readonly bundle: readonly Specification[]
  /** In the class, but not in the set. */
  readonly absent: readonly string[]
  /** In the set, but not in the class. */
  readonly strays: readonly string[]
}

/**
 * A class that some values are near, with what sets them apart from it, so that it is never untrue.
 * @example '[+voice] (without d)', '[−voice] (without t; with z)', '[+syllabic] (only 9 of 16)'
 */
export function nearClass(
  values: readonly string[],
  inventory: readonly string[],
  phonology: Phonology,
): string | undefined {
  if (values.length < FEWEST_MEMBERS) return undefined
  const others = inventory.filter((one) => !values.includes(one))
  const fitOf = (bundle: readonly Specification[]): Fit => {
    const has = (one: string): boolean =>
      bundle.every(([feature, value]) => phonology.valuesOf(one)?.[feature] === value)
    return { bundle, absent: others.filter(has), strays: values.filter((one) => !has(one)) }
  }
  const most = Math.min(MOST_EXCEPTIONS, values.length / 4, others.length / 4)
  // A further feature can only make more strays.
  const singles = plainSpecifications(inventory, phonology)
    .map((one) => fitOf([one]))
    .filter(({ strays }) => strays.length <= most)
  const pairs = singles.flatMap((first, at) =>
    singles.slice(at + 1).map((second) => fitOf([...first.bundle, ...second.bundle])),
  )

  const close = shortest([...singles, ...pairs].filter((fit) => exceptionsOf(fit) <= most))
  if (close) return `${writeBundle(close.bundle, phonology.features)} (${listExceptions(close)})`

  // The values must be at least half of the class, which must shut out at least half of the rest.
  const spare = Math.min(values.length, others.length / 2)
  const wider = shortest(
    singles.filter(({ strays, absent }) => strays.length === 0 && absent.length <= spare),
  )
  const share = wider && `only ${values.length} of ${values.length + wider.absent.length}`
  return wider && `${writeBundle(wider.bundle, phonology.features)} (${share})`
}

/** Without the lack of a feature that most segments cannot have: [−rhotic] is a riddle for "vowel". */
function plainSpecifications(inventory: readonly string[], phonology: Phonology): Specification[] {
  return phonology.features.flatMap((_, feature): Specification[] => {
    const specified = inventory.filter((one) => phonology.valuesOf(one)?.[feature])
    const values = 2 * specified.length > inventory.length ? [1, -1] : [1]
    return values.map((value) => [feature, value])
  })
}

function exceptionsOf({ absent, strays }: Fit): number {
  return absent.length + strays.length
}

/** Of equals, the first. */
function shortest(fits: readonly Fit[]): Fit | undefined {
  const lengthOf = (fit: Fit): number => fit.bundle.length + exceptionsOf(fit)
  return fits.toSorted((a, b) => lengthOf(a) - lengthOf(b)).at(0)
}

function listExceptions({ absent, strays }: Fit): string {
  const listed = (word: string, some: readonly string[]): string[] =>
    some.length > 0
      ? [`${word} ${some.map((one) => (one === MISSING ? '(missing)' : one)).join(', ')}`]
      : []
  return [...listed('without', absent), ...listed('with', strays)].join('; ')
}
