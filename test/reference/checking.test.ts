import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { simulate } from '../../bench/checking-trial'
import { sharedPath, sharedText } from '../../build/shared-data.js'
import { kindredJson } from '../support/command'
import { registry } from '../support/learning'
import { scratchFile, scratchFolder } from '../support/scratch'

test('on Tsez, the editor’s order reaches 65% with fewer corrections than reading order, and half the checks', async () => {
  const records = sharedText('glossing', 'ddo-train-track2-uncovered.gz').split('\n\n')
  const start = scratchFile('start.txt', records.slice(0, 100).join('\n\n'))
  const out = join(scratchFolder(), 'start.kindred-model')
  kindredJson(['train', '--learner', 'glosser', '--train', start, '--out', out])
  const at = (name: string) => ({ name, bytes: readFileSync(name) })
  const files = {
    model: at(out),
    gold: at(sharedPath('data', 'glossing', 'ddo-dev-track2-uncovered')),
  }
  const reading = (await simulate(registry, files, 'reading', 0.65)).at(-1)
  const helpful = (await simulate(registry, files, 'helpful', 0.65)).at(-1)
  expect(helpful.corrected).toBeLessThan(reading.corrected)
  expect(helpful.checked).toBeLessThan(0.5 * reading.checked)
})
