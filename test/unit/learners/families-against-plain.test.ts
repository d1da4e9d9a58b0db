import { describe, expect, test } from 'vitest'
import { range } from '../../../src/core/data/column'
import { seededRandom, shuffled } from '../../../src/core/random'
import { inventor } from '../../support/invented'
import { learn } from '../../support/learning'
import {
  plainBnge,
  plainFambl,
  plainNge,
  plainRise,
  plainSpace,
  ranked,
} from '../../support/plain-families'

const make = inventor(3)
const withGaps = (row: string[]) => (make.below(8) ? row : row.with(make.below(5), ''))
const word = () => `w${Math.floor(400 * make.random() ** 2.5)}`

/** How to make the rows, and how many of the first features are numbers. */
const TABLES = {
  'many ties': [(rows) => make.ties(rows), 0],
  'numbers with gaps': [(rows) => make.numbers(rows).map(withGaps), 4],
  'rare words': [(rows) => make.ties(rows, 2, 5).map((row) => [word(), word(), ...row]), 0],
}

describe.for(Object.entries(TABLES))('on %s', ([, [rowsOf, numeric]]) => {
  const [train, items] = [rowsOf(numeric ? 80 : 130), rowsOf(40)]
  const names = train[0].slice(1).map((_, at) => `f${at + 1}`)
  const weights = [1, 0.5, 0, 0.5, 0.75].slice(0, names.length)
  const own = {
    weighting: 'own',
    featureWeights: Object.fromEntries(names.map((name, at) => [name, weights[at]])),
  }
  const metricsOf = (symbols) => names.map((_, at) => (at < numeric ? 'numeric' : symbols))
  const shuffler = () => {
    const random = seededRandom(1, 1)
    return (all) => Array.from(shuffled(range(0, all.length), random), (at) => all[at])
  }

  async function expectSame(learner, settings, space, { list, scores }) {
    const result = await learn({ learner, settings, train, test: items })
    const [{ rules }] = await result.views()
    const shown = rules.map(({ conditions, outcome }) => {
      const box = names.map((name) => {
        const found = conditions.find(({ subject }) => subject === name)
        return found ? (found.oneOf ?? [`${found.atLeast}`, `${found.atMost}`]) : null
      })
      return space.text({ box, outcome })
    })
    expect(shown.sort()).toEqual(list.map(space.text).sort())
    expect(result.predicted).toEqual(
      items.map((item) => ranked(list, (entry) => scores(entry, space.pointOf(item)))[0].outcome),
    )
    return result
  }

  test.for([
    ['overlap', {}],
    ['overlap', { seedInMean: false }],
    ['overlap', { boundaries: 'free' }],
    ['overlap', { ties: 'vote' }],
    ['mvdm', {}],
    ['mvdm', { seedInMean: false, boundaries: 'free', ties: 'vote' }],
  ])('FAMBL with %s and %o is its definition', async ([metric, chosen]) => {
    const reading = { seedInMean: true, boundaries: 'all', ties: 'counts', ...chosen }
    const metrics = metricsOf(metric)
    const space = plainSpace(train, { metrics })
    const plain = plainFambl(train, space, weights, shuffler(), reading)
    const featureMetrics = Object.fromEntries(names.map((name, at) => [name, metrics[at]]))
    const settings = { ...own, featureMetrics, ...chosen }
    const { details } = await expectSame('fambl', settings, space, plain)
    expect(details.probed.families).toBe(plain.probed.length)
    expect(details).toMatchObject({ medianK: plain.medianK, medianDistance: plain.medianDistance })
  })

  test('NGE is its definition', async () => {
    const space = plainSpace(train, { metrics: metricsOf('overlap'), squared: true })
    const settings = { seeds: 5, weightStep: 0.2 }
    const plain = plainNge(train, space, weights, shuffler(), settings)
    await expectSame('nge', { ...own, ...settings }, space, plain)
  })

  test('BNGE is its definition', async () => {
    const space = plainSpace(train, { metrics: metricsOf('overlap'), squared: true })
    await expectSame('bnge', { ...own, partners: 3 }, space, plainBnge(train, space, weights, 3))
  })

  test('RISE is its definition', async () => {
    const options = { metrics: metricsOf('mvdm'), squared: true, missingGap: 0, scale: 2 }
    const space = plainSpace(train, options)
    await expectSame('rise', {}, space, plainRise(train, space))
  })
})
