import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { runLabel } from '../../../src/core/learners/assignments'
import { withoutNaturalClasses } from '../../../src/core/models/natural-classes'
import { seededRandom } from '../../../src/core/random'
import { plainViews } from '../../../src/core/reports/views/plain'
import { cutParts } from '../../../src/core/splits/parts'
import { matricesFor, settingsFor } from '../../../src/core/timbl/features'
import { translateTimbl } from '../../../src/core/timbl/translate'
import { makeContext } from '../../../src/runner/plugins/context'
import { findLearner } from '../../../src/runner/plugins/registry'
import { NO_PROGRESS } from '../../../src/runner/progress'
import { naturalClassesIn, phonologyOf } from '../../../src/sdk'
import { kindred } from '../../support/command'
import { datasetOf, learn, registry, rowsOf } from '../../support/learning'
import { LAST_TWO, lastSounds, OWN_TABLE, VOICELESS, voicingWords } from '../../support/phonology'
import { scratchFile, scratchFolder } from '../../support/scratch'

/** The distance from the first test item to each training row, by the row's first value. */
async function distances(train: string, item: string, settings) {
  const all = { weighting: 'none', k: 50, ...settings }
  const run = await learn({
    learner: 'ib1',
    settings: all,
    train: rowsOf(train),
    test: rowsOf(item),
  })
  const { rows } = (await run.explain(0)).find(({ title }) => title === 'Neighbours')
  const entries = rows.slice(1).map(([, distance, , , value]) => [value.marked ?? value, distance])
  return { ...run, to: Object.fromEntries(entries) }
}

describe('the distance by phonological features', () => {
  const metric = 'phonological'

  test('finds the nearest sound for one that training never had', async () => {
    const [train, items] = [rowsOf('ʃ,A m,B ɪ,C'), rowsOf('ʒ,A n,B ʊ,C')]
    const run = await learn({ learner: 'ib1', settings: { metric }, train, test: items })
    expect([run.predicted, run.notes]).toEqual([['A', 'B', 'C'], []])
  })

  test('gives FAMBL other answers than overlap does', async () => {
    const [train, items] = [rowsOf('ʃ,A m,B ɪ,C'), rowsOf('ʒ,A n,B ʊ,C')]
    const answers = async (settings) =>
      (await learn({ learner: 'fambl', settings, train, test: items })).predicted
    expect(await answers({ metric })).toEqual(['A', 'B', 'C'])
    expect(new Set(await answers({ metric: 'overlap' })).size).toBe(1)
  })

  test('takes FAMBL to the family with the nearest sound, among more values than its index has cells', async () => {
    const clusters = [...'ptkbdmnszʃ'].flatMap((first) =>
      [...'ɪʊɑlwjʒθ'].map((next) => first + next),
    )
    const rows = clusters.map((value, at) => [value, 'ABC'[Math.floor(at / 7) % 3]])
    const isTested = (_: string[], at: number) => at % 9 === 4
    const [train, items] = [rows.filter((row, at) => !isTested(row, at)), rows.filter(isTested)]
    const settings = { metric, weighting: 'none' }
    const families = await learn({ learner: 'fambl', settings, train, test: items })
    const instances = await learn({ learner: 'ib1', settings, train, test: items })
    for (const at of items.keys()) {
      const nearest = async (run, title: string) => {
        const { rows, columns } = (await run.explain(at)).find((view) => view.title === title)
        return rows[1][columns.indexOf('Distance')]
      }
      const distance = await nearest(instances, 'Neighbours')
      expect(distance).toBeLessThan(1)
      expect(await nearest(families, 'Nearest families')).toBeCloseTo(distance, 6)
    }
  })

  test('is twice the share of features that differ, and lines up clusters', async () => {
    const { to } = await distances('ʒ,A ʃp,A ʒp,A _,A ɪ,B', 'ʃ,A', { metric })
    expect(to).toMatchObject({ ʒ: 2 / 41, ʃp: 1 / 2, ʒp: (1 + 2 / 41) / 2, _: 1 })
  })

  test('names the segments that it does not know, in training and in test items', async () => {
    const { to, notes } = await distances('ʒ,A ɪ,B ж,B', 'щ,A', { metric })
    expect(Object.values(to)).toEqual([1, 1, 1])
    expect(notes.join()).toMatch(/No phonological features are known for "ж", "щ"/)
  })

  test('leaves spelling to overlap, unless it is chosen for that feature', async () => {
    const usual = await distances('b,A m,B', 'p,A', { metric })
    expect(usual.to).toEqual({ b: 1, m: 1 })
    expect(usual.notes.join()).toContain(
      'do not look like IPA, so they are compared by overlap: "f1"',
    )
    const chosen = await distances('b,A m,B', 'p,A', { featureMetrics: { f1: metric } })
    expect(chosen.to.b).toBe(2 / 41)
  })

  test('gives in leave-one-out what training without the row gives', async () => {
    const train = rowsOf('ʃ,ɪ,A ʒ,ɪ,B s,ʊ,A z,ʊ,B p,ɑ,A b,ɪ,B ʃ,ʊ,A m,ɑ,B tʃ,ɪ,A ʒ,ɑ,B')
    const settings = { metric, k: 3, vote: 'inverse-distance' }
    const { answers } = await learn({ learner: 'ib1', settings, train })
    for (const [at, row] of train.entries()) {
      const alone = await learn({
        learner: 'ib1',
        settings,
        train: train.toSpliced(at, 1),
        test: [row],
      })
      expect(answers[at].distribution.A ?? 0).toBeCloseTo(alone.answers[0].distribution.A ?? 0, 9)
    }
  })
})

