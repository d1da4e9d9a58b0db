import { randomUUID } from 'node:crypto'
import type { ChosenFile, DatasetPlan, FileToRead } from '../core/bridge'
import { InputError } from '../core/errors'
import type { Source } from '../core/formats/reading'
import { nameOfPaths, type SourceRequest } from '../runner/sources'
import type { Executor } from '../runner/tasks'

/** What the user has chosen, dropped or pasted. The window can have no other file read. */
export class ChosenFiles {
  private readonly loaders = new Map<string, () => Source | Promise<Source>>()

  constructor(private readonly pool: Executor) {}

  admit(name: string, load: () => Source | Promise<Source>): ChosenFile {
    const ticket = randomUUID()
    this.loaders.set(ticket, load)
    return { ticket, name }
  }

  /** Files and folders, which are read as one source. */
  admitPaths(paths: readonly string[]): ChosenFile {
    return this.admit(nameOfPaths(paths), () =>
      this.pool.run('collectSource', paths, { urgent: true }),
    )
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
