import { join } from 'node:path'
import fc from 'fast-check'
import { beforeAll, describe, expect, test } from 'vitest'
import { ROOT } from '../../build/setup.js'
import { readCandidate } from '../../src/runner/installing/candidate'
import { withPlugin } from '../../src/runner/plugins/registry'
import { learn, registry, rowsOf } from '../support/learning'
import { scratchFile, scratchFolder } from '../support/scratch'

let installed
beforeAll(async () => {
  const built = scratchFolder()
  const { files } = await readCandidate(join(ROOT, 'examples', 'plugins', 'analogical-modeling'))
  scratchFile('plugin.json', files.manifest, built)
  scratchFile('plugin.cjs', files.module, built)
  installed = withPlugin(registry, built).registry
})

const am = (train, test, settings = {}) =>
  learn({ learner: 'am', installed, train, test, settings })

/** Visits every supracontext, as the definition does. */
function bruteForce(train: string[][], item: string[], counting: string) {
  const features = item.slice(0, -1).map((_, at) => at)
  const subsets = features.reduce((all, at) => all.flatMap((one) => [one, [...one, at]]), [[]])
  const pointers = {}
  let total = 0
  for (const subset of subsets) {
    const held = train.filter((row) => subset.every((at) => row[at] === item[at]))
    const classes = new Set(held.map((row) => row.at(-1)))
    const subcontexts = new Set(
      held.map((row) => features.map((at) => row[at] === item[at]).join()),
    )
    if (classes.size > 1 && subcontexts.size > 1) continue
    for (const row of held) {
      const count = counting === 'linear' ? 1 : held.length
      pointers[row.at(-1)] = (pointers[row.at(-1)] ?? 0) + count
      total += count
    }
  }
  return Object.fromEntries(Object.entries(pointers).map(([name, count]) => [name, count / total]))
}

describe('Analogical Modeling', () => {
  const train = rowsOf('3,1,0,e 0,3,2,r 2,1,0,r 2,1,2,r 3,1,1,r')
  const item = rowsOf('3,1,2,r')

  test.each([
    [{}, { e: 4 / 13, r: 9 / 13 }],
    [{ counting: 'linear' }, { e: 2 / 7, r: 5 / 7 }],
  ])('gives the figures of Skousen’s example with %o', async (settings, distribution) => {
    expect((await am(train, item, settings)).answers).toEqual([{ predicted: 'r', distribution }])
  })

  test('explains his example by its analogical set and gangs', async () => {
    const views = await (await am(train, item)).explain(0)
    const text = (row) => row.slice(0, -1).map((cell) => (cell.marked ? `[${cell.marked}]` : cell))
    expect(
      Object.fromEntries(
        views.map(({ title, rows }) => [title, rows.map((row) => text(row).join(' '))]),
      ),
    ).toEqual({
      'Pointers for each class': ['r 9', 'e 4'],
      'Analogical set': [
        'line 1 e 3 1 [0] 4',
        'line 5 r 3 1 [1] 4',
        'line 4 r [2] 1 2 3',
        'line 2 r [0] [3] 2 2',
      ],
      Gangs: [
        'line 1; line 5 e (1), r (1) 3 1 [*] 2 8',
        'line 4 r (1) [*] 1 2 1 3',
        'line 2 r (1) [*] [*] 2 1 2',
      ],
    })
    expect(views[2].rows[0].at(-1)).toBeCloseTo(800 / 13)
  })

  test('agrees with brute force', async () => {
    const cases = fc.integer({ min: 1, max: 6 }).chain((features) => {
      const values = Array.from({ length: features }, () => fc.constantFrom('a', 'b', 'c', ''))
      const rows = fc.array(fc.tuple(...values, fc.constantFrom('P', 'Q', 'R')), {
        minLength: 1,
        maxLength: 25,
        size: 'max',
      })
      return fc.tuple(rows, rows, fc.constantFrom('linear', 'quadratic'))
    })
    const agrees = fc.asyncProperty(cases, async ([train, items, counting]) => {
      const { answers } = await am(train, items, { counting })
      expect(answers.map(({ distribution }) => distribution)).toEqual(
        items.map((item) => bruteForce(train, item, counting)),
      )
    })
    await fc.assert(agrees, { seed: 1, numRuns: 100 })
  })

  test('gives a tie to the commonest class, then to the first seen', async () => {
    expect((await am(rowsOf('a,P a,Q b,Q'), rowsOf('a,P'))).predicted).toEqual(['Q'])
    expect((await am(rowsOf('a,Q a,P'), rowsOf('a,P'))).predicted).toEqual(['Q'])
  })

  test('takes 20 features and refuses 21', async () => {
    const wide = (features) => ['a', 'b'].map((value) => Array(features + 1).fill(value))
    expect((await am(wide(20), wide(20))).predicted).toEqual(['a', 'b'])
    await expect(am(wide(21), wide(21))).rejects.toThrow(/at most 20 features.*has 21/)
  })
})
