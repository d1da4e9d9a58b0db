import { cellsOf } from '../../core/data/dataset'
import { sum } from '../../core/data/tally'
import type { Job } from '../jobs/job'
import { dealCores, memoryOfLoan, type Loan } from './lending'
import { freeMemory, memoryFor } from './memory'
import type { Executor, TaskInput, TaskName, TaskOptions, TaskOutput } from './tasks'
import type { StoreQuestion, TaskReply } from './worker'

/** A utility process or a thread whose other side is `serveTasks`. */
export interface Worker {
  send(request: unknown): void
  /** Gives it the port that it has asked for. */
  hand?(port: unknown): void
  /** Tells it, while it is busy, how many helpers it may have at work. */
  lend?(helpers: number): void
  kill(): void
}

export interface WorkerEvents {
  readonly onReply: (reply: TaskReply) => void
  readonly onDeath: (reason: string) => void
}

export type StartWorker = (events: WorkerEvents) => Worker

/** The task did its work, and the store refused what it made. */
export class NotSaved extends Error {}

interface Submission extends TaskOptions {
  /** The worker that last had this subject may have kept what it needs. */
  readonly subject?: unknown
  readonly connect?: (question: StoreQuestion) => Promise<unknown>
}

interface Task extends Submission {
  readonly request: unknown
  isSaving?: boolean
  loan?: Loan
  readonly resolve: (output: unknown) => void
  readonly reject: (error: unknown) => void
}

/**
 * Runs up to `size` tasks at once, or fewer if memory is short, each in a worker that is kept warm
 * for the next. One more worker is allowed for urgent tasks. Cancelling a task ends its worker,
 * unless it has begun to save, and a worker that dies fails only its own task. Those of its
 * `cores` that no task is using are lent to the long tasks that ask for them.
 */
export class Pool implements Executor {
  private readonly workers = new Map<Worker, Task | undefined>()
  private readonly lastWith = new Map<unknown, Worker>()
  private readonly retired = new WeakSet<Worker>()
  /** The urgent ones come first. */
  private queue: Task[] = []

  constructor(
    private readonly startWorker: StartWorker,
    private readonly size: number,
    private readonly freeBytes: () => number = freeMemory,
    private readonly cores = size,
  ) {}

  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    options: TaskOptions = {},
  ): Promise<TaskOutput<Name>> {
    const cells = name === 'runJob' ? cellsOf((input as Job).dataset) : undefined
    return this.submit({ name, input }, { cells, ...options })
  }

  protected submit<Output>(request: unknown, options: Submission): Promise<Output> {
    const { signal } = options
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted()
      const task = { ...options, request, resolve, reject } as Task
      signal?.addEventListener('abort', this.cancel)
      if (!task.urgent) this.queue.push(task)
      else this.queue.splice(this.queue.findLastIndex(({ urgent }) => urgent) + 1, 0, task)
      this.dispatch()
    })
  }

  /** Starts workers before they are needed. */
  warmUp(count = this.size): void {
    while (this.workers.size < Math.min(count, this.size)) this.addWorker()
  }

  /** Ends each worker as soon as it is idle, and with it all that it remembers. */
  retireWorkers(): void {
    for (const [worker, task] of this.workers) {
      if (task) this.retired.add(worker)
      else this.end(worker)
    }
  }

  /** Ends every worker, and fails every task that has not finished. */
  close(): void {
    const error = new Error('Kindred is closing.')
    for (const task of this.queue.splice(0)) task.reject(error)
    for (const worker of [...this.workers.keys()]) this.end(worker, error)
  }

  private dispatch(): void {
    this.startTasks()
    this.lendCores()
  }

  private startTasks(): void {
    for (;;) {
      const running = [...this.workers.values()].filter((task) => task !== undefined)
      const ordinary = running.filter((task) => !task.urgent)
      const task = this.queue.at(0)
      if (!task || running.length > this.size) return
      if (!task.urgent && !this.hasRoomFor([...ordinary, task])) return
      this.queue.shift()
      const idle = [...this.workers.keys()].filter((one) => !this.workers.get(one))
      const last = this.lastWith.get(task.subject)
      const wanted = task.isAside ? idle.at(-1) : idle.find((one) => one === last)
      const worker = wanted ?? idle.at(0) ?? this.addWorker()
      this.lastWith.set(task.subject, worker)
      this.workers.set(worker, task)
      worker.send(task.request)
    }
  }

  /** A job that runs may not have reached its peak yet, so its needs count as well. One always runs. */
  private hasRoomFor(tasks: readonly Task[]): boolean {
    if (tasks.length === 1) return true
    if (tasks.length > this.size) return false
    return this.bytesBeyond(tasks) >= 0
  }

  private bytesBeyond(tasks: readonly Task[]): number {
    return (
      this.freeBytes() - sum(tasks.map(({ cells, loan }) => memoryFor(cells) + memoryOfLoan(loan)))
    )
  }

  private lendCores(): void {
    const running = [...this.workers.values()].filter((task) => task !== undefined)
    const borrowers = [...this.workers].flatMap(([worker, task]) =>
      task?.loan ? { worker, loan: task.loan } : [],
    )
    if (borrowers.length === 0) return
    const loans = borrowers.map(({ loan }) => loan)
    const dealt = dealCores(loans, this.cores - running.length, this.bytesBeyond(running))
    borrowers.forEach(({ worker, loan }, at) => {
      if (loan.lent !== dealt[at]) worker.lend?.(dealt[at])
      loan.lent = dealt[at]
      loan.held = Math.max(loan.held, dealt[at])
    })
  }

  private addWorker(): Worker {
    const worker = this.startWorker({
      onReply: (reply) => this.receive(worker, reply),
      onDeath: (reason) => {
        this.end(worker, new Error(`The process that ran this job ended unexpectedly (${reason}).`))
        this.dispatch()
      },
    })
    this.workers.set(worker, undefined)
    return worker
  }

  private receive(worker: Worker, reply: TaskReply): void {
    const task = this.workers.get(worker)
    if (!task) return
    if (reply.kind === 'progress') return task.onProgress?.(reply.share)
    if (reply.kind === 'store') return void this.connect(worker, task, reply.question)
    if (reply.kind === 'cores') {
      task.loan = reply.wish && { ...reply.wish, held: 0 }
      return this.dispatch()
    }
    this.workers.set(worker, undefined)
    if (reply.kind === 'done') task.resolve(reply.output)
    else task.reject(new (task.isSaving ? NotSaved : Error)(reply.message))
    if (this.retired.has(worker)) this.end(worker)
    this.dispatch()
  }

  private async connect(worker: Worker, task: Task, question: StoreQuestion): Promise<void> {
    task.isSaving ||= question.isWrite
    try {
      const port = await task.connect?.(question)
      if (this.workers.has(worker)) worker.hand?.(port)
    } catch (error) {
      this.end(worker, error)
      this.dispatch()
    }
  }

  /** One listener for all tasks, so that a signal that lasts keeps none of their inputs alive. */
  private readonly cancel = (event: Event): void => {
    const signal = event.target as AbortSignal
    const waiting = this.queue.filter((task) => task.signal === signal)
    this.queue = this.queue.filter((task) => task.signal !== signal)
    for (const task of waiting) task.reject(signal.reason)
    for (const [worker, task] of this.workers) {
      if (task?.signal === signal && !task.isSaving) this.end(worker, signal.reason)
    }
    this.dispatch()
  }

  private end(worker: Worker, error?: unknown): void {
    this.workers.get(worker)?.reject(error)
    if (this.workers.delete(worker)) worker.kill()
  }
}
