import { join } from 'node:path'
import { expect, test } from 'vitest'
import { makeTasks } from '../../build/shared-data.js'
import { kindredJson } from '../support/command'
import { INTERACTIONS } from '../support/interactions'
import { scratchFile, scratchFolder } from '../support/scratch'

test('joint features take logistic regression past 83.8% on ten folds of PP', () => {
  const { accuracy, total, joints } = kindredJson([
    ...['evaluate', '--learner=logistic', '--folds=10', '--format=columns'],
    `--train=${join(makeTasks(scratchFolder()), 'pp.all')}`,
    `--recipe=${scratchFile('recipe.json', INTERACTIONS)}`,
  ])
  expect(total).toBe(23_898)
  expect(accuracy).toBeGreaterThanOrEqual(0.838)
  // The noun with its preposition tells most, in every fold.
  expect(joints.map(([{ name }]) => name)).toEqual(Array(10).fill('column 2 × column 3'))
})
