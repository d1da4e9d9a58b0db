/** The lower (z < 0) or upper (z > 0) end of the confidence interval for a proportion p in n trials. */
export function confidenceBound(p: number, n: number, z: number): number {
  return (
    (p + (z * z) / (2 * n) + z * Math.sqrt((p * (1 - p)) / n + (z * z) / (4 * n * n))) /
    (1 + (z * z) / n)
  )
}

/** IB3's memory: which exemplars are stored, and how well each has predicted since. */
export class Records {
  /** 1 for each exemplar that is stored. */
  readonly stored: Int32Array
  private readonly attempts: Int32Array
  private readonly successes: Int32Array
  private readonly classCounts: Int32Array
  private readonly members = new Set<number>()
  private seen = 0

  constructor(
    private readonly labels: Int32Array,
    classCount: number,
    private readonly z: { readonly acceptZ: number; readonly dropZ: number },
  ) {
    this.stored = new Int32Array(labels.length)
    this.attempts = new Int32Array(labels.length)
    this.successes = new Int32Array(labels.length)
    this.classCounts = new Int32Array(classCount)
  }

  get list(): number[] {
    return [...this.members]
  }

  /** Counts a training instance towards the frequency of its class. */
  see(label: number): void {
    this.classCounts[label]++
    this.seen++
  }

  /** Stores an exemplar with a clean record. A duplicate of one that is stored changes nothing. */
  store(exemplar: number): boolean {
    if (this.stored[exemplar] === 1) return false
    this.stored[exemplar] = 1
    this.attempts[exemplar] = this.successes[exemplar] = 0
    this.members.add(exemplar)
    return true
  }

  /** Records how an exemplar would have done on an instance, and drops it if it is now poor. */
  attempt(exemplar: number, label: number): void {
    this.attempts[exemplar]++
    if (this.labels[exemplar] === label) this.successes[exemplar]++
    if (this.accuracy(exemplar, this.z.dropZ) >= this.frequency(exemplar, -this.z.dropZ)) return
    this.stored[exemplar] = 0
    this.members.delete(exemplar)
  }

  /** Whether its accuracy is significantly above the frequency of its class. */
  isAcceptable(exemplar: number): boolean {
    if (this.stored[exemplar] === 0 || this.successes[exemplar] === 0) return false
    return this.accuracy(exemplar, -this.z.acceptZ) > this.frequency(exemplar, this.z.acceptZ)
  }

  private accuracy(exemplar: number, z: number): number {
    return confidenceBound(
      this.successes[exemplar] / this.attempts[exemplar],
      this.attempts[exemplar],
      z,
    )
  }

  private frequency(exemplar: number, z: number): number {
    return confidenceBound(this.classCounts[this.labels[exemplar]] / this.seen, this.seen, z)
  }
}
