// How many cores there are, and how a thread comes by those that no other job is using.
import { existsSync, readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'

/** The cores that this process may use. Not every cluster binds a job to those that it allots. */
export function availableCores(): number {
  const { SLURM_CPUS_PER_TASK: ofTask, SLURM_CPUS_ON_NODE: onNode } = process.env
  const allotted = Number(ofTask ?? onNode)
  return Math.min(availableParallelism(), allotted >= 1 ? Math.floor(allotted) : Infinity)
}

const LIMITS_FILE = '/proc/self/limits'
let isCapped: boolean | undefined

/** Under `ulimit -v` or `-d`, a thread that finds no room ends the whole process. */
export function isMemoryCapped(): boolean {
  return (isCapped ??=
    existsSync(LIMITS_FILE) &&
    /^Max (address space|data size) +\d/m.test(readFileSync(LIMITS_FILE, 'utf8')))
}

/** What some long work could use. */
export interface Wish {
  readonly helpers: number
  /** The size of the data that each helper gets, by which its memory is judged. */
  readonly cells: number
}

/** Lends a thread the cores that are spare. It is asked without an event loop, in the midst of work. */
export interface Lender {
  /** All the cores, the thread's own among them. */
  readonly cores: number
  /** Without a wish, it gives back what it was lent. */
  ask(wish?: Wish): void
  /** How many helpers may work at present, once the wish has been answered. */
  lent(): number | undefined
}

export const NO_LENDER: Lender = { cores: 1, ask() {}, lent: () => 0 }

/** Each entry point sets the lender of its own thread. */
export const thisThread = { lender: NO_LENDER }
