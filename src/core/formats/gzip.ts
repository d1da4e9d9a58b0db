import { InputError } from '../errors'
import { checkSize } from '../limits'
import type { Source, SourceFile } from './reading'

type Piece = Uint8Array<ArrayBuffer>

/** A source's files, unpacked where they are gzipped. The limit on size is for all together. */
export async function unpackAll(source: Source): Promise<SourceFile[]> {
  const files = 'files' in source ? source.files : [source]
  let total = 0
  const count = (size: number): void => checkSize((total += size), source.name)
  const unpacked = new Map<SourceFile, Piece[]>()
  for (const file of files) {
    if (file.bytes[0] === 0x1f && file.bytes[1] === 0x8b)
      unpacked.set(file, await unpack(file, count))
    else count(file.bytes.length)
  }
  // Joining copies the bytes, so it waits until all are known to fit.
  return files.map((file) => {
    const pieces = unpacked.get(file)
    return pieces ? { name: file.name, bytes: joined(pieces) } : file
  })
}

async function unpack(
  { name, bytes }: SourceFile,
  count: (size: number) => void,
): Promise<Piece[]> {
  const reader = through(bytes, new DecompressionStream('gzip')).getReader()
  const pieces: Piece[] = []
  for (;;) {
    const { value } = await reader.read().catch(() => {
      throw new InputError('this gzip file is damaged or cut short.', { file: name })
    })
    if (!value) return pieces
    count(value.length)
    pieces.push(value)
  }
}

function joined(pieces: readonly Piece[]): Uint8Array {
  const bytes = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0))
  let at = 0
  for (const piece of pieces) {
    bytes.set(piece, at)
    at += piece.length
  }
  return bytes
}

/** The file, gzipped if its name ends in `.gz`. */
export async function packedAsNamed({ name, bytes }: SourceFile): Promise<SourceFile> {
  if (!/\.gz$/i.test(name)) return { name, bytes }
  const packed = new Response(through(bytes, new CompressionStream('gzip')))
  return { name, bytes: new Uint8Array(await packed.arrayBuffer()) }
}

function through(bytes: Uint8Array, transform: GenericTransformStream): ReadableStream<Piece> {
  return new Blob([bytes as Piece]).stream().pipeThrough(transform)
}
