import { getHeapStatistics, setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { heap } from '../core/memory'
import { spareAddresses } from './addresses'

/** V8 counts the space for young objects into its limit, and gives up somewhat before the rest is full. */
const YOUNG_BYTES = 50e6
const USABLE = 0.85

/** Lets readers ask how much of this thread's heap is free, and keeps some addresses free for it. */
export function watchHeap(): void {
  spareAddresses()
  heap.hasRoom = (bytes) => {
    if (bytes <= freeBytes()) return true
    collectGarbage()
    return bytes <= freeBytes()
  }
}

function freeBytes(): number {
  const { heap_size_limit: limit, used_heap_size: used } = getHeapStatistics()
  return USABLE * (limit - YOUNG_BYTES) - used
}

let collect: (() => void) | undefined

function collectGarbage(): void {
  if (!collect) setFlagsFromString('--expose-gc')
  collect ??= runInNewContext('gc') as () => void
  collect()
}
