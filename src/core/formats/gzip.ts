import { InputError } from '../errors'
import { checkSize } from './limits'
import type { SourceFile } from './reading'

/** The file's bytes, unpacked if they are gzipped. */
export async function unpack({ name, bytes }: SourceFile): Promise<Uint8Array> {
  checkSize(bytes.length, name)
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes
  const reader = through(bytes, new DecompressionStream('gzip')).getReader()
  const chunks: Uint8Array<ArrayBuffer>[] = []
  for (let size = 0; ;) {
    const { value } = await reader.read().catch(() => {
      throw new InputError('this gzip file is damaged or cut short.', { file: name })
    })
    if (!value) return new Uint8Array(await new Blob(chunks).arrayBuffer())
    size += value.length
    checkSize(size, name)
    chunks.push(value)
  }
}

export async function pack(bytes: Uint8Array): Promise<Uint8Array> {
  const packed = new Response(through(bytes, new CompressionStream('gzip')))
  return new Uint8Array(await packed.arrayBuffer())
}

function through(
  bytes: Uint8Array,
  transform: GenericTransformStream,
): ReadableStream<Uint8Array<ArrayBuffer>> {
  return new Blob([bytes as Uint8Array<ArrayBuffer>]).stream().pipeThrough(transform)
}
