import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readNewRows } from '../../../src/core/models/new-data'
import { wordPlacesOf } from '../../../src/core/data/word-places'
import { blocksOfView } from '../../../src/core/reports/views/block'
import { patternPhrase } from '../../../src/core/reports/views/patterns'
import { plainViews } from '../../../src/core/reports/views/plain'
import { plainPhrase } from '../../../src/core/reports/views/sentences'
import { delegateOf } from '../../../src/runner/plugins/delegate'
import { setText } from '../../../src/sdk'
import { kindred, kindredJson } from '../../support/command'
import { endings, LAST_TWO } from '../../support/endings'
import { learn, rowsOf } from '../../support/learning'
import { savedModel } from '../../support/models'
import { scratchFile, scratchFolder } from '../../support/scratch'
import { tag } from '../../support/tagging'

const is = (subject: string, ...oneOf: string[]) => ({ subject, oneOf })
const columnOf = ({ columns, rows }, name: string) => rows.map((row) => row[columns.indexOf(name)])
const neighbours = (views) => views.find(({ title }) => title.endsWith('Neighbours'))

test('a set quotes the values that could be taken for its own signs', () => {
  expect(setText(['b', 'd', 'g'])).toBe('{b,d,g}')
  expect(setText([',', '}', 'a b', '*', ''])).toBe('{",", "}", "a b", "*", (missing)}')
  expect(setText(['give', 'send', 'hand'], 2)).toBe('{give, send and 1 more}')
  expect(setText(['ा', 'क'])).toBe('{◌ा,क}')
})

describe('families', () => {
  const train = rowsOf('a,b,x,P a,b,z,P a,b,z,P a,b,z,P a,b,y,P a,b,y,P c,d,x,Q')
  const run = (learner: string) =>
    learn({ learner, settings: { weighting: 'none' }, train, test: train })

  test('have a column for each feature, the commonest values first, and examples', async () => {
    const [list] = await (await run('fambl')).views()
    const [table] = blocksOfView(list)
    expect(table.columns.slice(0, 7).map(({ title }) => title)).toEqual([
      ...['Family', 'f1', 'f2', 'f3', 'Class', 'Examples', 'Members'],
    ])
    const [first, second] = table.rows.map((row) => row.slice(1, 7).map(({ text }) => text))
    expect(first.toSpliced(4, 1)).toEqual(['a', 'b', '{z,y,x}', 'P', '6'])
    expect(first[4].split('; ').sort()).toEqual(['line 1', 'line 2', 'line 5'])
    expect(second).toEqual(['c', 'd', 'x', 'Q', 'line 7', '1'])
  })

  test.each([
    ['fambl', 'Family'],
    ['nge', 'Box'],
    ['bnge', 'Box'],
  ])('of %s are never called rules', async (learner, noun) => {
    const result = await run(learner)
    const text = plainViews([...(await result.views()), ...(await result.explain(0))])
    expect(text).toMatch(new RegExp(`^${noun} +f1 +f2 +f3 +Class +Examples`, 'm'))
    expect(text).not.toMatch(/\brules?\b|\bthen\b/i)
  })

  test.each(['fambl', 'nge', 'bnge', 'rise'])(
    'of %s cite rows that they cover',
    async (learner) => {
      const rows = rowsOf(readFileSync(endings(), 'utf8')).slice(1, 90)
      const cells = rows.map(([word, suffix]) => [...word, suffix])
      const [{ rules, cited }] = await (await learn({ learner, train: cells, test: cells })).views()
      rules.forEach(({ conditions, outcome }, at) => {
        expect(cited[at].length).toBeGreaterThan(0)
        for (const row of cited[at].map((line) => cells[Number(line.slice(5)) - 1])) {
          expect(row.at(-1)).toBe(outcome)
          for (const { subject, oneOf } of conditions) expect(oneOf).toContain(row[subject[1] - 1])
        }
      })
    },
  )
})

