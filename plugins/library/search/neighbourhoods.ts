import type { Address } from '../../../src/sdk/kernel'
import type { Functions } from '../functions'
import { Resident, type Workspace } from '../workspace'

/** What a neighbourhood needs to know of the exemplars. */
export interface Members {
  readonly labels: Int32Array
  readonly counts: Int32Array
  /** The distance to each exemplar is divided by this. */
  readonly divisors?: Float64Array
  readonly largestDivisor: number
  /** Given only if exemplars of one class and count are alike to every query, and stay so. */
  readonly classCount?: number
}

/** The k nearest rings of one query, in the kernel. `../kernels/neighbourhood.as.ts` defines it. */
export type Neighbourhood = Address

interface Loaded {
  readonly pool: Address
  readonly list: Address
  readonly members: Map<Members, Address>
}

/** Makes neighbourhoods. They last until it is cleared, or the workspace is emptied. */
export class Neighbourhoods {
  private readonly resident = new Resident<Loaded>(({ kernel }) => ({
    pool: kernel.makePool(),
    list: kernel.makeRoom(),
    members: new Map(),
  }))
  private readonly workspace: Workspace = this.resident.workspace
  /** It has the functions that read and change one neighbourhood. */
  readonly kernel: Functions = this.workspace.kernel

  /** @param heldOut Query n is an instance of exemplar n, which therefore has one fewer. */
  constructor(private readonly heldOut: boolean) {}

  /** An empty one for each query. */
  make(members: Members, queries: Int32Array, k: number): Int32Array {
    const list = this.workspace.put(queries, this.resident.get().list)
    this.kernel.makeNeighbourhoods(this.addressOf(members), list, queries.length, k, this.heldOut)
    return this.workspace.ints(list, queries.length).slice()
  }

  clear(): void {
    this.kernel.reusePool(this.resident.get().pool)
  }

  /** Reading one that is gone would give wrong answers, so this refuses. */
  expectKept(): void {
    if (!this.resident.isLoaded) throw new Error('other work has replaced its neighbourhoods.')
  }

  /** The places of those whose first k rings could be grouped in another way. */
  ambiguous(neighbourhoods: Int32Array, k: number): Int32Array {
    this.expectKept()
    const list = this.workspace.put(neighbourhoods, this.resident.get().list)
    const count = this.kernel.findAmbiguous(list, neighbourhoods.length, k)
    return this.workspace.ints(list, count).slice()
  }

  /** Tells the kernel that an exemplar's count has changed. */
  recount({ counts }: Members, exemplar: number): void {
    this.workspace.ints(this.workspace.share(counts), counts.length)[exemplar] = counts[exemplar]
  }

  addressOf(members: Members): Address {
    const { workspace } = this
    const { pool, members: known } = this.resident.get()
    const found = known.get(members)
    if (found) return found
    const { labels, counts, divisors, largestDivisor, classCount } = members
    const arrays = [
      workspace.share(labels),
      workspace.share(counts),
      workspace.share(divisors),
    ] as const
    const address = this.kernel.makeMembers(pool, ...arrays, largestDivisor)
    if (classCount) this.kernel.chooseStandIns(address, labels.length, classCount)
    known.set(members, address)
    return address
  }
}
