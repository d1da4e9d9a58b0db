/** The pieces from `start` up to, but without, `end`. */
export interface Stretch {
  readonly start: number
  readonly end: number
}

/** A stretch that has been done. */
export interface Part<Output> extends Stretch {
  readonly output: Output
  readonly seconds: number
}

const [NEXT, LONGEST, ALLOWED, SIGNS, CELLS] = [0, 1, 2, 3, 4]

/** For each core, the work makes at least so many stretches, and their shortest is this much finer. */
const STRETCHES = 4
const FINER = 8

/** What the threads that share some work know in common. Each takes the next stretch when it is free. */
export class Board {
  constructor(
    readonly count: number,
    readonly cores: number,
    readonly cells = new Int32Array(new SharedArrayBuffer(CELLS * Int32Array.BYTES_PER_ELEMENT)),
  ) {}

  get taken(): number {
    return Atomics.load(this.cells, NEXT)
  }

  /** While there are helpers, stretches shorten towards the end, so that all finish together. */
  take(length = this.nextLength()): Stretch | undefined {
    const { cells, count } = this
    for (let start = this.taken; start < count; start = this.taken) {
      const end = Math.min(count, start + length)
      if (Atomics.compareExchange(cells, NEXT, start, end) === start) return { start, end }
    }
    return undefined
  }

  limitLength(longest: number): void {
    Atomics.store(this.cells, LONGEST, Math.min(this.count, Math.ceil(longest)))
  }

  allow(helpers: number): void {
    if (Atomics.exchange(this.cells, ALLOWED, helpers) < helpers)
      Atomics.notify(this.cells, ALLOWED)
  }

  /** A helper rests here while its core is wanted by another job. The first has rank 0. */
  waitUntilAllowed(rank: number): void {
    for (let allowed; (allowed = Atomics.load(this.cells, ALLOWED)) <= rank;)
      Atomics.wait(this.cells, ALLOWED, allowed)
  }

  /** How many signs of life the helpers have given. */
  get signs(): number {
    return Atomics.load(this.cells, SIGNS)
  }

  giveSign(wakes: boolean): void {
    Atomics.add(this.cells, SIGNS, 1)
    if (wakes) Atomics.notify(this.cells, SIGNS)
  }

  waitForSign(signs: number, seconds: number): void {
    Atomics.wait(this.cells, SIGNS, signs, 1000 * seconds)
  }

  private nextLength(): number {
    const { cells, count, cores } = this
    const usual = Math.min(count / (STRETCHES * cores), Atomics.load(cells, LONGEST) || count)
    const threads = 1 + Atomics.load(cells, ALLOWED)
    const fair = threads > 1 ? (count - this.taken) / (2 * threads) : usual
    return Math.ceil(Math.max(usual / FINER, Math.min(usual, fair)))
  }
}

export function perform<Output>(
  { start, end }: Stretch,
  work: (start: number, end: number) => Output,
): Part<Output> {
  const startedAt = now()
  return { start, end, output: work(start, end), seconds: now() - startedAt }
}

/** In seconds. */
export function now(): number {
  return process.uptime()
}
