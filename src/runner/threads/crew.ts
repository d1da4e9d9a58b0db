import { join } from 'node:path'
import type { MessagePort, Worker } from 'node:worker_threads'
import { builtFolder } from '../built'
import type { Board, Part } from './board'
import { thisThread } from './cores'
import { cellsIn, inSharedMemory } from './shared-data'

/** How a helper comes to the same work: one of the errands in `pool/helping.ts`, and its input. */
export interface Errand {
  readonly name: string
  readonly input: unknown
}

/** All that a helper is told. */
export interface Brief {
  readonly errand: Errand
  readonly board: Pick<Board, 'count' | 'cores' | 'cells'>
  readonly rank: number
  readonly port: MessagePort
}

/** The pool's answer takes a moment, and the next chance to look for it may be long in coming. */
const ANSWER_TRIES = 100
const TRY_SECONDS = 0.0005

/** The helpers of some work. They last no longer than it, so that their memory comes back. */
export class Crew<Output> {
  /** A thread has one crew at a time. */
  static isOut = false

  private readonly helpers: { thread: Worker; port: MessagePort }[] = []
  private readonly lender = thisThread.lender
  private most: number
  private shared?: Errand

  constructor(
    private readonly board: Board,
    private readonly errand: Errand,
  ) {
    this.most = Math.min(board.cores - 1, board.count - board.taken)
    this.lender.ask({ helpers: this.most, cells: cellsIn(errand.input) })
    Crew.isOut = true
    for (let tries = 0; tries < ANSWER_TRIES && this.lender.lent() === undefined; tries++)
      board.waitForSign(0, TRY_SECONDS)
  }

  get size(): number {
    return this.helpers.length
  }

  /** Sets as many helpers to work as there are cores for now. */
  adjust(mayGrow: boolean): void {
    const lent = Math.min(this.most, this.lender.lent() ?? 0)
    try {
      while (mayGrow && this.size < lent) this.addHelper()
    } catch {
      // The system has no room for another thread, or the data cannot be sent. The work goes on.
      this.most = this.size
    }
    this.board.allow(Math.min(lent, this.size))
  }

  /** The parts that have come in since the last look. */
  *finished(): Iterable<Part<Output>> {
    const { receiveMessageOnPort } = process.getBuiltinModule('node:worker_threads')
    for (const { port } of this.helpers)
      for (let next; (next = receiveMessageOnPort(port));) yield next.message
  }

  dismiss(): void {
    for (const { thread, port } of this.helpers) {
      void thread.terminate()
      port.close()
    }
    Crew.isOut = false
    this.lender.ask()
  }

  private addHelper(): void {
    const { MessageChannel, Worker } = process.getBuiltinModule('node:worker_threads')
    const { port1: port, port2: theirs } = new MessageChannel()
    const errand = (this.shared ??= inSharedMemory(this.errand))
    const workerData: Brief = { errand, board: this.board, rank: this.size, port: theirs }
    const script = join(builtFolder('cli'), 'helper.cjs')
    const thread = new Worker(script, { workerData, transferList: [theirs], execArgv: [] })
    // What a helper fails to do is done again by the job's own thread, which then meets any fault.
    thread.on('error', () => {}).unref()
    this.helpers.push({ thread, port })
  }
}
