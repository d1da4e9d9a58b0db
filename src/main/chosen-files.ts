import { randomUUID } from 'node:crypto'
import type { BrowserWindow } from 'electron'
import type { ChosenFile, DatasetPlan, FileToRead } from '../core/bridge'
import { InputError } from '../core/errors'
import type { Source } from '../core/formats/reading'
import { linksOutside } from '../runner/reach'
import { nameOfPaths, type SourceRequest } from '../runner/sources'
import type { Executor } from '../runner/tasks'
import { askToRead } from './dialogs'

/** What the user has chosen, dropped or pasted. The window can have no other file read. */
export class ChosenFiles {
  private readonly loaders = new Map<string, () => Source | Promise<Source>>()

  constructor(private readonly pool: Executor) {}

  admit(name: string, load: () => Source | Promise<Source>): ChosenFile {
    const ticket = randomUUID()
    this.loaders.set(ticket, load)
    return { ticket, name }
  }

  /** Files and folders, which are read as one source. Nothing if the user will not follow their links. */
  async admitPaths(
    window: BrowserWindow,
    paths: readonly string[],
  ): Promise<ChosenFile | undefined> {
    const name = nameOfPaths(paths)
    if (!(await askToRead(window, name, await linksOutside(paths)))) return undefined
    return this.admit(name, () => this.pool.run('collectSource', paths, { urgent: true }))
  }

  /** Whether all that a study file names is in its folder, or the user agrees to the rest. */
  async admitStudy(window: BrowserWindow, file: string): Promise<boolean> {
    const allowed: string[] = []
    for (;;) {
      const outside = await this.pool.run('pathsOutsideStudy', { file, allowed }, { urgent: true })
      if (outside.length === 0) return true
      if (!(await askToRead(window, nameOfPaths([file]), outside))) return false
      allowed.push(...outside)
    }
  }

  async read({ ticket, reading }: FileToRead): Promise<SourceRequest> {
    const load = this.loaders.get(ticket)
    if (!load) throw new InputError('Choose the file first.')
    return { source: await load(), reading }
  }

  readPlan(plan: DatasetPlan): Promise<DatasetPlan<SourceRequest>> {
    return mapFiles(plan, (file) => this.read(file))
  }
}

export async function mapFiles<From, To>(
  plan: DatasetPlan<From>,
  change: (file: From) => To | Promise<To>,
): Promise<DatasetPlan<To>> {
  const file = await change(plan.file)
  const others = Object.entries(plan.others).map(async ([key, one]) => [key, await change(one)])
  return { ...plan, file, others: Object.fromEntries(await Promise.all(others)) }
}
