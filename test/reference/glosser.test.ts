import { describe, expect, test } from 'vitest'
import { evaluated, glossingFiles, scoreGlosser } from '../../bench/glossing-scores.js'
import { sharedPath } from '../../build/shared-data.js'
import { scratchFolder } from '../support/scratch'

function scored(language: string, options: string[]) {
  return scoreGlosser(scratchFolder(), [...glossingFiles(language, 'test'), ...options])
}

function expectCalibrated({ confidence, accuracy, calibrationError }) {
  expect(Math.abs(confidence - accuracy)).toBeLessThan(0.03)
  expect(calibrationError).toBeLessThan(0.04)
}

describe.each([
  ['lez', 0.84, 0.86],
  ['ntu', 0.84, 0.893],
  ['ddo', 0.82, 0.86],
])('the test words of %s', (language, fromWords, fromMorphs) => {
  test.each([
    ['the word alone', [], fromWords],
    ['given morphs', ['--use', 'morphs'], fromMorphs],
  ])('are glossed from %s, as often rightly as the probabilities say', (_, options, floor) => {
    const scores = scored(language, options)
    expect(scores.accuracy).toBeGreaterThanOrEqual(floor)
    expectCalibrated(scores)
  })
})

test('on Hinuq, the glosser has five more words in a hundred right than TnT', () => {
  const task = ['--train', sharedPath('data', 'toolbox', 'toolbox.txt'), '--folds=3']
  const [glosser, tnt] = ['glosser', 'tnt'].map(
    (learner) => evaluated(['--learner', learner, ...task]).accuracy,
  )
  expect(glosser).toBeGreaterThan(tnt + 0.05)
})
