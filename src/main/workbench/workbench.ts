import { EventEmitter } from 'node:events'
import type { BrowserWindow } from 'electron'
import type { AppEvent, Call, Calls, ProjectContents } from '../../core/api'
import { InputError, messageOf } from '../../core/errors'
import { asSetUp } from '../../core/learners/former-values'
import { isSameFile } from '../../runner/files/files'
import type { Registry } from '../../runner/plugins/registry'
import { URGENT, type TaskOptions } from '../../runner/pool/tasks'
import { unusedPath } from '../shell/file-names'
import {
  backupsFolder,
  isShortOfRoom,
  isStandIn,
  PROJECT_EXTENSION,
  projectName,
  projectsFolder,
} from '../shell/locations'
import { addRecent } from '../shell/preferences'
import {
  connectStore,
  keepSpareStores,
  type StoreClient,
  type StoreConnection,
} from '../store/client'
import { UnreadableProject } from '../store/file/errors'
import type { News } from '../store/session'
import { backedUpProjects } from './backup-lists'
import { ChosenFiles } from './chosen-files'
import { from, into, type Deferred, type Lazy, type Reads, type Writes } from './deferred'
import { DraftShelf } from './draft-shelf'
import { LooseDrafts } from './loose-drafts'
import { ModelWork } from './model-work'
import { Plugins } from './plugins'
import { ProcessPool } from './pool'
import { Scheduler } from './scheduler'

/** After its page has loaded, the first screen still needs the cores for a moment. */
const WARM_AFTER_MS = 300
/** A first import needs one store for its draft, and one for its project. */
const SPARE_STORES = 2

export interface OpenProject extends StoreConnection {
  file: string
  /** Those that it was saved in until another program changed them. */
  readonly formerFiles: string[]
  readonly scheduler: Scheduler
  readonly drafts: DraftShelf
}

/** What the menus and the window's calls share: the plugins, the pool and the open project. */
export class Workbench {
  readonly pool = new ProcessPool()
  readonly files = new ChosenFiles(this.pool)
  readonly looseDrafts = new LooseDrafts(this.files, (problem) => this.complain(problem))
  readonly plugins = new Plugins(this.pool, (event) => this.tell(event))
  readonly modelWork = new ModelWork((event) => this.tell(event))
  private readonly events = new EventEmitter<{ event: [AppEvent] }>()
  /** The project that was last refused as damaged. */
  damagedFile?: string
  private current?: OpenProject
  private lastSwitch: Promise<unknown> = Promise.resolve()
  private inspected?: string
  private inspecting = new AbortController()

  constructor(readonly window: BrowserWindow) {}

  get registry(): Registry {
    return this.plugins.registry
  }

  get openFile(): string | undefined {
    return this.current?.file
  }

  get project(): OpenProject {
    if (!this.current) throw new InputError('Open a project first.')
    return this.current
  }

  get store(): StoreClient {
    return this.project.store
  }

  /** The open project's content, for a worker to read. */
  get stored(): Reads {
    return from(this.store)
  }

  /** A worker's writes to the open project. Without one, they make one that is named after `title`. */
  intoProject(title: Lazy<string>, nameFor = (given: string): string => given): Writes {
    const make = async (given: string): Promise<StoreClient> => {
      if (!this.current) await this.createNamed(nameFor(given))
      return this.store
    }
    return into(this.current?.store ?? make, title)
  }

  listen(listener: (event: AppEvent) => void): void {
    this.events.on('event', listener)
  }

  tell(event: AppEvent): void {
    this.events.emit('event', event)
  }

  readonly complain = (error: unknown): void => {
    this.tell({ kind: 'problem', message: messageOf(error) })
  }

  /** Tells the window what the project holds now. */
  readonly announce = async (): Promise<void> => {
    const { current } = this
    const project = current && {
      ...projectName(current.file),
      movedFrom: current.formerFiles.at(-1),
      ...(await this.contentsOf(current)),
    }
    if (current === this.current) this.tell({ kind: 'project', project })
  }

  /** Has a worker make a write that the user is waiting for, and announces it. */
  async save<Value>(write: Deferred<Value>): Promise<Value> {
    const value = await this.pool.get(write, URGENT)
    await this.announce()
    return value as Value
  }

  /** For work with a saved model, which the window follows and can cancel. */
  apply<Value>(work: Deferred<Value>): Promise<Value> {
    return this.modelWork.run('applying', (options) =>
      this.pool.get(work, options),
    ) as Promise<Value>
  }

  /** For a look into a model. The window shows one subject at a time, so any other is given up. */
  inspection(subject?: string): TaskOptions {
    if (subject === undefined || subject !== this.inspected) {
      this.inspecting.abort()
      this.inspecting = new AbortController()
    }
    this.inspected = subject
    return { urgent: true, signal: this.inspecting.signal }
  }

