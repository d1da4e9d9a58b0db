// A form asks about its file at every change, and the import and each test file read it once more.
import type { ReadSource } from '../../core/formats/read/read-source'
import type { Source, SourceFile, SourceRequest } from '../../core/formats/reading'
import { Recent } from '../../core/recent'

/** Beside the file that was read last. */
const MOST_KEPT_BYTES = 64e6

interface KeptRead {
  readonly source: Source
  readonly training?: WeakRef<ReadSource>
  readonly read: ReadSource
}

let kept: Recent<string, KeptRead> | undefined

/** From now on this process keeps what it reads. It forgets what it had kept before. */
export function keepReadsAfresh(): void {
  kept = new Recent(MOST_KEPT_BYTES)
}

/** What `read` gave for just these bytes, names, choices and training data, or else gives now. */
export async function readOnce(
  { source, reading }: SourceRequest,
  training: ReadSource | undefined,
  read: () => Promise<ReadSource>,
): Promise<ReadSource> {
  if (!kept) return read()
  const names = [source.name, 'files' in source, filesOf(source).map(({ name }) => name)]
  const key = JSON.stringify([names, source.passedOver, reading, Boolean(training)])
  const known = kept.get(key)
  if (known && known.training?.deref() === training && haveSameBytes(known.source, source))
    return known.read

  kept.delete(key)
  kept.makeRoom()
  const fresh = { source, training: training && new WeakRef(training), read: await read() }
  kept.set(key, fresh)
  return fresh.read
}

function filesOf(source: Source): readonly SourceFile[] {
  return 'files' in source ? source.files : [source]
}

function haveSameBytes(one: Source, other: Source): boolean {
  const others = filesOf(other)
  return filesOf(one).every(({ bytes }, at) => Buffer.compare(bytes, others[at].bytes) === 0)
}
