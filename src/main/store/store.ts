import type { ProjectContents } from '../../core/api'
import * as dashboards from './content/dashboards'
import * as datasetSaving from './content/dataset-saving'
import * as datasets from './content/datasets'
import { lastDeletion, markDeleted, undoDelete } from './content/deleting'
import { consequencesOfDeleting } from './content/dependants'
import * as drafts from './content/drafts'
import * as items from './content/items'
import * as jobs from './content/jobs'
import * as models from './content/models'
import { rename } from './content/names'
import { studyResults } from './content/results'
import * as runs from './content/runs'
import { hasSource, loadSource } from './content/sources'
import * as studies from './content/studies'
import * as studyDatasets from './content/study-datasets'
import * as texts from './content/texts'
import * as wug from './content/wug'
import type { Db } from './file/sql'
import { Session, type SessionOptions } from './session'

function contents(db: Db): ProjectContents {
  const last = lastDeletion(db)
  return {
    datasets: datasets.listDatasets(db),
    studies: studies.listStudies(db),
    models: models.listModels(db),
    texts: texts.listTexts(db),
    wugTests: wug.listWugTests(db),
    lastDeleted: last?.name,
    consequences: last && consequencesOfDeleting(db, last.source, last.id),
  }
}

const operations = {
  ...datasets,
  ...datasetSaving,
  ...studies,
  ...studyDatasets,
  ...runs,
  ...jobs,
  ...dashboards,
  ...models,
  ...items,
  ...texts,
  ...wug,
  ...drafts,
  contents,
  hasSource,
  loadSource,
  markDeleted,
  rename,
  studyResults,
  undoDelete,
}

/** The reads whose answers hold for a whole revision, so that a worker may keep them. */
export const LASTING: readonly (keyof typeof operations)[] = [
  ...(['loadDataset', 'datasetForNewData', 'loadTestFile', 'storedPipeline'] as const),
  ...(['datasetFormat', 'splitOutline', 'loadFold', 'loadModel', 'rowsForModel'] as const),
  ...(['loadText', 'textSource', 'textsOfCorpus'] as const),
]

export interface Call {
  readonly name: keyof typeof operations | 'fetch'
  readonly input: readonly unknown[]
}

interface Fetched {
  readonly revision: string
  /** One that the worker holds from this very revision has no value. */
  readonly answers: readonly { value?: unknown; isLasting: boolean }[]
}

type WithoutDb<Operation> = Operation extends (db: Db, ...rest: infer Rest) => infer Result
  ? (...rest: Rest) => Result
  : never

/** An open project. Each operation is one transaction: it is saved whole, or not at all. */
export type Store = { [Name in keyof typeof operations]: WithoutDb<(typeof operations)[Name]> } & {
  /** What the user should know about how it was opened. */
  notice(): string | undefined
  /** Answers a worker's reads in one transaction. `known` is the revision of those that it holds. */
  fetch(reads: readonly (Call & { isHeld: boolean })[], known?: string): Fetched
} & Pick<Session, 'backUp' | 'close' | 'look' | 'saveCopy'>

const DELETIONS: readonly unknown[] = [markDeleted, undoDelete, drafts.eraseDraft]

export function openStore(file: string, options?: SessionOptions): Store {
  const session = new Session(file, options)
  const bound = Object.entries(operations).map(([name, operation]) => {
    const work = operation as (db: Db, ...input: unknown[]) => unknown
    const isDeletion = DELETIONS.includes(operation)
    return [name, (...input: unknown[]) => session.transact((db) => work(db, ...input), isDeletion)]
  })
  return {
    ...Object.fromEntries(bound),
    fetch: (reads: Parameters<Store['fetch']>[0], known?: string) =>
      session.transact((db): Fetched => {
        const { revision } = session
        const answers = reads.map(({ name, input, isHeld }) => {
          const own = name as keyof typeof operations
          if (isHeld && known === revision) return { isLasting: true }
          const value: unknown = Reflect.apply(operations[own], undefined, [db, ...input])
          return { value, isLasting: LASTING.includes(own) }
        })
        return { revision, answers }
      }),
    notice: () => session.notice,
    backUp: () => session.backUp(),
    close: () => session.close(),
    look: () => session.look(),
    saveCopy: (copy: string) => session.saveCopy(copy),
  }
}
