import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { averageLinkage } from '../../../plugins/library/value-classes/linkage'
import { applyRecipe } from '../../../src/core/recipes/apply'
import { chartTable } from '../../../src/core/reports/blocks/chart-table'
import { chartSvg } from '../../../src/core/reports/export'
import { blocksOfView } from '../../../src/core/reports/views/block'
import { plainDendrogram } from '../../../src/core/reports/views/value-classes'
import { checkedViews } from '../../../src/runner/plugins/confinement/views'
import { kindred, kindredJson } from '../../support/command'
import { endings, GREEK, LAST_TWO, LATIN } from '../../support/endings'
import { datasetOf, learn, rowsOf } from '../../support/learning'
import { scratchFile, scratchFolder } from '../../support/scratch'

const recipeOf = (...steps: object[]) =>
  scratchFile('recipe.json', JSON.stringify({ version: 2, steps }))
const sorted = (values: Iterable<string>) => [...values].sort().join('')

test('average linkage takes the mean over all pairs of two groups', () => {
  const points = [0, 1, 3, 10]
  expect(averageLinkage(points.map((one) => points.map((other) => Math.abs(one - other))))).toEqual(
    [
      [0, 1, 1],
      [4, 2, 2.5],
      [5, 3, expect.closeTo(26 / 3, 12)],
    ],
  )
})

test('value differences give the distances of the tree', async () => {
  // The shares of A are 1, 0.8, 0.2 and 0, and MVDM is their difference.
  const train = Object.entries({ p: 5, t: 4, m: 1, n: 0 }).flatMap(([value, count]) =>
    Array.from({ length: 5 }, (_, at) => [value, at < count ? 'A' : 'B']),
  )
  const run = await learn({ learner: 'ib1', settings: { metric: 'mvdm' }, train, test: train })
  const { classes } = (await run.views()).find(({ kind }) => kind === 'value-classes')
  const figures = [expect.closeTo(0.2, 12), expect.closeTo(0.8, 12)]
  expect(classes.toSorted((a, b) => a.values[0].localeCompare(b.values[0]))).toEqual([
    { values: ['m', 'n'], figures },
    { values: ['p', 't'], figures },
  ])
})

test.each([
  ['fambl', LATIN, ['--set', 'families=probed', '--set', 'weighting=none']],
  ['ib1', GREEK, ['--set', 'metric=mvdm']],
])('%s finds the three kinds of ending in %j', (learner, letters, settings) => {
  const model = join(scratchFolder(), 'model')
  // With the vowel too, the words make enough families for a group to recur.
  const lastThree = { ...LAST_TWO, options: { ...LAST_TWO.options, last: 3 } }
  const data = ['--train', endings(letters), '--recipe', recipeOf(lastThree)]
  kindredJson(['train', '--learner', learner, ...settings, ...data, '--out', model])
  const { classes } = kindredJson(['show', model]).views.find(
    ({ kind, features }) => kind === 'value-classes' && features.includes('segment -1'),
  )
  const found = classes.map(({ values }) => sorted(values))
  const kinds = Object.values(letters).map(sorted)
  expect(found).toEqual(expect.arrayContaining(kinds))
  expect(
    found.filter((group) => !kinds.some((kind) => [...group].every((one) => kind.includes(one)))),
  ).toEqual([])
})

describe('a tree of values', () => {
  const view = {
    ...{ kind: 'value-classes', title: 'Classes', features: ['f'], measure: 'Gap', columns: [] },
    values: ['<b>', ',', 'ب'],
    joins: [
      [0, 2, 0.25],
      [3, 1, 1],
    ],
    classes: [{ values: ['<b>', 'ب'], figures: [] }],
  }

  test('is drawn in text', () => {
    expect(plainDendrogram(view).split('\n')).toEqual([
      ...['┬ 1.000', '├─┬ 0.250', '│ ├── <b>', '│ └── ب', '└── ","'],
    ])
  })

  test('is exported as a figure and as numbers, in which values stay text', async () => {
    const [, chart] = blocksOfView(view)
    expect(await chartSvg(chart)).toContain('>&lt;b&gt;</text>')
    expect(chartTable(chart).rows.map((row) => row.map(({ text }) => text))).toEqual([
      ['<b>', 'ب', '0.250'],
      ['{<b>, ب}', '","', '1.000'],
    ])
  })

  test('from a plugin must join each value once', () => {
    expect(checkedViews([view])).toEqual([view])
    const joins = [view.joins[0], [3, 0, 1]]
    expect(() => checkedViews([{ ...view, joins }])).toThrow('"joins" is missing or wrong')
  })
})

