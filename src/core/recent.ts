/** About what a string or an object takes beside its content. */
const VALUE_BYTES = 24

/** Keeps the value that was used last, and as many earlier ones as fit in `mostBytes`. */
export class Recent<Key, Value> {
  /** The one that was used longest ago comes first. */
  private readonly entries = new Map<Key, { value: Value; bytes: number }>()

  constructor(private readonly mostBytes: number) {}

  get(key: Key): Value | undefined {
    const entry = this.entries.get(key)
    if (entry) this.add(key, entry)
    return entry?.value
  }

  set(key: Key, value: Value): void {
    this.add(key, { value, bytes: bytesOf(value) })
  }

  /** For a value that is about to be made: forgets all that will not stay beside it. */
  makeRoom(): void {
    let total = 0
    for (const [key, { bytes }] of [...this.entries].reverse())
      if ((total += bytes) > this.mostBytes) this.entries.delete(key)
  }

  delete(key: Key): void {
    this.entries.delete(key)
  }

  clear(): void {
    this.entries.clear()
  }

  private add(key: Key, entry: { value: Value; bytes: number }): void {
    this.entries.delete(key)
    this.makeRoom()
    this.entries.set(key, entry)
  }
}

/** About the memory that plain data takes. */
export function bytesOf(value: unknown): number {
  if (ArrayBuffer.isView(value)) return value.byteLength
  if (typeof value === 'string') return VALUE_BYTES + 2 * value.length
  if (typeof value !== 'object' || !value) return VALUE_BYTES
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype
  const parts = value instanceof Map ? [...value] : isPlain ? Object.values(value) : []
  return parts.reduce((bytes: number, part) => bytes + bytesOf(part), VALUE_BYTES)
}
