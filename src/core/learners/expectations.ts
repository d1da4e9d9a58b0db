import type { Option, Setting } from '../../sdk'
import { listed } from '../wording'

/** What the value should have been, or nothing if it is right. */
export function unmetExpectation(setting: Setting, value: unknown): string | undefined {
  switch (setting.type) {
    case 'integer':
    case 'number':
      return unmetNumber(setting, value)
    case 'choice':
      return isAmong(setting.options, value) ? undefined : oneOf(setting.options)
    case 'switch':
      return typeof value === 'boolean' ? undefined : 'true or false'
    case 'text':
    case 'formula':
      return typeof value === 'string' ? undefined : 'text'
    case 'choices':
      return areAmong(setting.options, value) ? undefined : `any of ${valuesOf(setting.options)}`
    case 'combinations':
      return isListOf(value, (entry) => areAmong(setting.options, entry) && entry.length > 0)
        ? undefined
        : `a list of combinations of ${valuesOf(setting.options)}`
    case 'learner':
      return isLearner(value) ? undefined : `a ${setting.kind}`
    case 'learners':
      return isListOf(value, isLearner) && value.length > 0
        ? undefined
        : `one or more ${setting.kind}s`
    case 'feature-choices':
      return holdsOnly(value, (entry) => isAmong(setting.options, entry))
        ? undefined
        : `features, each with ${oneOf(setting.options)}`
    case 'feature-numbers':
      return holdsOnly(value, (entry) => isWithin(setting, entry))
        ? undefined
        : `features, each with a number${boundsOf(setting)}`
    case 'feature-matrices':
      return holdsOnly(value, (matrix) => isListOf(matrix, isPairWithDistance))
        ? undefined
        : `features, each with a list such as [["p", "b", 0.1]], or a file in --timbl='--matrixin=FILE'`
    case 'feature-list':
      return isListOf(value, (entry) => typeof entry === 'string')
        ? undefined
        : 'a list of features'
  }
}

interface Bounds {
  readonly min?: number
  readonly max?: number
}

export interface ExpectedNumber extends Bounds {
  readonly type: 'integer' | 'number'
}

/** As `unmetExpectation`, for a number that need not be a setting. */
export function unmetNumber(expected: ExpectedNumber, value: unknown): string | undefined {
  const isWhole = expected.type === 'integer'
  if (isWithin(expected, value) && (!isWhole || Number.isInteger(value))) return undefined
  return `a ${isWhole ? 'whole ' : ''}number${boundsOf(expected)}`
}

function isWithin({ min = -Infinity, max = Infinity }: Bounds, value: unknown): boolean {
  return typeof value === 'number' && Number.isFinite(value) && value >= min && value <= max
}

function boundsOf({ min, max }: Bounds): string {
  if (min === undefined) return max === undefined ? '' : ` up to ${max}`
  return max === undefined ? ` of ${min} or more` : ` from ${min} to ${max}`
}

function isAmong(options: readonly Option[], value: unknown): boolean {
  return options.some((option) => option.value === value)
}

function areAmong(options: readonly Option[], value: unknown): value is unknown[] {
  return isListOf(value, (entry) => isAmong(options, entry)) && new Set(value).size === value.length
}

function valuesOf(options: readonly Option[]): string {
  return listed(options.map(({ value }) => value))
}

function oneOf(options: readonly Option[]): string {
  return `one of ${valuesOf(options)}`
}

function isListOf(value: unknown, isRight: (entry: unknown) => boolean): value is unknown[] {
  return Array.isArray(value) && value.every(isRight)
}

function isPairWithDistance(entry: unknown): boolean {
  if (!Array.isArray(entry) || entry.length !== 3) return false
  const [one, other, distance] = entry as unknown[]
  return typeof one === 'string' && typeof other === 'string' && isWithin({ min: 0 }, distance)
}

function isLearner(value: unknown): boolean {
  const { id, settings } = Object(value) as Record<string, unknown>
  return typeof id === 'string' && holdsOnly(settings, () => true)
}

function holdsOnly(value: unknown, isRight: (entry: unknown) => boolean): boolean {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false
  return Object.values(value).every(isRight)
}
