import { basename, dirname, relative } from 'node:path'
import { InputError } from '../../core/errors'
import { previewOf, type FirstRows, type SourcePreview } from '../../core/formats/read/preview'
import { readSource, readTestSource, type ReadSource } from '../../core/formats/read/read-source'
import { encodingLike, type Source, type SourceRequest } from '../../core/formats/reading'
import { sourceAt, sourceOf } from '../files/files'
import { readOnce } from './kept-reads'

/** A smaller file is read whole before anyone could look at its first part. */
const LEAST_LARGE_BYTES = 2 ** 21
const FIRST_PART_BYTES = 2 ** 16
const LINE_FEED = 0x0a

/** With `training`, the source is read as test data for it. */
export function readRequested(request: SourceRequest, training?: ReadSource): Promise<ReadSource> {
  return readOnce(request, training, () => readAfresh(request, training))
}

function readAfresh(
  { source, reading }: SourceRequest,
  training?: ReadSource,
): Promise<ReadSource> {
  if (!training) return readSource(source, reading)
  const { trailingWeight } = training.reading
  // Kindred 0.1 read a test file as UTF-8 unless it was told otherwise.
  const usual = reading.guessing ? undefined : encodingLike(training.reading, source)
  const encoding = reading.encoding ?? usual
  return readTestSource(source, { trailingWeight, ...reading, encoding }, training)
}

export async function previewSource({
  file,
  training,
}: {
  file: SourceRequest
  training?: SourceRequest
}): Promise<SourcePreview> {
  return previewOf(await readRequested(file, training && (await readRequested(training))))
}

/**
 * The first rows of a large file, as its first part alone gives them. They are only to look at:
 * no guess, count or fault of that part is passed on, since the rest of the file may change each.
 */
export async function previewFirstPart({
  source,
  reading,
}: SourceRequest): Promise<FirstRows | undefined> {
  if ('files' in source || source.bytes.length < LEAST_LARGE_BYTES) return undefined
  const bytes = source.bytes.subarray(0, source.bytes.lastIndexOf(LINE_FEED, FIRST_PART_BYTES) + 1)
  try {
    const { columns, firstRows } = previewOf(await readSource({ ...source, bytes }, reading))
    return { columns: columns.map(({ name }) => ({ name })), rows: firstRows }
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

/** What to call files and folders that were chosen together. */
export function nameOfPaths([first, ...rest]: readonly string[]): string {
  return rest.length === 0 ? basename(first) : `${basename(first)} and ${rest.length} more`
}

/** As `sourceAt`, but without the folder that they lie in, which may tell who the user is. */
export function collectSource(paths: readonly string[]): Source {
  const source = sourceAt(...paths)
  const shortened = (name: string): string => {
    const chosen = paths.find((path) => name.startsWith(path)) ?? name
    return relative(dirname(chosen), name).replaceAll('\\', '/')
  }
  const own = 'files' in source ? source.files : [source]
  const files = own.map(({ name, bytes }) => ({ name: shortened(name), bytes }))
  return sourceOf(nameOfPaths(paths), files, source.passedOver?.map(shortened))
}
