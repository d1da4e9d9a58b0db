import { join } from 'node:path'
import { app, utilityProcess, type MessagePortMain } from 'electron'
import { freeMemory } from '../../runner/pool/memory'
import { Pool, type StartWorker } from '../../runner/pool/pool'
import type { TaskInput, TaskName, TaskOptions, TaskOutput } from '../../runner/pool/tasks'
import { availableCores } from '../../runner/threads/cores'
import { POOL_PROCESS } from '../shell/locations'
import { portTo } from '../store/client'
import type { Store } from '../store/store'
import {
  deferred,
  type Deferred,
  stepsOf,
  task,
  type Lazy,
  type Resolved,
  type Resolver,
} from './deferred'
import { clearLent, writeLent } from './lent-cores'

/** Each process holds a copy of the dataset, so memory runs out before a large machine's cores do. */
const MOST_PROCESSES = 8
const WARM_PROCESSES = 2

const cores = availableCores()
const size = Math.min(cores, MOST_PROCESSES)
let started = 0

function startProcess(
  folder: string,
  { onReply, onDeath }: Parameters<StartWorker>[0],
): ReturnType<StartWorker> {
  const lent = join(folder, `lent-cores-${++started}`)
  const child = utilityProcess.fork(POOL_PROCESS, [String(cores), lent], {
    serviceName: 'Kindred job',
  })
  child.on('message', onReply).on('exit', (code) => onDeath(`exit code ${code}`))
  return {
    send: (request) => child.postMessage(request),
    hand: (port) => child.postMessage(undefined, [port as MessagePortMain]),
    lend: (helpers) => writeLent(lent, helpers),
    kill() {
      clearLent(lent)
      // A process that is still starting cannot be ended yet.
      if (!child.kill()) child.once('spawn', () => child.kill())
    },
  }
}

/** Steps that need the same data, which the worker that last had one of them still holds. */
const SUBJECTS: Readonly<Record<string, readonly (TaskName | keyof Store)[]>> = {
  file: ['previewSource', 'previewPipeline', 'listValues', 'buildDataset', 'buildTestSheet'],
  split: ['addStudy', 'loadFold'],
}

function subjectOf(root: Deferred): unknown {
  const steps = stepsOf(root)
  const shared = Object.keys(SUBJECTS).find((subject) =>
    steps.some(({ name }) => SUBJECTS[subject].some((own) => own === name)),
  )
  const own =
    steps.find(({ kind }) => kind === 'kept task') ?? steps.find(({ kind }) => kind === 'task')
  return shared ?? (own ?? root).name
}

/** The app's pool, whose tasks take deferred values. */
export class ProcessPool extends Pool implements Resolver {
  constructor() {
    const folder = app.getPath('userData')
    super((listener) => startProcess(folder, listener), size, freeMemory, cores)
  }

  override run<Name extends TaskName>(
    name: Name,
    input: Lazy<TaskInput<Name>>,
    options?: TaskOptions,
  ): Promise<TaskOutput<Name>> {
    return this.get(task(name, input), options) as Promise<TaskOutput<Name>>
  }

  get<Value>(value: Value, options?: TaskOptions): Promise<Resolved<Value>> {
    const root = deferred(value)
    return this.submit(root, {
      ...options,
      subject: subjectOf(root),
      connect: async ({ store, title = '' }) => portTo(await root.storeOf(store, title)),
    })
  }

  override warmUp(): void {
    super.warmUp(Math.min(size, WARM_PROCESSES))
  }
}
