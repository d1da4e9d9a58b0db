// A worker's side of deferred values. It keeps what it has fetched under the store's revision,
// which it has the store confirm for each task, so nothing that it keeps can be stale.
import { serialize } from 'node:v8'
import { bytesOf } from '../../core/recent'
import { thisProcess, type TaskName } from '../../runner/pool/tasks'
import type { StoreQuestion } from '../../runner/pool/worker'
import type { Progress } from '../../runner/progress'
import { sha256 } from '../../runner/sha256'
import type { Call, Store } from '../store/store'
import { isContainer, stepsOf, type Step } from './deferred'

/** What a worker keeps beside the data of its present task. */
const MOST_KEPT_BYTES = 256e6

export type CallStore = (question: StoreQuestion, call: Call) => Promise<unknown>

export class Keeper {
  private revision?: string
  /** The one that was used longest ago comes first. */
  private readonly kept = new Map<string, { value: unknown; bytes: number }>()

  constructor(private readonly mostBytes = MOST_KEPT_BYTES) {}

  async resolve(root: Step, callStore: CallStore, onProgress?: Progress): Promise<unknown> {
    const values = new Map<Step, unknown>()
    // A step has a key if its value is the same throughout the revision.
    const keys = new Map<Step, string | undefined>()
    const keyOf = (step: Step): string | undefined => {
      const isPure = step.kind === 'kept task' || step.kind === 'part' || step.kind === 'merge'
      if (!keys.has(step))
        keys.set(step, isPure && step.needs.every(keyOf) ? digestOf(step, keys) : undefined)
      return keys.get(step)
    }
    const perform = async (step: Step): Promise<unknown> => {
      const { kind, name, store = 0 } = step
      for (const need of step.needs) if (!values.has(need)) values.set(need, await valueOf(need))
      const input = filled(step, values) as never
      if (kind === 'part') return input[name]
      if (kind === 'merge') return Object.assign({}, ...(input as object[]))
      if (kind !== 'write') return thisProcess.run(name as TaskName, input, { onProgress })
      const { title, input: own } = input
      return callStore({ store, title, isWrite: true }, { name, input: own } as Call)
    }
    const valueOf = async (step: Step): Promise<unknown> => {
      const key = step.kind === 'kept task' ? keyOf(step) : undefined
      if (key === undefined) return perform(step)
      const value = this.keep(key, this.kept.has(key) ? undefined : await perform(step))
      this.trim(keys)
      return value
    }

    const reads = stepsOf(root).filter(({ kind }) => kind === 'read')
    for (const store of new Set(reads.map(({ store = 0 }) => store))) {
      const own = reads.filter((read) => read.store === store)
      const fetch = (...input: unknown[]): Promise<unknown> =>
        callStore({ store }, { name: 'fetch', input })
      await this.fetch(own, fetch as never, values, keys)
    }
    for (const step of stepsOf(root)) if (step.kind === 'kept task') keyOf(step)
    this.trim(keys)
    return valueOf(root)
  }

  private async fetch(
    reads: readonly Step[],
    fetch: (...input: Parameters<Store['fetch']>) => Promise<ReturnType<Store['fetch']>>,
    values: Map<Step, unknown>,
    keys: Map<Step, string | undefined>,
  ): Promise<void> {
    const keyOf = ({ name, input }: Step): string => JSON.stringify([this.revision, name, input])
    const distinct = [...new Map(reads.map((read) => [keyOf(read), read])).values()]
    const calls = distinct.map((read) => ({ ...read, isHeld: this.kept.has(keyOf(read)) }))
    const { revision, answers } = await fetch(calls as never, this.revision)
    if (revision !== this.revision) this.kept.clear()
    this.revision = revision
    const answerTo = new Map(distinct.map((read, at) => [keyOf(read), answers[at]]))
    for (const read of reads) {
      const { value, isLasting } = answerTo.get(keyOf(read)) as (typeof answers)[0]
      values.set(read, isLasting ? this.keep(keyOf(read), value) : value)
      keys.set(read, isLasting ? keyOf(read) : undefined)
    }
  }

  /** Gives what is kept under the key already, or else keeps this value. */
  private keep(key: string, value: unknown): unknown {
    const entry = this.kept.get(key) ?? { value, bytes: bytesOf(value) }
    this.kept.delete(key)
    this.kept.set(key, entry)
    return entry.value
  }

  private trim(inUse: ReadonlyMap<Step, string | undefined>): void {
    const used = new Set(inUse.values())
    let bytes = 0
    for (const [key, entry] of [...this.kept].reverse())
      if (!used.has(key) && (bytes += entry.bytes) > this.mostBytes) this.kept.delete(key)
  }
}

/** The step's input, with something in the place of each step that it needs. */
function filled({ input, needs }: Step, values: ReadonlyMap<Step, unknown>): unknown {
  const done = new Map<unknown, unknown>(needs.map((need) => [need, values.get(need)]))
  const fill = (part: unknown): unknown => {
    if (done.has(part)) return done.get(part)
    if (!isContainer(part)) return part
    const copy = Array.isArray(part)
      ? part.map(fill)
      : Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, fill(inner)]))
    return done.set(part, copy).get(part)
  }
  return needs.length > 0 ? fill(input) : input
}

function digestOf(step: Step, keys: ReadonlyMap<Step, unknown>): string {
  const content = serialize([step.kind, step.name, filled(step, keys)])
  return sha256(content)
}
