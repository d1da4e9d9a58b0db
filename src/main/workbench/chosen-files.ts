import { randomUUID } from 'node:crypto'
import type { BrowserWindow } from 'electron'
import type { ChosenFile, NamedFile } from '../../core/api'
import type { FileToRead } from '../../core/api/data'
import { InputError } from '../../core/errors'
import type { Source, SourceRequest } from '../../core/formats/reading'
import type { Pipeline } from '../../core/recipes/pipeline'
import { nameOfPaths } from '../../runner/datasets/sources'
import { linksOutside } from '../../runner/files/reach'
import { ASIDE, URGENT } from '../../runner/pool/tasks'
import { askToRead } from '../shell/dialogs'
import type { StoreClient } from '../store/client'
import type { SourceEntry } from '../store/content/sources'
import { deferred, from, task, type Deferred, type LazyParts, type Resolver } from './deferred'

const TICKETS = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g

export interface DeferredFile extends LazyParts<SourceRequest> {
  readonly source: Deferred<Source>
}

interface Admitted {
  load(): Deferred<Source> | Promise<Deferred<Source>>
  /** Where it is read from, if that is a project. */
  readonly stored?: { readonly store: StoreClient; readonly id: number }
}

/** What the user has chosen, dropped or pasted. The window can have no other file read. */
export class ChosenFiles {
  private readonly admitted = new Map<string, Admitted>()
  /** By ticket, the end of its latest preview. */
  private readonly previews = new Map<string, Promise<unknown>>()

  constructor(readonly pool: Resolver) {}

  admit(name: string, load: Admitted['load']): ChosenFile {
    const ticket = randomUUID()
    this.admitted.set(ticket, { load })
    return { ticket, name }
  }

  admitStored(store: StoreClient, { id, name, reading }: SourceEntry): NamedFile {
    const ticket = randomUUID()
    this.readmit(ticket, store, id)
    return { ticket, name, reading }
  }

  /** Makes a ticket stand for a source of a project, as those of a stored draft do. */
  readmit(ticket: string, store: StoreClient, id: number): void {
    this.admitted.set(ticket, { load: () => from(store).loadSource(id), stored: { store, id } })
  }

  /** Keeps a ticket as good as this source of a project is now, although the project may lose it. */
  async detach(ticket: string, store: StoreClient, id: number): Promise<void> {
    if (!this.admitted.get(ticket)?.stored) return
    const source = store.loadSource(id).then(deferred)
    this.admitted.set(ticket, { load: () => source })
    // Whatever reads the ticket says why it cannot be read.
    await source.catch(() => undefined)
  }

  ticketsIn(text: string): string[] {
    return [...new Set(text.match(TICKETS))].filter((ticket) => this.admitted.has(ticket))
  }

  /** The source's id if this project has it already, and otherwise the source, once it has proved readable. */
  async forStore(ticket: string, store: StoreClient): Promise<number | Deferred<Source>> {
    const { stored } = this.admitted.get(ticket) ?? {}
    const isThere = stored?.store === store && (await store.hasSource(stored.id))
    if (isThere) return stored.id
    const source = await this.load(ticket)
    await this.pool.get(source.get('name'), ASIDE)
    return source
  }

  /** Files and folders, which are read as one source. Nothing if the user will not follow their links. */
  async admitPaths(
    window: BrowserWindow,
    paths: readonly string[],
  ): Promise<ChosenFile | undefined> {
    const name = nameOfPaths(paths)
    if (!(await askToRead(window, name, await linksOutside(paths)))) return undefined
    return this.admit(name, () => task('collectSource', paths))
  }

  /** Whether all that a study file names is in its folder, or the user agrees to the rest. */
  async admitStudy(window: BrowserWindow, file: string): Promise<boolean> {
    const allowed: string[] = []
    for (;;) {
      const outside = await this.pool.get(task('pathsOutsideStudy', { file, allowed }), URGENT)
      if (outside.length === 0) return true
      if (!(await askToRead(window, nameOfPaths([file]), outside))) return false
      allowed.push(...outside)
    }
  }

  async read({ ticket, reading }: FileToRead): Promise<DeferredFile> {
    return { source: await this.load(ticket), reading }
  }

  readPipeline(pipeline: Pipeline<FileToRead>): Promise<Pipeline<DeferredFile>> {
    return mapFiles(pipeline, (file) => this.read(file))
  }

  /** Previews of one file wait for each other, so that they find it read in one worker. */
  inTurn<Preview>({ ticket }: FileToRead, make: () => Promise<Preview>): Promise<Preview> {
    const made = Promise.resolve(this.previews.get(ticket)).then(make)
    const ignore = (): void => undefined
    this.previews.set(ticket, made.then(ignore, ignore))
    return made
  }

  private async load(ticket: string): Promise<Deferred<Source>> {
    const admitted = this.admitted.get(ticket)
    if (!admitted) throw new InputError('Choose the file first.')
    return admitted.load()
  }
}

export async function mapFiles<From, To>(
  pipeline: Pipeline<From>,
  change: (file: From) => To | Promise<To>,
): Promise<Pipeline<To>> {
  const file = await change(pipeline.file)
  const others = Object.entries(pipeline.others).map(async ([key, one]) => [key, await change(one)])
  return { ...pipeline, file, others: Object.fromEntries(await Promise.all(others)) }
}
