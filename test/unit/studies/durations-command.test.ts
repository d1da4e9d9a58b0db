import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { kindred } from '../../support/command'
import { homeWithSlowLearner } from '../../support/slow-plugin'
import { clauses, studyFile } from '../../support/studies'

const study = studyFile(
  {
    datasets: [{ file: 'clauses.csv' }],
    learners: [{ id: 'slow' }, { id: 'majority' }],
    split: { folds: 3 },
  },
  { 'clauses.csv': clauses(120) },
)
const at = (name: string) => join(dirname(study), name)
const learner = ['--learner', 'slow', '--train', at('clauses.csv')]

test.each([
  ['evaluate', [...learner, '--folds', '3', '--jobs', '1'], '3 hours'],
  ['train', [...learner, '--out', at('model')], '80 minutes'],
  ['run', [study, '--out', at('results'), '--jobs', '1'], '3 hours'],
])(
  '%s says on standard error that a learner would take hours, and goes on',
  (command, args, time) => {
    const { status, stdout, stderr } = kindred([command, ...args], {
      KINDRED_HOME: homeWithSlowLearner(),
    })
    expect(status).toBe(0)
    expect(stderr.match(/note: .* would take roughly \d+ \w+/g)).toEqual([
      `note: Slow would take roughly ${time}`,
    ])
    expect(stdout).not.toContain('would take')
  },
)
