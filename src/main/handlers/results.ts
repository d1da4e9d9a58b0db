import { dirname } from 'node:path'
import * as z from 'zod'
import type { ResultsApi } from '../../core/bridge'
import { EXPORTS, OUTCOMES } from '../../core/bridge/results'
import { WORD_KINDS } from '../../core/tagging/familiarity'
import { askToSave } from '../dialogs'
import { storedJob } from '../runs'
import { id, paging } from '../schemas'
import type { Handlers } from './handler'

const study = z.object({ studyId: id })
const run = z.object({ runId: id })
const job = run.extend({ fold: id })

export const results: Handlers<ResultsApi> = {
  scores: { input: study, handle: ({ store }, { studyId }) => store.studyResults(studyId) },
  confusions: { input: run, handle: ({ store }, { runId }) => store.confusions(runId) },
  items: {
    input: run.extend({
      ...paging,
      outcome: z.enum(OUTCOMES),
      byWord: z.boolean().optional(),
      words: z.enum(WORD_KINDS).optional(),
      fold: id.optional(),
      gold: z.string().optional(),
      predicted: z.string().optional(),
    }),
    handle: ({ store }, filter) => store.items(filter),
  },
  explain: {
    input: job.extend({ position: z.int().nonnegative() }),
    async handle(workbench, input) {
      const options = workbench.inspection(`item ${input.position} of fold ${input.fold}`)
      const request = { job: await storedJob(workbench, input), item: input.position }
      return workbench.pool.run('explainItem', request, options)
    },
  },
  viewModel: {
    input: job,
    async handle(workbench, input) {
      const options = workbench.inspection()
      return workbench.pool.run('viewModel', await storedJob(workbench, input), options)
    },
  },
  export: {
    input: study.extend({ what: z.enum(EXPORTS) }),
    async handle(workbench, { studyId, what }) {
      const { store, file } = workbench.project
      const { name, runs } = await store.studyOverview(studyId)
      const suggestion = { folder: dirname(file), name: `${name} ${what}`, extension: '.csv' }
      const target = await askToSave(workbench.window, `Export ${what}`, suggestion)
      if (target === undefined) return
      await store.exportCsv(studyId, what, target)
      const isWhole = runs.every(({ state }) => state === 'finished')
      const which = isWhole ? what : `${what} of the finished folds`
      workbench.tell({ kind: 'notice', message: `Saved the ${which} as ${target}` })
    },
  },
}
