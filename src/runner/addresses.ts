// Living under a limit on virtual memory ("ulimit -v"), as on many clusters. Node reserves far more
// addresses than it uses: some 750 MB for each thread, and 10 GB for each memory of WebAssembly.
import { readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'

const PAGE_BYTES = 2 ** 16
const MOST_PAGES = 2 ** 16
/** Room for a thread with its objects and a few kernels. */
const THREAD_BYTES = 4e9
const KERNELS_IN_A_THREAD = 4

/** In bytes. Only Linux enforces one. */
function addressLimit(): number {
  return ownFigure('limits', /^Max address space +(\d+)/m) ?? Infinity
}

function ownFigure(file: string, pattern: RegExp): number | undefined {
  try {
    const figure = pattern.exec(readFileSync(`/proc/self/${file}`, 'utf8'))?.[1]
    return figure === undefined ? undefined : Number(figure)
  } catch {
    return undefined
  }
}

/** The most threads that may run jobs. Without a limit, any number. */
export function mostThreads(): number {
  return Math.max(1, Math.floor(addressLimit() / THREAD_BYTES))
}

/** A kernel reserves all that it may grow to, so each gets a share. */
function kernelPages(): number {
  const threads = Math.min(availableParallelism(), mostThreads()) + 1
  const share = addressLimit() / (KERNELS_IN_A_THREAD * threads)
  return Math.min(MOST_PAGES, Math.floor(share / PAGE_BYTES))
}

/** The options that Node needs under the limit, if there is one. */
export function addressOptions(): string[] {
  if (addressLimit() === Infinity) return []
  return ['--disable-wasm-trap-handler', '--expose-gc', `--wasm-max-mem-pages=${kernelPages()}`]
}

/**
 * V8 gives back the addresses of kernels that are no longer in use only when it has no others, and
 * by then a thread or the compiler may have found none. This asks for them while some are left.
 */
export function spareAddresses(): void {
  const limit = addressLimit()
  if (limit === Infinity) return
  const wanted = 2 * kernelPages() * PAGE_BYTES
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, input) {
      const taken = 1024 * (ownFigure('status', /^VmSize:\s+(\d+)/m) ?? 0)
      if (limit - taken < wanted) globalThis.gc?.()
      return Reflect.construct(Instance, input)
    },
  })
}