describe('the step', () => {
  const sheet = datasetOf(rowsOf('a,b,P b,e,Q ,a,P'))
  const after = (options: object) => {
    const chosen = { name: 'V', columns: ['f1', 'f2'], values: ['a', 'e'], ...options }
    const steps = [{ step: 'value-class', options: chosen }]
    const { columns } = applyRecipe({ sheet, recipe: { version: 2, steps } }).data
    return Object.fromEntries(
      columns.map(({ name, values, codes }) => [
        name,
        Array.from(codes, (code) => values[code]).join(),
      ]),
    )
  }

  test('adds a column for each, and leaves an empty cell empty', () => {
    expect(after({})).toEqual({
      ...{ f1: 'a,b,', f2: 'b,e,a', class: 'P,Q,P' },
      ...{ 'f1 (V)': 'yes,no,', 'f2 (V)': 'no,yes,yes' },
    })
  })

  test('replaces the members, unless the name is a value already', () => {
    expect(after({ use: 'replace' })).toEqual({ f1: 'V,b,', f2: 'b,V,V', class: 'P,Q,P' })
    expect(() => after({ use: 'replace', name: 'b' })).toThrow('"b" is a value already')
    expect(() => after({ values: ['x'] })).toThrow('none of these values is in "f1", "f2"')
  })

  test('that the command offers works, and its scores say where the class was found', () => {
    const [data, model] = [['--train', endings()], join(scratchFolder(), 'model')]
    const ib1 = ['--learner', 'ib1', '--set', 'metric=mvdm', ...data]
    kindredJson(['train', ...ib1, '--recipe', recipeOf(LAST_TWO), '--out', model])
    const step = JSON.parse(/the step (\{.*)/.exec(kindred(['show', model]).stdout)[1])
    const said = (options: object) => {
      const recipe = recipeOf(LAST_TWO, { ...step, options: { ...step.options, ...options } })
      const { status, stdout, stderr } = kindred([
        'evaluate',
        ...ib1,
        '--recipe',
        recipe,
        '--folds',
        '2',
      ])
      expect(status, stderr).toBe(0)
      return stdout + stderr
    }
    expect(said({})).toContain(
      'The value class “NAME” was found with the help of this dataset’s answers',
    )
    expect(said({ found: 'beforehand' })).not.toContain('value class')
  })

  test('reaches the letters that each job aligns, in a saved model too', () => {
    const words = 'word\tsounds\ncat\tk a t\ncet\ts e t\ncit\ts i t\ncot\tk o t\ntic\tt i k\n'
    const recipe = recipeOf(
      { step: 'align', options: { word: 'word', phonemes: 'sounds', left: 0, right: 1 } },
      {
        step: 'value-class',
        options: { name: 'front', where: 'aligned', values: ['e', 'i', 'y'] },
      },
    )
    const model = join(scratchFolder(), 'model')
    const data = ['--train', scratchFile('words.tsv', words), '--recipe', recipe]
    kindredJson(['train', '--learner', 'ib1', ...data, '--out', model])
    expect(kindredJson(['show', model]).views[0].bars.map(({ label }) => label)).toEqual([
      ...['letter 0 (front)', 'letter 0', 'letter +1 (front)', 'letter +1'],
    ])
    // No training word has a y, which only its class makes like e and i.
    expect(kindred(['predict', model, '--words', 'cyt']).stdout).toMatch(/cyt\ts /)
  })
})