test('a delegate gets the user’s table with data that its caller has made', () => {
  const featureTable = { features: ['hush'], segments: ['S', 'Z', 'p'], values: ['+', '+', '-'] }
  const surroundings = { registry, random: seededRandom(1), notes: new Set<string>(), featureTable }
  const ib1 = makeContext(surroundings, NO_PROGRESS).learner('ib1', { metric: 'phonological' })
  const dataset = datasetOf(rowsOf('p,A p,A S,B Z,B'))
  const { training, items } = cutParts(dataset, Int32Array.of(0, 1, 2), Int32Array.of(3))
  const [{ label }] = ib1.predict(ib1.train(training), items)
  expect(training.classes.values[label]).toBe('B')
})

describe('a user’s own distances', () => {
  const matrices = {
    f1: [
      ['p', 'b', 0.1],
      ['x', 'p', 0.2],
    ],
  }
  const train = 'b,A b,A b,A t,B t,B t,B p,A p,A p,A x,B x,B'

  test.each([
    [{}, { p: 0, b: 0.1, x: 0.2, t: 1 }],
    [{ unlistedPairs: 'zero' }, { p: 0, b: 0.1, x: 0.2, t: 0 }],
    [{ clipping: 2 }, { p: 0, b: 0.1, x: 1, t: 1 }],
  ])('with %j come before the usual ones', async (settings, expected) => {
    const { to, notes } = await distances(train, 'p,A', { matrices, ...settings })
    expect(to).toEqual(expected)
    expect(notes.join()).toContain('Your distances for "f1" lack "t"')
  })

  test('reach a value that training never had, and part values that MVDM would merge', async () => {
    const { to } = await distances('b,A x,A', 'p,A', { matrices, metric: 'mvdm' })
    expect(to).toEqual({ b: 0.1, x: 0.2 })
  })

  test('are refused for a feature whose values they do not name', async () => {
    await expect(distances('m,A f,B', 'm,A', { matrices })).rejects.toThrow(
      'name none of its values',
    )
  })

  test('are summed up in a run’s name', () => {
    expect(runLabel(findLearner(registry, 'ib1').manifest, { matrices })).toBe(
      'IB1 (matrices=f1:2 pairs with mean 0.1500)',
    )
  })

  const layout = {
    columns: ['word', 'class', 'coda'],
    roles: { class: 'class', ignored: ['word'] },
  }

  test.each([
    'Feature 1 not available.\n\nFeature 2\n[p,\tb] 0.1\n[,,\tp] 2\n\n',
    'feature coda\r\n[p,b] 0.9\r\n[p, p] 0\r\n[p,  b]  0,1 \r\n\r\n[,, p] 2e0',
  ])('are read from %j', (text) => {
    expect(matricesFor(text, 'm', layout)).toEqual({
      coda: [
        ['p', 'b', 0.1],
        [',', 'p', 2],
      ],
    })
  })

  test.each([
    ['-mM', '[p,\tb] 0.1', 'm, line 1: this line should be a heading'],
    ['-mM', 'Feature 2\np b 0.1', 'm, line 2: this line should be a pair'],
    ['-mM', 'Feature 2\n[p,\tb] -1', 'the distance "-1" is not a number of 0 or more'],
    ['-mM', 'Feature 3\n[p,\tb] 1', 'the data has no feature 3'],
    ['-mM', 'Feature 1\n[p,\tb] 1', '"word", which the dataset leaves out'],
    ['-mM', '', 'it holds no distances'],
    ['-mO', 'Feature 2\n[p,\tb] 1', 'has no effect on features that are compared by overlap'],
    ['-a1', '', 'has no effect on igtree'],
  ])('are refused with %s and %j', (options, text, message) => {
    expect(() =>
      settingsFor(translateTimbl(`${options} --matrixin m`), layout, { matrices: text }),
    ).toThrow(message)
  })
})

