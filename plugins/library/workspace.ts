// The one instance of the library's kernel, which all models share: each instance reserves
// gigabytes of addresses. Its memory holds only copies, so any new piece of work may empty it.
import { startKernel, type Address } from '../../src/sdk/kernel'
import { callbacksOf, type Functions, type Host } from './functions'
import code from './kernels/neighbours.as.ts?kernel'

type Numbers = Int32Array | Float64Array

/** The address of an array that is not there. */
export const NOWHERE: Address = 0

export class Workspace {
  readonly host: Host = { metrics: [], sinks: [], voteAt: () => 1 }
  readonly kernel = startKernel<Functions, object>(code, {}, {}, callbacksOf(this.host)).functions
  /** How often it has been emptied. */
  generation = 0
  private shared?: WeakMap<Numbers, Address>

  empty(): void {
    this.kernel.empty()
    this.generation++
    this.host.metrics = []
    this.host.sinks = []
    this.shared = undefined
  }

  /** Room for whole numbers, which may hold anything. */
  allocateInts(length: number): Address {
    return this.kernel.allocate(4 * length) >>> 0
  }

  allocateFloats(length: number): Address {
    return this.kernel.allocate(8 * length) >>> 0
  }

  /** A view, which lasts only until the kernel next takes memory. */
  ints(address: Address, length: number): Int32Array {
    return new Int32Array(this.kernel.memory.buffer, address >>> 0, length)
  }

  floats(address: Address, length: number): Float64Array {
    return new Float64Array(this.kernel.memory.buffer, address >>> 0, length)
  }

  /** Copies an array in. @param room One to use again, whose former contents are lost. */
  put(numbers: Numbers | undefined, room?: Address): Address {
    if (!numbers) return NOWHERE
    const { kernel } = this
    const { byteLength, length } = numbers
    const address = (room ? kernel.fit(room, byteLength) : kernel.allocate(byteLength)) >>> 0
    const view =
      numbers.BYTES_PER_ELEMENT === 4 ? this.ints(address, length) : this.floats(address, length)
    view.set(numbers)
    return address
  }

  /** The whole numbers from 0 up to, but without, `count`. For many it beats a cold loop. */
  firstNumbers(count: number): Int32Array {
    const address = this.allocateInts(count)
    this.kernel.countUp(address, count)
    return this.ints(address, count).slice()
  }

  /** One copy for all who ask. */
  share(numbers: Numbers | undefined): Address {
    if (!numbers) return NOWHERE
    const shared = (this.shared ??= new WeakMap())
    const address = shared.get(numbers) ?? this.put(numbers)
    shared.set(numbers, address)
    return address
  }
}

/** Held weakly, so that an idle process gives the memory back. It lasts at least as long as a task. */
let held: { deref(): Workspace | undefined } | undefined

/** Starts a new piece of work. No neighbourhood that was found before can be read after this. */
export function emptyWorkspace(): Workspace {
  const known = held?.deref()
  known?.empty()
  if (known) return known
  const workspace = new Workspace()
  held = typeof WeakRef === 'undefined' ? { deref: () => workspace } : new WeakRef(workspace)
  return workspace
}

/** Something in the workspace, which is put there again if other work has emptied that since. */
export class Resident<Loaded> {
  /** Making one empties it, so that it never holds more than one model needs. */
  readonly workspace = emptyWorkspace()
  private generation = -1
  private loaded!: Loaded

  constructor(private readonly load: (workspace: Workspace) => Loaded) {}

  get isLoaded(): boolean {
    return this.generation === this.workspace.generation
  }

  get(): Loaded {
    if (this.generation !== this.workspace.generation) {
      this.loaded = this.load(this.workspace)
      this.generation = this.workspace.generation
    }
    return this.loaded
  }
}
