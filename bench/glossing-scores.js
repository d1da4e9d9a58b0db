import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { sharedPath } from '../build/shared-data.js'
import { linesOf } from './files.js'
import { kindred } from './timing.js'

const BINS = 10

/**
 * The options that train on a language of the SIGMORPHON 2023 task.
 * @param {string} language
 * @param {'dev' | 'test'} part
 */
export function glossingFiles(language, part) {
  /** @param {string} name */
  const path = (name) => sharedPath('data', 'glossing', `${language}-${name}`)
  const train = path(`train-track2-uncovered${language === 'ddo' ? '.gz' : ''}`)
  return ['--train', train, '--test', path(`${part}-track2-uncovered`)]
}

/**
 * What `kindred evaluate` prints as JSON.
 * @param {string[]} options
 */
export function evaluated(options) {
  const [program, ...args] = kindred('evaluate', ...options, '--json')
  return JSON.parse(execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' }))
}

/**
 * The calibration error is the mean gap between confidence and accuracy, in ten equal ranges of confidence.
 * @param {string} folder
 * @param {string[]} options
 */
export function scoreGlosser(folder, options) {
  const file = join(folder, 'glosses.tsv')
  const task = ['--learner=glosser', ...options, '--distributions', '--predictions', file]
  const { accuracy, total, corpus } = evaluated(task)
  const [header, ...lines] = linesOf(file).map((line) => line.split('\t'))
  const [gold, predicted, first] = ['gold', 'predicted', 'p(form 1)'].map((name) =>
    header.indexOf(name),
  )
  const rows = lines.filter((row) => row[gold])
  const gaps = new Float64Array(BINS)
  let confidence = 0
  for (const row of rows) {
    const probability = Number(row[first])
    const isRight = row[gold] === row[predicted] && !row[predicted].includes('???')
    gaps[Math.min(BINS - 1, Math.floor(probability * BINS))] += probability - Number(isRight)
    confidence += probability / rows.length
  }
  return {
    words: total,
    accuracy,
    seen: corpus.known.accuracy,
    unseen: corpus.unknown.accuracy,
    confidence,
    calibrationError: gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / rows.length,
  }
}