describe('natural classes', () => {
  const classOf = (name: string, all: string, some: string) =>
    naturalClassesIn([{ name, values: all.split(' ') }])(name, some.split(' '))

  test('are named in a transcription', () => {
    expect(classOf('final', 'p t ʃ b ʒ m n _', 'p t ʃ')).toBe('[−voice]')
  })

  test.each([
    ['a spelling', 'p t s b d m n', 'p t s'],
    ['an alphabet with ŋ, ɛ and ɔ', 'm n ŋ ɛ ɔ p', 'm n ŋ'],
    ['genders', 'm f n', 'm n'],
    ['a column with a cluster', 'p t ʃ b ʒ st', 'p t ʃ'],
    ['a set that lacks a member', 'p t k ʃ b ʒ', 'p k ʃ'],
    ['a set with the edge in it', 'p t ʃ b ʒ _', 'p t ʃ _'],
    ['all of the segments', 'p t ʃ ʒ _', 'p t ʃ ʒ'],
  ])('are not named in %s', (_, all, some) => {
    expect(classOf('final', all, some)).toBeUndefined()
  })

  const ENGLISH = 'p t k f θ s ʃ b d ɡ v ð z ʒ m n ŋ l ɹ w j i ɪ ɛ æ ɑ ɔ ʊ u ʌ ə _'

  test.each([
    ['p k f θ s ʃ', '[−voice] (without t)'],
    ['p t k f θ s ʃ m', '[−voice] (with m)'],
    ['p t k f θ s ʃ _', '[−voice] (with _)'],
    ['i ɛ æ ɑ u ʌ', '[+syllabic] (only 6 of 10)'],
    ['p ð m i ɑ j', undefined],
  ])('that %s is only near are named with the difference', (some, name) => {
    expect(classOf('final', ENGLISH, some)).toBe(name)
  })

  test('with their exceptions pick out just the set, whatever it is', () => {
    const [random, phonology, all] = [seededRandom(5), phonologyOf(), ENGLISH.split(' ')]
    const having = (specification: string) => (segment: string) =>
      phonology.valuesOf(segment)?.[phonology.features.indexOf(specification.slice(1))] ===
      (specification[0] === '+' ? 1 : -1)
    const starts = ['+voice', '−voice', '+syllabic', '+coronal', '−sonorant', '+continuant']
    let named = 0
    for (let turn = 0; turn < 300; turn++) {
      const set = all.filter((one) => having(starts[turn % 6])(one) !== random() < 0.08)
      const name = classOf('final', ENGLISH, set.join(' '))
      if (!name) continue
      named++
      const listAfter = (opening: RegExp) => opening.exec(name)?.[1].split(', ') ?? []
      const inClass = all.filter((one) => listAfter(/\[(.*)\]/).every((each) => having(each)(one)))
      if (name.includes('only')) {
        expect(name).toContain(`only ${set.length} of ${inClass.length})`)
        expect(inClass).toEqual(expect.arrayContaining(set))
      } else {
        const kept = inClass.filter((one) => !listAfter(/without ([^;)]*)/).includes(one))
        expect([...kept, ...listAfter(/with ([^;)]*)/)].sort()).toEqual(set.toSorted())
      }
    }
    expect(named).toBeGreaterThan(100)
  })

  const finals = rowsOf(lastSounds(300))
    .slice(1)
    .map((row) => row.slice(1))

  test.each([
    ['c45', { grouping: true }],
    ['c45-rules', { grouping: true }],
    ['ctree', {}],
    ['fambl', { families: 'probed' }],
    ['bnge', {}],
  ])(
    'stand with their members in the views of %s, and in its reasons',
    async (learner, settings) => {
      const run = await learn({ learner, settings, train: finals, test: rowsOf('p,t') })
      for (const views of [await run.views(), await run.explain(0)]) {
        const [, members] = /\[−voice\] \{(.*?)\}/.exec(plainViews(views)) ?? [
          '',
          plainViews(views),
        ]
        expect(members.split(/, ?/).sort()).toEqual(VOICELESS.toSorted())
      }
    },
  )

  test('do not reach a learner with its edited rules', async () => {
    const run = await learn({ learner: 'bnge', train: finals, test: rowsOf('p,t') })
    const [list] = await run.views()
    expect(JSON.stringify(list)).toContain('naturalClass')
    expect(JSON.stringify(withoutNaturalClasses(list))).not.toContain('naturalClass')
  })

  test('and distances come from the user’s table, in a saved model too', () => {
    const trained = (...learner: string[]) => {
      const model = join(scratchFolder(), 'saved.kindred-model')
      const { status, stderr } = kindred([
        ...['train', ...learner, '--out', model],
        ...['--features', scratchFile('own.csv', `${OWN_TABLE}\nS,+,-\nZ,-,-`)],
        ...['--train', scratchFile('words.csv', voicingWords(300))],
        ...[
          '--recipe',
          scratchFile('recipe.json', JSON.stringify({ version: 2, steps: [LAST_TWO] })),
        ],
      ])
      expect(status, stderr).toBe(0)
      return model
    }
    expect(kindred(['show', trained('--learner=ctree')]).stdout).toContain('[+hard]')
    const ib1 = trained('--learner=ib1', '--set=metric=phonological')
    expect(kindred(['predict', ib1, '--words', 'b a S', 'b a Z']).stdout).toMatch(
      /\nt\tb a S.*\nd\tb a Z/,
    )
  })
})
