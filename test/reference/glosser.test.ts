import { beforeAll, describe, expect, test } from 'vitest'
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

describe('the test words of lez', () => {
  let fromWords
  beforeAll(() => void (fromWords = scored('lez', [])))

  test('are glossed from given morphs', () => {
    const scores = scored('lez', ['--use', 'morphs'])
    expect(scores.accuracy).toBeGreaterThanOrEqual(0.86)
    expectCalibrated(scores)
  })

  test('are glossed from the word alone as well as the manual says', () => {
    expect(fromWords.accuracy).toBeGreaterThanOrEqual(0.83)
    expectCalibrated(fromWords)
  })

  test.fails('reach the floor from the word alone', () => {
    expect(fromWords.accuracy).toBeGreaterThanOrEqual(0.84)
  })
})

test('on Hinuq, the glosser has five more words in a hundred right than TnT', () => {
  const task = ['--train', sharedPath('data', 'toolbox', 'toolbox.txt'), '--folds=3']
  const [glosser, tnt] = ['glosser', 'tnt'].map(
    (learner) => evaluated(['--learner', learner, ...task]).accuracy,
  )
  expect(glosser).toBeGreaterThan(tnt + 0.05)
})
