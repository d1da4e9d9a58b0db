import type { StudyProgress } from '../../core/api'
import { secondsLeft } from '../../core/duration/time-left'
import { messageOf } from '../../core/errors'
import { bySweep, togetherElseAlone } from '../../runner/jobs/sweeps'
import type { Registry } from '../../runner/plugins/registry'
import { NotSaved } from '../../runner/pool/pool'
import { runIdsOf, type ListedWork } from '../../runner/studies/work'
import type { StoreClient } from '../store/client'
import { from, into, task, type Resolver } from './deferred'

interface Surroundings {
  readonly store: StoreClient
  readonly plugins: { readonly registry: Registry }
  readonly pool: Resolver
  readonly onProgress: (progress: StudyProgress) => void
  /** The store holds something new. */
  readonly onChange: () => Promise<void>
  readonly onProblem: (error: unknown) => void
}

interface Underway extends ListedWork {
  share: number
}

type StopReason = 'cancelled' | 'interrupted'

/** The window hears of progress at this pace, however fast the jobs finish. */
const REPORT_INTERVAL_MS = 200

/** Saves one thing after another, and nothing more after a failure, which would only repeat. */
class Saver {
  /** The message of that failure. */
  problem?: string
  private last: Promise<unknown> = Promise.resolve()

  constructor(private readonly onFailure: () => void) {}

  /** It never rejects. */
  save(write: () => Promise<unknown>): Promise<unknown> {
    const next = (): unknown => this.problem ?? write()
    return (this.last = this.last.then(next).catch(this.fail))
  }

  readonly fail = (error: unknown): void => {
    this.problem ??= messageOf(error)
    this.onFailure()
  }
}

/** Runs the jobs of a project's studies, and saves each as it finishes. */
export class Scheduler {
  private readonly active = new Map<number, { stopper: AbortController; ended: Promise<void> }>()
  private changed = false

  constructor(private readonly surroundings: Surroundings) {}

  /** Starts each job of the study that has no result. */
  start(studyId: number): void {
    if (this.active.has(studyId)) return
    const { onChange, onProblem } = this.surroundings
    const stopper = new AbortController()
    const ended = this.runStudy(studyId, stopper)
      .finally(() => this.active.delete(studyId))
      .finally(() => onChange().catch(onProblem))
      .catch(onProblem)
    this.active.set(studyId, { stopper, ended })
  }

  isRunning(studyId: number): boolean {
    return this.active.has(studyId)
  }

  async stop(studyId: number, reason: StopReason): Promise<void> {
    const study = this.active.get(studyId)
    study?.stopper.abort(reason)
    await study?.ended
  }

  async stopAll(): Promise<void> {
    await Promise.all([...this.active.keys()].map((studyId) => this.stop(studyId, 'interrupted')))
  }

  private async runStudy(studyId: number, stopper: AbortController): Promise<void> {
    const { store, plugins, onChange } = this.surroundings
    const { signal } = stopper
    const missing = await store.missingJobs(studyId, plugins.registry)
    const work = missing.map((one): Underway => ({ ...one, share: 0 }))
    const runIds = [...new Set(work.flatMap(runIdsOf))]
    const saver = new Saver(() => stopper.abort('interrupted'))
    for (const runId of runIds) await saver.save(() => store.beginRun(runId))

    const startedAt = performance.now()
    this.report(studyId, work, 0)
    await saver.save(onChange)
    const timer = setInterval(
      () => this.report(studyId, work, performance.now() - startedAt),
      REPORT_INTERVAL_MS,
    )
    const jobsOfRun = new Map(runIds.map((runId): [number, Promise<unknown>[]] => [runId, []]))
    const run = (some: readonly Underway[]): Promise<boolean> =>
      this.runJobs(studyId, some, signal, saver)
    for (const group of bySweep(work, ({ job }) => job)) {
      togetherElseAlone(
        group,
        async () => ((await run(group)) ? group.map(() => true) : []),
        (one) => run([one]),
      ).forEach((job, turn) => {
        for (const runId of runIdsOf(group[turn])) jobsOfRun.get(runId)?.push(job)
      })
    }
    await Promise.all(
      [...jobsOfRun].map(async ([runId, jobs]) => {
        await Promise.all(jobs)
        await saver.save(() => store.endRun(runId, signal.aborted ? signal.reason : 'failed'))
        this.changed = true
      }),
    )
    clearInterval(timer)
    if (saver.problem === undefined) return
    // This writes nothing, so it works whatever is wrong with the file.
    for (const runId of runIds) await store.endRun(runId, 'interrupted')
    throw new Error(`The study has stopped, and keeps the folds that were saved. ${saver.problem}`)
  }

  /** Runs one job, or those of a sweep together, and says whether nothing is left to do for them. */
  private async runJobs(
    studyId: number,
    work: readonly Underway[],
    signal: AbortSignal,
    saver: Saver,
  ): Promise<boolean> {
    const { store, pool } = this.surroundings
    const [{ job: listed, position, cells }] = work
    const outline = from(store).splitOutline(studyId, position)
    const job = {
      ...listed,
      dataset: outline.get('dataset'),
      tagging: outline.get('tagging'),
      fold: from(store).loadFold(studyId, position, listed.foldNumber),
    }
    const isAlone = work.length === 1
    const results = isAlone
      ? [task('runJob', job)]
      : task('runSweep', { job, candidates: work.map((one) => one.job.settings) })
    const onProgress = (share: number): void => work.forEach((one) => (one.share = share))
    let saved = 0
    try {
      const saving = into(store).addFoundJobs(task('foundJobs', { work, results }))
      saved = await pool.get(saving, { signal, onProgress, cells })
    } catch (error) {
      if (error instanceof NotSaved) saver.fail(error)
      if (error instanceof NotSaved || signal.aborted) return true
      for (const runId of isAlone ? runIdsOf(work[0]) : [])
        await saver.save(() => store.saveFailure(runId, listed.foldNumber, messageOf(error)))
    }
    if (!isAlone && saved === 0) return false
    onProgress(1)
    this.changed = true
    return true
  }

  private report(studyId: number, work: readonly Underway[], elapsedMs: number): void {
    const { onProgress, onChange, onProblem } = this.surroundings
    const share = work.reduce((sum, one) => sum + one.share, 0) / Math.max(1, work.length)
    onProgress({ studyId, share, secondsLeft: secondsLeft(share, elapsedMs) })
    if (this.changed) onChange().catch(onProblem)
    this.changed = false
  }
}