  /** The project that is open stays open unless the other one can be. */
  open(file: string, how: 'open' | 'create' = 'open'): Promise<void> {
    return this.inTurn(async () => {
      if (this.openFile && isSameFile(file, this.openFile)) return
      // News that comes while the project is being opened waits for that to end.
      const onNews = (news: News): void =>
        void this.inTurn(() => this.passOn(news, connection?.store)).catch(this.complain)
      const connection: StoreConnection | undefined = await connectStore(file, how, {
        backups: backupsFolder(),
        onNews,
      }).catch((error: unknown) => this.offerRecovery(file, error))
      if (!connection) return
      const scheduler: Scheduler = new Scheduler({
        store: connection.store,
        plugins: this.plugins,
        pool: this.pool,
        onProgress: (progress) => this.tell({ kind: 'progress', progress }),
        // The window hears that a project is closed only once its file is free.
        onChange: async () => (this.current?.scheduler === scheduler ? this.announce() : undefined),
        onProblem: this.complain,
      })
      const drafts = new DraftShelf(connection.store, this.files)
      addRecent(file)
      await this.switchTo({ ...connection, file, formerFiles: [], scheduler, drafts }).catch(
        this.complain,
      )
      keepSpareStores(0)
      this.warmUpSoon()
      const message = await connection.store.notice()
      if (message) this.tell({ kind: 'notice', message, isLasting: true })
    })
  }

  /** Starts processes before they are needed. Work that comes sooner starts its own. */
  warmUpSoon(): void {
    setTimeout(() => {
      this.pool.warmUp()
      void this.inTurn(async () => keepSpareStores(this.current ? 0 : SPARE_STORES))
    }, WARM_AFTER_MS)
  }

  /** Makes a project in the default folder, beside any that has the same name. */
  async createNamed(name: string): Promise<void> {
    const folder = projectsFolder()
    const file = unusedPath(folder, name, PROJECT_EXTENSION)
    await this.open(file, 'create')
    const isLasting = isStandIn(folder)
    const start = isLasting ? 'Kindred cannot write to your Documents folder, so your' : 'Your'
    this.tell({ kind: 'notice', message: `${start} project is saved as ${file}`, isLasting })
  }

  closeProject(): Promise<void> {
    return this.inTurn(() => this.switchTo(undefined))
  }

  async quit(): Promise<void> {
    await this.closeProject()
      .finally(() => keepSpareStores(0))
      .finally(() => this.looseDrafts.close())
      .finally(() => this.pool.close())
  }

  /** The window makes models and studies from a run's settings, so these say all that it did. */
  private async contentsOf({ store, file }: OpenProject): Promise<ProjectContents> {
    const contents = await store.contents()
    const studies = contents.studies.map((study) => ({
      ...study,
      runs: study.runs.map((run) => asSetUp(this.registry.learners, run)),
    }))
    const isDiskFull = contents.lastDeleted !== undefined && (await isShortOfRoom(file))
    return { ...contents, studies, isDiskFull }
  }

  private async passOn({ message, file, hasEnded }: News, store?: StoreClient): Promise<void> {
    const { current } = this
    if (hasEnded && current?.store === store) await this.switchTo(undefined)
    if (file !== undefined) addRecent(file)
    if (file !== undefined && current && current.store === store) {
      current.formerFiles.push(current.file)
      current.file = file
      await this.announce()
    }
    this.tell({ kind: 'problem', message })
  }

  /** Throws the error if there is nothing to offer. */
  private offerRecovery(file: string, error: unknown): undefined {
    if (!(error instanceof UnreadableProject)) throw error
    const { message, isDamaged } = error
    const [project] = backedUpProjects(file)
    if (!isDamaged && project.backups.length === 0) throw error
    this.damagedFile = isDamaged ? file : undefined
    this.tell({ kind: 'refusal', refusal: { message, isDamaged, project } })
    return undefined
  }

  /** A project that is still being opened or closed is locked, even against this window. */
  private inTurn(change: () => Promise<void>): Promise<void> {
    const done = this.lastSwitch.then(change)
    this.lastSwitch = done.catch(() => undefined)
    return done
  }

  private async switchTo(next: OpenProject | undefined): Promise<void> {
    const previous = this.current
    this.current = next
    this.inspecting.abort()
    this.modelWork.cancelAll()
    try {
      await previous?.scheduler.stopAll()
      await previous?.drafts.settle()
      await previous?.disconnect()
    } finally {
      // Closing erases what was deleted, and no worker may hold on to that.
      if (previous) this.pool.retireWorkers()
      await this.announce()
    }
  }
}

/** A function for each of the window's calls in one domain. It is given only input that fits. */
export type Handlers<Domain extends keyof Calls> = {
  readonly [Name in keyof Calls[Domain]]: Calls[Domain][Name] extends Call<
    infer Input,
    infer Output
  >
    ? (workbench: Workbench, input: Input) => Output | Promise<Output>
    : never
}
