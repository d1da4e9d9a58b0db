import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../../../build/setup.js'
import { makeSplit } from '../../../src/core/splits/split'
import { buildDataset } from '../../../src/runner/datasets/datasets'
import { jobsOf, planRun } from '../../../src/runner/jobs/run'
import { withLearner } from '../../../src/runner/jobs/run-job'
import { makeContext } from '../../../src/runner/plugins/context'
import { loadRegistry } from '../../../src/runner/plugins/registry'
import { NO_PROGRESS } from '../../../src/runner/progress'
import { kindred } from '../../support/command'
import { homeWithPlugin } from '../../support/plugins'
import { interlinearOf } from '../../support/token-forms'
import { requested } from '../../support/wug'

/** It tells all that it was shown. */
const SOURCE = `(() => {
  const cells = ({ name, values, codes }) => [name, Array.from(codes, (code) => values[code])]
  return {
    train: (data) => ({ shown: JSON.stringify(data), annotation: data.annotation?.map(cells), taught: 0 }),
    withExamples: (model, data) => ({ ...model, taught: model.taught + data.rows }),
    predict: (model, items) =>
      Array.from(items.features[0].codes, () => ({
        forms: [[JSON.stringify(items).slice(0, 9000), 1]],
        annotation: [{ morphs: String(model.taught), ['__proto__']: 'text' }],
      })),
    summarise: ({ shown, annotation }) => ({ size: 1, details: { shown, annotation } }),
  }
})()`

function homeWith(source: string) {
  const learner = {
    ...{
      id: 'spy',
      name: 'Spy',
      kind: 'tagger',
      outcomes: ['form'],
      summary: '',
      sizeUnit: 'items',
    },
    ...{ defaultClass: ['morph glosses'], fills: ['morphs', 'gloss'], settings: {} },
    capabilities: { numericFeatures: false, missingValues: true, instanceWeights: false },
  }
  return homeWithPlugin('spy', source, { learners: [learner] })
}

test('an installed tagger of forms gets the training part’s annotation alone, and gives its own', async () => {
  const registry = loadRegistry(join(ROOT, 'out', 'plugins'), join(homeWith(SOURCE), 'plugins'))
  const sentences = [1, 2, 3].map((at) => `ka${at}-mo/secret${at}-PL bare${at}`)
  const file = requested('text.flextext', interlinearOf(sentences))
  const roles = { class: 'morph glosses' }
  const { dataset } = await buildDataset({ file, others: {}, steps: [], roles })
  const split = makeSplit(dataset, { kind: 'folds', folds: 3, seed: 1 })

  for (const job of jobsOf(registry, planRun(registry, 'spy', {}, dataset), split)) {
    const held = 1 + (job.fold.test[0] >> 1)
    await withLearner(job, (trainer) => {
      const { learner } = trainer
      const { model, training, items } = trainer.fit(job.fold.train, job.fold.test)
      const context = makeContext({ registry, random: () => 0, notes: new Set() }, NO_PROGRESS)
      const { shown, annotation } = learner.summarise(model).details
      const others = [1, 2, 3].filter((at) => at !== held)
      expect(annotation).toEqual([['morphs', others.flatMap((at) => [`ka${at} mo`, ''])]])

      const taught = learner.withExamples(model, training, context)
      const [{ forms, annotation: given }] = learner.predict(taught, items, context)
      expect(Object.entries(given[0])).toEqual([
        ['morphs', '4'],
        ['__proto__', 'text'],
      ])
      expect(shown).toContain(`secret${others[0]}`)
      expect(forms[0][0]).toContain(`ka${held}mo`)
      for (const hidden of [`secret${held}`, `ka${held} mo`])
        expect(shown + forms[0][0]).not.toContain(hidden)
    })
  }
})

test.for([
  ['[{ morphs:', '[{}, { morphs:', /ranked forms.*an entry for each form/],
  ['String(model.taught)', 'model.taught', /ranked forms.*annotation that is not text/],
  [
    '({ ...model, taught: model.taught + data.rows })',
    '(model.taught++, model)',
    /further examples.*changed the model/,
  ],
])('the kit fails a tagger of forms that has %s as %s', ([proper, faulty, failure]) => {
  const source = SOURCE.replace('JSON.stringify(items).slice(0, 9000)', '"x"').replace(
    proper,
    faulty,
  )
  const { status, stdout } = kindred(['plugin', 'check', join(homeWith(source), 'plugins', 'spy')])
  expect([status, stdout]).toEqual([1, expect.stringMatching(new RegExp(failure.source, 's'))])
})