describe('a pattern', () => {
  const placesOf = (...names: string[]) =>
    wordPlacesOf(
      names.map((name) => ({ name, values: / 0$|segment -?1$/.test(name) ? ['a'] : ['a', '_'] })),
    )
  const window = placesOf(
    'letter -3',
    'letter -2',
    'letter -1',
    'letter 0',
    'letter +1',
    'letter +2',
  )
  const ends = placesOf('segment 1', 'segment 2', 'segment -3', 'segment -2', 'segment -1')
  const syllables = placesOf(
    ...['-2', '-1'].flatMap((at) => ['onset', 'nucleus', 'coda'].map((part) => `${part} ${at}`)),
  )

  test.each([
    [
      'e → X / {b,d,g} a _ #',
      window,
      [
        is('letter -2', 'b', 'd', 'g'),
        is('letter -1', 'a'),
        is('letter 0', 'e'),
        is('letter +1', '_'),
        is('letter +2', '_'),
      ],
    ],
    ['· → X / {#,s} (·) (·) _', window, [is('letter -3', '_', 's')]],
    ['c → X', window, [is('letter 0', 'c')]],
    [
      '· → X / _ ¬{e,","} "#"',
      window,
      [{ subject: 'letter +1', noneOf: ['e', ','] }, is('letter +2', '#')],
    ],
    ['… a · # → X, if gender is f', ends, [is('gender', 'f'), is('segment -2', 'a')]],
    ['# · e … t # → X', ends, [is('segment 2', 'e'), is('segment -1', 't')]],
    [
      '· → X / # (·) a · _',
      { ...window, before: ['letter -4', ...window.before] },
      [is('letter -4', '_'), is('letter -2', 'a')],
    ],
    ['# (·) t # → X', ends, [is('segment -3', '_'), is('segment -1', 't')]],
    [
      '… n . · {a,o} ∅ # → X',
      syllables,
      [is('coda -2', 'n'), is('nucleus -1', 'a', 'o'), is('coda -1', '_')],
    ],
  ])('reads %s', (text, places, conditions) => {
    expect(plainPhrase(patternPhrase({ conditions, outcome: 'X' }, places))).toBe(text)
  })

  test('is not made of a rule that tests no letter', () => {
    expect(patternPhrase({ conditions: [is('gender', 'f')], outcome: 'X' }, ends)).toBeUndefined()
  })
})

describe('windows that another program made', () => {
  const words = 'cat cent cot city cut cell call cite cap cede cod cist'.split(' ')
  const windows = words.flatMap((word) =>
    [...word].map((letter, at) => {
      const sound = letter === 'c' ? ('ei'.includes(word[at + 1]) ? 's' : 'k') : '0'
      return [...`__${word}__`.slice(at, at + 5), sound]
    }),
  )
  const text = windows.map((row) => row.join(' ')).join('\n')

  test('give a saved model patterns', async () => {
    const { model } = await savedModel('ripper', 'windows.txt', text)
    expect(plainViews(model.views())).toMatch(/if column 4 is i, then s .*\n +· → s \/ _ i\n/)
  })

  test('give neighbours their whole words', async () => {
    const { model, rowsOf: read } = await savedModel('ib1', 'windows.txt', text)
    const { dataset } = await read('new.txt', 'e n t _ _ 0\n_ _ c e n s')
    const from = (row: number) => columnOf(neighbours(model.explain(dataset, row)), 'From')[1]
    expect([from(0), from(1)]).toEqual(['cen[t]', '[c]ent'])
  })

  test('are not seen in rows that do not slide', async () => {
    const mixed = windows.toSorted().map((row) => row.join(' '))
    const { model } = await savedModel('ripper', 'windows.txt', mixed.join('\n'))
    expect(model.saved.places).toBeUndefined()
  })
})

