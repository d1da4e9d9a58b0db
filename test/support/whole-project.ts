// A project that holds one of everything, and all that the app shows of it. The data is invented.
import { chosen, call, importData, runStudy } from './app-calls'
import type { App } from './app'
import { scratchFile } from './scratch'

const PAIRS = `cat,cats dog,dogs rug,rugs hat,hats bug,bugs kiss,kisses boss,bosses box,boxes
miss,misses fox,foxes lily,lilies fly,flies city,cities`
const NOUNS = `singular,plural\n${PAIRS.replaceAll(' ', '\n')}\n`
const STEPS = [
  { step: 'words', options: { word: 'singular', answer: 'plural', classes: 'change', last: 2 } },
]
const CORPUS = 'the/DT walk/NN ends/VB ./.\nwe/PR like/VB to/TO walk/VB ./.\n'.repeat(3)
const RESPONSES = 'singular,answer,people\nwug,wugs,9\nwug,wuges,1\nniss,nisses,7\nniss,nisss,3\n'
const ALL = { start: 0, count: 100 }

const learner = (id: string, settings = {}) => ({ id, settings })

/** Fills the open project. Its first study, model and dataset are those of the nouns. */
export async function fillProject(app: App, project: () => unknown) {
  const datasetId = await importData(app, scratchFile('nouns.csv', NOUNS), { steps: STEPS })
  const more = scratchFile('more.csv', 'singular,plural\nmug,mugs\nloss,losses\nox,oxen\n')
  const testFileId = await call(app, 'data.importTestFile', {
    ...(await chosen(app, more)),
    datasetId,
  })
  const corpusId = await importData(app, scratchFile('walks.txt', CORPUS), {
    roles: { class: 'tag' },
  })

  const study = async (name, datasets, split, learners, variations?) => {
    const request = { name, question: 'Which is better?', datasets, split, learners, variations }
    const studyId = await call(app, 'studies.create', request)
    await runStudy(app, project, studyId)
    return studyId
  }
  const folds = { kind: 'folds', folds: 3, seed: 7 }
  const three = [learner('majority'), learner('igtree'), learner('ib1', { k: 2 })]
  const studyId = await study('Folds', [{ datasetId }], folds, three)
  const tuned = { ...learner('ib1'), tune: { k: [1, 3] } }
  await study('Test file', [{ datasetId, testFileId }], { kind: 'test-file', seed: 1 }, [tuned], {
    learningCurve: [0.5],
  })
  await study('Tagging', [{ datasetId: corpusId }], { ...folds, folds: 2 }, [learner('bigram')])
  const panels = [{ id: 1, kind: 'folds', title: 'Mine', options: { form: 'chart' } }]
  await call(app, 'results.saveDashboard', { studyId, spec: { panels } })
  await call(app, 'results.dashboard', { studyId })

  await call(app, 'models.train', { datasetId, learner: learner('igtree'), seed: 1 })
  const tagger = { datasetId: corpusId, learner: learner('most-frequent-tag'), seed: 1 }
  const modelId = await call(app, 'models.train', tagger)
  const textId = await call(app, 'texts.add', { modelId, given: 'the wug ends.' })
  await call(app, 'texts.correct', { textId, corrections: [{ row: 1, tag: 'NN' }] })
  await call(app, 'texts.retrain', { textId, modelId })
  await call(app, 'wug.run', {
    datasetId,
    file: await chosen(app, scratchFile('people.csv', RESPONSES)),
    design: {
      inputs: { singular: 'singular' },
      answer: 'answer',
      isWritten: true,
      figure: { column: 'people', is: 'count' },
    },
    learners: [learner('ib1')],
    seed: 1,
  })

  const keep = (form, fields) => call(app, 'drafts.keep', { project: project().file, form, fields })
  const { ticket } = await chosen(app, scratchFile('later.csv', NOUNS))
  await keep({ kind: 'import', file: { ticket, name: 'later.csv' } }, { steps: STEPS })
  await keep({ kind: 'training', id: datasetId }, { learnerId: 'ib1', settings: { k: 3 } })
}

/** It leaves out what a later Kindred may word in another way. */
export async function shownOf(app: App, { file, datasets, studies, models, texts, wugTests }) {
  const each = async (things, show) => {
    const shown = []
    for (const thing of things) shown.push(await show(thing))
    return shown
  }
  const shown = {
    datasets: await each(datasets, async ({ id, name, roles, recipe, testFiles }) => ({
      ...{ name, roles, recipe, testFiles },
      rows: await call(app, 'data.rows', { datasetId: id, ...ALL }),
    })),
    studies: await each(studies, async ({ id, name, question, split, variations, runs }) => ({
      ...{ name, question, split, variations },
      dashboard: (await call(app, 'results.dashboard', { studyId: id })).spec,
      runs: await each(runs, async (run) => {
        const filter = { runId: run.id, status: 'scored', ...ALL }
        const { counts, items } = await call(app, 'results.items', filter)
        const answers = items.map(({ fold, line, gold, predicted, distribution }) =>
          [
            fold,
            line,
            gold,
            predicted,
            ...distribution.flatMap(({ name, probability }) => [name, probability]),
          ].join(' '),
        )
        return { ...run, counts, answers }
      }),
    })),
    models: await each(models, async ({ id, name, datasetId }) => {
      const request = { modelId: id, given: { kind: 'training' }, onlyWrong: false, ...ALL }
      const { entries } = await call(app, 'models.apply', request)
      const answers = entries.flatMap(({ items }) => items.map(({ predicted }) => predicted))
      return { name, datasetId, answers: answers.join(' ') }
    }),
    texts: await each(texts, async ({ id, name }) => {
      const request = { textId: id, modelId: models.at(-1).id, ...ALL }
      const { sentences, lines } = await call(app, 'texts.page', request)
      const tokens = sentences.flatMap(({ tokens }) => tokens)
      return { name, tokens: tokens.map(({ word, settled }) => `${word}/${settled[lines[0]]}`) }
    }),
    wugTests: await each(wugTests, ({ id }) => call(app, 'wug.report', { wugId: id })),
    drafts: await each(await call(app, 'drafts.list', { project: file }), async (draft) => {
      const { ticket } = draft.form.file ?? {}
      const read = ticket && (await call(app, 'data.preview', { ticket, reading: {} }))
      return { ...draft, rows: read?.firstRows }
    }),
  }
  return JSON.parse(JSON.stringify(shown))
}
