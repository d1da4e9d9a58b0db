import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import type { ChosenFile } from '../core/bridge'
import { InputError, messageOf } from '../core/errors'
import type { SourceFile } from '../core/formats/reading'

/** The files that the user has chosen or dropped. The window can have no other file read. */
export class ChosenFiles {
  private readonly paths = new Map<string, string>()

  admit(path: string): ChosenFile {
    const ticket = randomUUID()
    this.paths.set(ticket, path)
    return { ticket, name: basename(path) }
  }

  async read(ticket: string): Promise<SourceFile> {
    const path = this.paths.get(ticket)
    if (path === undefined) throw new InputError('Choose the file first.')
    return readSourceFile(path)
  }
}

/** A project keeps only the file's name, since its folder may tell who the user is. */
export async function readSourceFile(path: string): Promise<SourceFile> {
  const name = basename(path)
  try {
    return { name, bytes: await readFile(path) }
  } catch (error) {
    const isFolder = (error as NodeJS.ErrnoException).code === 'EISDIR'
    const cause = isFolder ? 'it is a folder' : messageOf(error)
    throw new InputError(`it cannot be read: ${cause}.`, { file: name })
  }
}
