import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js'
import { InputError } from '../errors'
import type { SourceFile } from './reading'

export interface Decoded {
  readonly text: string
  readonly encoding: string
}

export function decode({ name, bytes }: SourceFile, chosen = 'utf-8'): Decoded {
  const encoding = getBOMEncoding(bytes) ?? normalizeEncoding(chosen)
  if (!encoding) throw new InputError(`"${chosen}" is not an encoding that Kindred knows.`)
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), encoding }
  } catch {
    const [before] = new TextDecoder(encoding).decode(bytes).split('\ufffd', 1)
    throw new InputError(
      `this is not ${encoding} text. Choose the encoding that the file was saved in, such as windows-1252.`,
      { file: name, line: before.split(/\r\n?|\n/).length },
    )
  }
}
