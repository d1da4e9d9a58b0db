import type { ChosenLearner, LearnerManifest, Matrix, Settings, SettingValue } from '../../sdk'
import { sum } from '../data/tally'
import { counted, readable } from '../wording'
import { editsBetween } from './list-edits'
import { combinationsIn, PRESET } from './parse-settings'
import { defaultSettings, isSame } from './settings'
import { describeTagging, type Tagging } from './tagging'

/** The `key=value` assignments that give a setting this value, as `parseSettings` reads them. */
export function assignmentsOf(key: string, value: SettingValue): string[] {
  const entries: readonly unknown[] = Array.isArray(value) ? value : [value]
  const chosen = entries.filter(isChosenLearner)
  if (chosen.length === 0) return [`${key}=${formatValue(value)}`]
  const ids = chosen.map(({ id }) => id)
  const inside = chosen.flatMap(({ id, settings }, at) => {
    const name = ids.indexOf(id) === at ? id : at + 1
    const prefix = Array.isArray(value) ? `${key}.${name}` : key
    return Object.entries(settings).flatMap(([own, one]) => assignmentsOf(`${prefix}.${own}`, one))
  })
  return [`${key}=${ids.join(',')}`, ...inside]
}

function isChosenLearner(value: unknown): value is ChosenLearner {
  return typeof (value as Partial<ChosenLearner>).settings === 'object'
}

function formatValue(value: SettingValue): string {
  if (typeof value !== 'object') return String(value)
  if (Array.isArray(value)) return value.map((entry) => [entry].flat().join('&')).join(',')
  return Object.entries(value)
    .map(([feature, entry]) => `${feature}:${Array.isArray(entry) ? matrixName(entry) : entry}`)
    .join(',')
}

/** A matrix is too long to spell out, and its mean tells it from others of its size. */
export function matrixName(matrix: Matrix): string {
  const mean = sum(matrix.map(([, , distance]) => distance)) / matrix.length
  return `${counted(matrix.length, 'pair')} with mean ${readable(mean)}`
}

/** The assignments that turn one choice of settings into another. Both may leave defaults out. */
export function changedFrom(learner: LearnerManifest, from: Settings, to: Settings): string[] {
  const [before, after] = [from, to].map((one) => ({
    ...defaultSettings(learner.settings),
    ...one,
  }))
  return Object.keys(learner.settings)
    .filter((key) => !isSame(before[key], after[key]))
    .flatMap((key) => {
      const whole = assignmentsOf(key, after[key])
      if (learner.settings[key].type !== 'combinations') return whole
      const edits = editsBetween(combinationsIn(before[key]), combinationsIn(after[key]))
      return edits ? shorter(whole, [`${key}=${edits.join(',')}`]) : whole
    })
}

function shorter(first: string[], second: string[]): string[] {
  return second.join().length <= first.join().length ? second : first
}

/** In letters. A preset's name hides what it sets, so with further changes it must save this much. */
const LEAST_SAVING = 20

/** Short assignments that give these settings, from the defaults or from a preset. */
export function changedSettings(learner: LearnerManifest, settings: Settings): string[] {
  const plain = changedFrom(learner, {}, settings)
  const fromPresets = (learner.presets ?? [])
    .map((preset) => [`${PRESET}=${preset.id}`, ...changedFrom(learner, preset.settings, settings)])
    .filter((one) => one.length === 1 || one.join().length + LEAST_SAVING <= plain.join().length)
  return fromPresets.reduce(shorter, plain)
}

/**
 * The learner's name, the settings that differ from their defaults, and what a tagger is told.
 * @param formulaNumber Stands for a formula that is too long to spell out.
 */
export function runLabel(
  learner: LearnerManifest,
  settings: Settings,
  tagging?: Tagging,
  more: readonly string[] = [],
  formulaNumber?: number,
): string {
  const isNumbered = (assignment: string): boolean =>
    formulaNumber !== undefined && learner.settings[assignment.split('=')[0]]?.type === 'formula'
  const changed = [
    ...changedSettings(learner, settings).map((one) =>
      isNumbered(one) ? `formula ${formulaNumber}` : one,
    ),
    ...more,
    ...describeTagging(learner, tagging),
  ]
  return changed.length > 0 ? `${learner.name} (${changed.join(', ')})` : learner.name
}

/** A run's note, to stand among those of other runs. One that starts with the learner's name has it once. */
export function labelledNote(label: string, note: string): string {
  const [name] = label.split(' (')
  return note.startsWith(`${name} `) ? label + note.slice(name.length) : `${label}: ${note}`
}
