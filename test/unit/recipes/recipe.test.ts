import { describe, expect, test } from 'vitest'
import { seededRandom } from '../../../src/core/random'
import { previewRecipe } from '../../../src/core/recipes/preview'
import { parseRecipe, sheetsNeeded } from '../../../src/core/recipes/recipe'
import { applied, recipeOf, table, datasetOf } from '../../support/sheets'

const parsed = (recipe) => parseRecipe(JSON.stringify(recipe), 'r.json')
const lexicon = table('word,sound', 'tax,t a k s', 'at,a t', 'ax,a k s', 'w,d a b l')

describe('a recipe file', () => {
  test('holds every guess once it has been applied, and reads back the same', () => {
    const { recipe } = applied(lexicon, ['align'])
    expect(recipe.steps[0].options).toMatchObject({
      word: 'word',
      phonemes: 'sound',
      phonemeSegments: 'spaces',
      padding: '_',
    })
    expect(parsed(recipe)).toEqual(recipe)
  })

  test.each([
    [{ version: 3, steps: [] }, 'it has version 3'],
    [{ version: 1 }, '"steps" is missing'],
    [{ version: 1, steps: [{ step: 'align', left: 2 }] }, '"steps.0.left"'],
    [{ version: 1, steps: [], reading: { format: 'doc' } }, '"reading.format"'],
    [recipeOf(['constructor']), 'There is no step "constructor"'],
    [recipeOf(['align', { width: 2 }]), 'has no option "width"'],
    [recipeOf(['align', { left: 99 }]), 'must be a whole number from 0 to 20, not 99'],
  ])('%j is refused', (recipe, message) => {
    expect(() => parsed(recipe)).toThrow(message)
  })

  test('names the other sheets that it needs', () => {
    expect(
      sheetsNeeded(recipeOf(['stack', { sheet: 'a.csv' }], ['join', { sheet: 'b.csv' }])),
    ).toEqual(['a.csv', 'b.csv'])
  })

  test('has its learned steps last', () => {
    const sheet = table('n,c', '1,a', '2,b')
    expect(() => applied(sheet, ['bin', { columns: ['n'] }], ['fold-case'])).toThrow(
      'must come before',
    )
  })
})

describe('a preview', () => {
  const preview = (...steps) =>
    previewRecipe({ sheet: lexicon, recipe: recipeOf(...steps) }, {}, datasetOf)

  test('gives a column of weights its role', () => {
    const input = { sheet: table('a,n,c', 'x,1,p', 'y,2,q'), recipe: recipeOf() }
    const { columns } = previewRecipe(input, {}, (data) => datasetOf(data, { weight: 'n' }))
    expect(columns.map(({ role }) => role)).toEqual(['feature', 'weight', 'class'])
  })

  test('shows windows, readable alignments and the words that cannot be aligned', () => {
    const { rows, columns, views, problems, next } = preview(['align', { left: 0, right: 0 }])
    expect(rows).toBe(7)
    expect(columns.filter(({ role }) => role !== 'ignored').map(({ name }) => name)).toEqual([
      'letter 0',
      'class',
    ])
    expect(views[0].rows[0]).toEqual(['tax', 't→t · a→a · x→k s'])
    expect(problems[0].items).toMatchObject([{ line: 5, text: 'w /d a b l/' }])
    expect(next).toEqual([])
  })

  test.each(preview().next)(
    'of the step %s, just added, asks for what it lacks and shows no error',
    (id) => {
      const sheet = table('noun,plural,length', 'Bär,Bären,3', 'Tisch,Tische,5', 'Buch,Bücher,4')
      const { error, isUnfinished } = previewRecipe(
        { sheet, recipe: recipeOf([id]) },
        { random: seededRandom(1), note: () => {} },
        datasetOf,
      )
      expect(isUnfinished ? undefined : error).toBeUndefined()
    },
  )

  test('of an unfinished recipe says what is lacking, and shows how far it came', () => {
    const { error, steps, firstRows } = preview(
      ['sample', { size: 1, from: 'start' }],
      ['rename', { column: 'word' }],
    )
    expect(error).toContain('needs a choice for "New name"')
    expect(steps).toMatchObject([{ rows: 1 }, { columns: ['word', 'sound'] }])
    expect(firstRows).toEqual([['tax', 't a k s']])
  })
})
