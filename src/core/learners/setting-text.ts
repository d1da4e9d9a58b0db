import type { LearnerManifest, Setting, Settings, SettingValue } from '../../sdk'
import { parseNumber } from '../data/numbers'
import { InputError } from '../errors'
import { declarationOf, isDefault } from './settings'

/**
 * Reads settings written as `k=3` or `featureMetrics=age:numeric,2:ignore`. A value that does
 * not fit its type stays text, for `resolveSettings` to refuse.
 */
export function parseSettings(
  learner: LearnerManifest,
  assignments: readonly string[],
): Record<string, unknown> {
  return Object.fromEntries(
    assignments.map((assignment) => {
      const equals = assignment.indexOf('=')
      if (equals < 0) throw new InputError(`Write a setting as KEY=VALUE, not "${assignment}".`)
      const key = assignment.slice(0, equals).trim()
      return [key, parseValue(declarationOf(learner, key), assignment.slice(equals + 1).trim())]
    }),
  )
}

function parseValue(setting: Setting, text: string): unknown {
  switch (setting.type) {
    case 'integer':
    case 'number':
      return numberOrText(text)
    case 'choice':
    case 'text':
      return text
    case 'switch':
      return text === 'true' || text === 'false' ? text === 'true' : text
    case 'feature-choices':
      return parsePairs(text, (entry) => entry)
    case 'feature-numbers':
      return parsePairs(text, numberOrText)
    case 'choices':
    case 'feature-list':
      return parseList(text)
    case 'combinations':
      return parseList(text).map((entry) => entry.split('&').map((part) => part.trim()))
    case 'learner':
      return { id: text, settings: {} }
    case 'learners':
      return parseList(text).map((id) => ({ id, settings: {} }))
  }
}

export function parseList(text: string): string[] {
  return text
    .split(',')
    .map((entry) => entry.trim())
    .filter((entry) => entry !== '')
}

function parsePairs(text: string, parse: (entry: string) => unknown): unknown {
  const pairs = parseList(text).map((pair) => /^(.+):([^:]+)$/.exec(pair))
  if (!pairs.every((pair) => pair !== null)) return text
  return Object.fromEntries(
    pairs.map(([, feature, entry]) => [feature.trim(), parse(entry.trim())]),
  )
}

function numberOrText(text: string): number | string {
  const number = parseNumber(text)
  return Number.isNaN(number) ? text : number
}

/** A value as `parseSettings` reads it. */
export function formatValue(value: SettingValue): string {
  if (typeof value !== 'object') return String(value)
  if (Array.isArray(value)) return value.join(',')
  return Object.entries(value)
    .map(([feature, entry]) => `${feature}:${entry}`)
    .join(',')
}

/** The settings that differ from their defaults, each as `key=value`. */
export function changedSettings(learner: LearnerManifest, settings: Settings): string[] {
  return Object.entries(learner.settings)
    .filter(([key, setting]) => key in settings && !isDefault(setting, settings[key]))
    .map(([key]) => `${key}=${formatValue(settings[key])}`)
}
