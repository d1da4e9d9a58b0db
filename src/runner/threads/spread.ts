// Shares some work among this thread and helpers. It starts alone, and looks for help only once the
// work has proved to be long. Nothing depends on a helper: what does not come back is done here.
import { inOnePart, type InParts } from '../parts'
import { Board, now, perform, type Part } from './board'
import { isMemoryCapped, thisThread } from './cores'
import { Crew, type Brief, type Errand } from './crew'
import { listening } from './pulse'

/** With less than this left, a helper's start and its compiling would eat what it saves. */
const WORTH_SECONDS = 1
/** Code is slow at first, so a shorter time tells little of the rest. */
const TELLING_SECONDS = 0.12
const REVIEW_SECONDS = 0.02
/** A helper gives up its core only between stretches, so none should last longer. */
const STRETCH_SECONDS = 5

let savedSeconds = 0

/** A clock in seconds that also runs for the helpers' work, and so tells the time on one core. */
export function workTime(): number {
  return now() + savedSeconds
}

/**
 * Does the work in parts, on whatever cores are spare.
 * @param leadSeconds How long a helper's errand takes before it comes to the work.
 */
export function spread(errand: Errand, leadSeconds = 0): InParts {
  return (count, work) =>
    thisThread.lender.cores < 2 || count < 2 || Crew.isOut || isMemoryCapped()
      ? inOnePart(count, work)
      : new Sharing(count, work, errand, leadSeconds).outputs()
}

/** A helper's side: does the parts that it can get, and ends its thread. */
export function assist({ board: { count, cores, cells }, rank, port }: Brief): InParts {
  const board = new Board(count, cores, cells)
  return (own, work) => {
    if (own !== count) throw new Error('The helper has come to other work.')
    for (;;) {
      board.waitUntilAllowed(rank)
      const stretch = board.take()
      if (!stretch) return process.exit()
      const giveSign = (): void => board.giveSign(false)
      port.postMessage(listening(giveSign, () => perform(stretch, work)))
      board.giveSign(true)
    }
  }
}

class Sharing<Output> {
  private readonly board: Board
  private crew?: Crew<Output>
  /** By their starts. */
  private readonly parts = new Map<number, Part<Output>>()
  private readonly startedAt = now()
  private reviewedAt = this.startedAt
  /** The pieces that this thread has taken, and the time of its slowest part. */
  private own = 0
  private slowest = 0

  constructor(
    count: number,
    private readonly work: (start: number, end: number) => Output,
    private readonly errand: Errand,
    private readonly leadSeconds: number,
  ) {
    this.board = new Board(count, thisThread.lender.cores)
  }

  outputs(): Output[] {
    try {
      listening(
        () => now() - this.reviewedAt > REVIEW_SECONDS && this.review(),
        () => this.takeStretches(),
      )
      this.waitForHelpers()
    } finally {
      this.crew?.dismiss()
    }
    const outputs: Output[] = []
    for (let start = 0; start < this.board.count;) {
      const part = this.parts.get(start) ?? perform({ start, end: this.endOfGap(start) }, this.work)
      outputs.push(part.output)
      start = part.end
    }
    return outputs
  }

  private takeStretches(): void {
    const { board } = this
    for (let stretch = board.take(); stretch;) {
      this.own += stretch.end - stretch.start
      const part = perform(stretch, this.work)
      this.parts.set(part.start, part)
      this.slowest = Math.max(this.slowest, part.seconds)
      board.limitLength(STRETCH_SECONDS / this.pace())
      this.review()
      stretch = board.take(this.lengthAlone())
    }
  }

  /** Many pieces at once are often quicker than a few at a time, so without helpers it takes more. */
  private lengthAlone(): number | undefined {
    const { count, taken } = this.board
    if (this.crew?.size) return undefined
    if (!this.isLong()) return count
    // No core is spare now, but one may yet come free.
    return this.crew && Math.ceil(Math.min((count - taken) / 2, STRETCH_SECONDS / this.pace()))
  }

  private review(): void {
    this.reviewedAt = now()
    const isWorthHelp = this.reviewedAt - this.startedAt > TELLING_SECONDS && this.isLong()
    if (isWorthHelp && !Crew.isOut) this.crew = new Crew(this.board, this.errand)
    this.crew?.adjust(isWorthHelp)
    this.receive()
  }

  /** Seconds for each piece. Within a stretch this is the least that it can turn out to be. */
  private pace(): number {
    return (now() - this.startedAt) / this.own
  }

  private isLong(): boolean {
    const { count, taken } = this.board
    return (count - taken) * this.pace() > WORTH_SECONDS + this.leadSeconds
  }

  private receive(): void {
    for (const part of this.crew?.finished() ?? []) {
      this.parts.set(part.start, part)
      savedSeconds += part.seconds
    }
  }

  /** A thread that is busy cannot hear of a helper's death, so a long silence is taken for that. */
  private waitForHelpers(): void {
    const { board, parts } = this
    for (let heard; ;) {
      const { signs } = board
      this.receive()
      let done = 0
      for (const { start, end } of parts.values()) done += end - start
      if (done === board.count || signs === heard) return
      const since = now()
      board.waitForSign((heard = signs), 2 * this.slowest)
      savedSeconds -= now() - since
    }
  }

  private endOfGap(start: number): number {
    const later = [...this.parts.keys()].filter((other) => other > start)
    return later.reduce((a, b) => Math.min(a, b), this.board.count)
  }
}