describe('a neighbour', () => {
  const train = rowsOf(readFileSync(endings(), 'utf8'))
    .slice(1, 80)
    .map(([word, suffix]) => [...word.slice(1), suffix])

  test.each(['ib1', 'ib2', 'ib3', 'pebls', 'tribl', 'tribl2'])(
    'of %s comes from lines with its values and class',
    async (learner) => {
      const run = await learn({
        learner,
        train,
        test: [['?', '?', train[0][2], 'n']].concat(rowsOf('?,?,?,n')),
      })
      const table = neighbours(await run.explain(0)) ?? neighbours(await run.explain(1))
      expect(table.rows.length).toBeGreaterThan(1)
      for (const [, , from, label, ...cells] of table.rows.slice(1)) {
        const own = [...cells.slice(0, 3), label].map((cell) => cell.marked ?? cell)
        for (const line of from.split('; ')) expect(train[Number(line.slice(5)) - 1]).toEqual(own)
      }
    },
  )

  test('in leave-one-out is never the item, even if they are alike', async () => {
    const { explain } = await learn({ learner: 'ib1', train: rowsOf('a,X a,Y b,X') })
    expect(columnOf(neighbours(await explain(2)), 'From')).toEqual(['', 'line 1', 'line 2'])
  })

  test('of a saved model has its line, and no value of an ignored column', async () => {
    const text = 'who,end,pl\nAnnika,t,en\nBertil,l,\nCarola,r,s\n'
    const { model, rowsOf: read } = await savedModel('ib1', 'nouns.csv', text, { ignored: ['who'] })
    const { dataset } = await read('new.csv', 'end\nr\n')
    expect(columnOf(neighbours(model.explain(dataset, 0)), 'From')).toEqual(['', 'line 4'])
    expect(JSON.stringify(model.saved)).not.toContain('Carola')
  })

  test('of MBT is a token among its words, whether known or not', async () => {
    const corpus = 'we/P walk/V home/N\nthe/D long/A walk/N ends/V here/R now/R'
    const { explain } = await tag({
      learner: 'mbt',
      settings: { knownLearner: { id: 'ib1', settings: {} } },
      train: corpus,
      test: 'the/D long/A walk/N mends/V',
    })
    const from = async (item: number) => columnOf(neighbours(await explain(item)), 'From')[1]
    expect(await from(2)).toMatch(/^the long \[walk\] ends here \(line \d+\)$/)
    expect(await from(3)).toMatch(/^long walk \[ends\] here now \(line \d+\)$/)
  })

  test('of the tagger that TBL starts from is a token among its words', async () => {
    const tagger = { id: 'mbt', settings: { knownLearner: { id: 'ib1', settings: {} } } }
    const { explain } = await tag({
      learner: 'tbl',
      settings: { start: 'tagger', tagger },
      train: 'we/P walk/V home/N\nthe/D long/A walk/N ends/V here/R now/R\n'.repeat(6),
      test: 'the/D long/A walk/N ends/V',
    })
    expect(columnOf(neighbours(await explain(2)), 'From')[1]).toMatch(/^the long \[walk\] ends/)
  })

  test.each(['mbt', 'tbl'])('of a saved %s cannot give away the text', async (learner) => {
    const corpus = 'we/P walk/V home/N\nthe/D long/A walk/N ends/V here/R now/R\n'
    const { origins } = (await savedModel(learner, 'corpus.txt', corpus)).model.saved
    expect(origins.lines).toHaveLength(9)
    expect(origins.text).toBeUndefined()
  })

  test('of a token in a text is cited by its line in the saved tagger’s corpus', async () => {
    const corpus = 'we/P walk/V home/N\nthe/D long/A walk/N ends/V here/R now/R\n'
    const { model } = await savedModel('mbt', 'corpus.txt', corpus)
    const { dataset } = await readNewRows(model.saved.pipeline, 'the long talk ends here')
    expect(columnOf(neighbours(model.explain(dataset, 2)), 'From')[1]).toBe('line 2')
  })

  test('of a delegate is not taken for a row of its caller', () => {
    const examples = { rows: [[3]] }
    const view = { kind: 'table', title: 'Neighbours', columns: ['A'], rows: [['a']] }
    const learner = { views: () => [{ ...view, examples }] }
    expect(delegateOf(learner, {}, {}).views(null)).toEqual([{ ...view, innerExamples: examples }])
  })
})

test('the command shows a recipe’s words beside families, and patterns under rules', () => {
  const recipe = scratchFile('recipe.json', JSON.stringify({ version: 2, steps: [LAST_TWO] }))
  const [data, model] = [endings(), join(scratchFolder(), 'model')]
  const train = (learner: string) =>
    kindredJson([
      'train',
      '--learner',
      learner,
      '--train',
      data,
      '--recipe',
      recipe,
      '--out',
      model,
    ])
  train('fambl')
  const [{ rules, cited }] = kindredJson(['show', model]).views
  expect(cited.flat().length).toBeGreaterThanOrEqual(rules.length)
  rules.forEach(({ conditions: [, last], outcome }, at) => {
    for (const word of cited[at]) {
      expect(last.oneOf).toContain(word.at(-1))
      expect(readFileSync(data, 'utf8')).toContain(`\n${word},${outcome}`)
    }
  })
  train('ripper')
  expect(kindred(['show', model]).stdout).toMatch(
    /if segment -1 is (.), then (\w+) .*\n +… \1 # → \2\n/,
  )
})
