import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ROOT } from '../../../build/setup.js'
import { range } from '../../../src/core/data/column'
import { defaultSettings } from '../../../src/core/learners/settings'
import { seededRandom } from '../../../src/core/random'
import { cutParts } from '../../../src/core/splits/parts'
import { runJob } from '../../../src/runner/jobs/run-job'
import { makeContext } from '../../../src/runner/plugins/context'
import { loadLearner } from '../../../src/runner/plugins/loader'
import { findLearner, loadRegistry } from '../../../src/runner/plugins/registry'
import { inventor } from '../../support/invented'
import { datasetOf, registry } from '../../support/learning'
import { learnerWith } from '../../support/misbehaviour'
import { homeWithPlugin } from '../../support/plugins'

/** Ratings under equal weights give distances that differ only by rounding, and words rare values. */
function invent(seed: number) {
  const { below, times, random } = inventor(seed)
  const pick = <T>(...items: T[]) => items[below(items.length)]
  const isRatings = seed % 2 === 0
  const [width, values] = isRatings ? [pick(4, 6), pick(7, 11)] : [pick(2, 4, 14), pick(3, 40)]
  const cell = () => (isRatings ? String(below(values)) : `w${Math.floor(values * random() ** 3)}`)
  const rows = times(190, () => [...times(width, cell), `c${below(3)}`])
  const dataset = datasetOf(rows, seed % 5 === 0 ? rows.map(() => 0.5 + below(3)) : undefined)
  const candidates = times(40, () => ({
    numbers: 'labels',
    metric: isRatings ? 'numeric' : pick('overlap', 'mvdm'),
    weighting: isRatings ? 'none' : pick('none', 'gain-ratio'),
    threshold: pick(1, 2, 4),
    k: pick(1, 2, 3, 7, 12),
    vote: pick('equal', 'inverse-distance', 'inverse-linear', 'exponential-decay'),
    ties: pick('next-ring', 'commonest', 'random'),
    exactMatch: random() < 0.2,
  }))
  return { ...cutParts(dataset, range(0, 150), range(150, 190)), candidates }
}

test.each(['ib1', 'tribl', 'tribl2'])(
  '%s gives each candidate just the predictions of its own model',
  (id) => {
    const registered = findLearner(registry, id)
    const learner = loadLearner(registered)
    const context = () =>
      makeContext({ registry, random: seededRandom(1, 1), notes: new Set() }, () => {})
    for (let seed = 0; seed < 12; seed++) {
      const { training, items, candidates } = invent(seed)
      const all = candidates.map((own) => ({
        ...defaultSettings(registered.manifest.settings),
        ...own,
      }))
      const shared = new Map(learner.predictEach(training, all, items, context()))
      all.forEach((settings, at) => {
        const alone = learner.predict(
          learner.train(training, settings, context()),
          items,
          context(),
        )
        expect(JSON.stringify(shared.get(at)), `seed ${seed}`).toBe(JSON.stringify(alone))
      })
    }
  },
)

describe('tuning an installed learner', () => {
  /** Its models always give the rare class. Its shortcut differs, to show where that is used. */
  async function tuned(predictEach: string) {
    const source = learnerWith(`
      train: ({ classes }) => ({ rare: classes.values.indexOf('rare') }),
      predict: ({ rare }, { rows }) => Array(rows).fill({ label: rare, distribution: [[rare, 1]] }),
      *predictEach({ classes }, candidates, { rows }) {
        const all = (name, label = classes.values.indexOf(name)) =>
          Array(rows).fill({ label, distribution: [[label, 1]] })
        ${predictEach}
      }`)
    const home = homeWithPlugin('each', source, {
      learners: [
        {
          id: 'each',
          name: 'Each',
          kind: 'classifier',
          summary: '',
          sizeUnit: 'items',
          capabilities: { numericFeatures: false, missingValues: false, instanceWeights: false },
          settings: { n: { type: 'integer', label: 'N', help: '', default: 1 } },
        },
      ],
    })
    const rows = Array.from({ length: 45 }, (_, at) => [`w${at}`, at % 4 ? 'common' : 'rare'])
    const job = {
      registry: loadRegistry(join(ROOT, 'out', 'plugins'), join(home, 'plugins')),
      learner: 'each',
      settings: { n: 1 },
      tuning: { n: [1, 2, 3] },
      dataset: datasetOf(rows),
      fold: { train: range(0, 40), test: range(40, 45), leaveOneOut: false },
      foldNumber: 1,
      seed: 1,
    }
    return (await runJob(job, () => {})).tuned
  }

  test('takes the candidates that it gives, in any order', async () => {
    const given = `yield [2, all('rare')]; yield [candidates.findIndex(({ n }) => n === 2), all('common')]`
    expect(await tuned(given)).toEqual({ n: 2 })
  })

  test.each([
    ['throws', 'throw new Error("no")'],
    ['gives a class that is none', 'yield [1, all("common", 7)]'],
    ['gives a candidate twice', 'yield [1, all("common")]; yield [1, all("common")]'],
    ['gives too few predictions', 'yield [1, all("common").slice(1)]'],
  ])('trains each candidate if it %s', async (_, fault) => {
    expect(await tuned(fault)).toEqual({ n: 1 })
  })
})
