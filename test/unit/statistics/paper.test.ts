// The means and deviations of Van den Bosch (1999), each over ten folds.
import { expect, test } from 'vitest'
import { starsFor } from '../../../src/core/statistics'
import { unpairedTest } from '../../../src/core/statistics/t-tests'

/** A row for each learner, with its stars over each that follows. A dot stands for none. */
function stars(...learners: number[][]) {
  const summaries = learners.map(([mean, deviation]) => ({ mean, deviation }))
  return summaries.slice(0, -1).map((first, at) =>
    summaries
      .slice(at + 1)
      .map((second) => starsFor(unpairedTest(first, second, 10).p) || '.')
      .join(' '),
  )
}

test('the paper’s test turns its Table 2 into the stars of its Table 3', () => {
  const means = [
    88.99, 88.91, 88.88, 88.83, 88.82, 88.46, 87.88, 87.51, 78.07, 74.27, 73.33, 72.26, 61.79,
  ]
  const deviations = [0.32, 0.63, 0.61, 0.61, 0.61, 0.53, 0.66, 0.6, 0.79, 0.66, 0.45, 0.76, 0.86]
  expect(stars(...means.map((mean, at) => [mean, deviations[at]]))).toEqual([
    '. . . . ** *** *** *** *** *** *** ***',
    '. . . . ** *** *** *** *** *** ***',
    '. . . ** *** *** *** *** *** ***',
    '. . ** *** *** *** *** *** ***',
    '. ** *** *** *** *** *** ***',
    '* *** *** *** *** *** ***',
    '. *** *** *** *** ***',
    '*** *** *** *** ***',
    '*** *** *** ***',
    '*** *** ***',
    '*** ***',
    '***',
  ])
})

test('the paper’s test gives the stars of its Table 5', () => {
  expect(stars([98.02, 0.05], [97.84, 0.06], [97.45, 0.06])).toEqual(['*** ***', '***'])
  expect(stars([93.45, 0.15], [93.22, 0.24], [93.09, 0.15])).toEqual(['** ***', '.'])
  expect(stars([98.07, 0.05], [98.04, 0.05], [97.28, 0.08])).toEqual(['. ***', '***'])
  expect(stars([83.48, 1.16], [81.8, 1.14], [78.28, 1.79])).toEqual(['** ***', '***'])
})
