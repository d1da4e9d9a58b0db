import { expect, test } from 'vitest'
import { writeGpPart } from '../../bench/learners.js'
import { makeTasks } from '../../build/shared-data.js'
import { kindredJson } from '../support/command'
import { scratchFolder } from '../support/scratch'

test('on the GP part, ranked rules keep up with their tree, and rules by class do not', () => {
  const stem = writeGpPart(makeTasks(scratchFolder()))
  const files = [`--train=${stem}.train`, `--test=${stem}.test`, '--format=columns']
  const scoreOf = (...learner: string[]) => {
    const { correct, modelSize } = kindredJson(['evaluate', '--learner', ...learner, ...files])
    return [correct, modelSize]
  }
  expect(scoreOf('c45')).toEqual([5994, 16_146])
  expect(scoreOf('c45-rules')).toEqual([5767, 1694])
  expect(scoreOf('c45-rules', '--preset=ranked')).toEqual([6056, 2224])
})
