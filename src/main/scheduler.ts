import { setMaxListeners } from 'node:events'
import type { StudyProgress } from '../core/bridge'
import { messageOf } from '../core/errors'
import { secondsLeft } from '../core/evaluation/time-left'
import type { Job } from '../runner/job'
import type { Registry } from '../runner/registry'
import type { Executor } from '../runner/tasks'
import { jobsOfRun } from './runs'
import type { StoreClient } from './store/client'

interface Surroundings {
  readonly store: StoreClient
  readonly registry: Registry
  readonly pool: Executor
  readonly onProgress: (progress: StudyProgress) => void
  /** The store holds something new. */
  readonly onChange: () => Promise<void>
  readonly onProblem: (error: unknown) => void
}

interface Work {
  readonly runId: number
  readonly job: Job
  share: number
}

type StopReason = 'cancelled' | 'interrupted'

/** The window hears of progress at this pace, however fast the jobs finish. */
const REPORT_INTERVAL_MS = 200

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
    setMaxListeners(0, stopper.signal)
    const ended = this.runStudy(studyId, stopper.signal)
      .finally(() => this.active.delete(studyId))
      .finally(onChange)
      .catch(onProblem)
    this.active.set(studyId, { stopper, ended })
  }

  async stop(studyId: number, reason: StopReason): Promise<void> {
    const study = this.active.get(studyId)
    study?.stopper.abort(reason)
    await study?.ended
  }

  async stopAll(): Promise<void> {
    await Promise.all([...this.active.keys()].map((studyId) => this.stop(studyId, 'interrupted')))
  }

  private async runStudy(studyId: number, signal: AbortSignal): Promise<void> {
    const { store, onChange } = this.surroundings
    const work = await this.missingWork(studyId)
    const runIds = [...new Set(work.map(({ runId }) => runId))]
    for (const runId of runIds) await store.beginRun(runId)

    const startedAt = performance.now()
    this.report(studyId, work, 0)
    await onChange()
    const timer = setInterval(
      () => this.report(studyId, work, performance.now() - startedAt),
      REPORT_INTERVAL_MS,
    )
    try {
      const jobs = work.map((one) => this.runJob(one, signal))
      await Promise.all(
        runIds.map(async (runId) => {
          await Promise.all(jobs.filter((_, index) => work[index].runId === runId))
          await store.endRun(runId, signal.aborted ? signal.reason : 'failed')
          this.changed = true
        }),
      )
    } finally {
      clearInterval(timer)
    }
  }

  /** Fold by fold, so that the learners can be compared early. */
  private async missingWork(studyId: number): Promise<Work[]> {
    const { store, registry } = this.surroundings
    const { runs } = await store.studyOverview(studyId)
    const split = await store.loadSplit(studyId)
    return runs
      .filter(({ state }) => state !== 'finished')
      .flatMap((run) =>
        jobsOfRun(registry, run, split)
          .filter(({ foldNumber }) => !run.finishedFolds.includes(foldNumber))
          .map((job) => ({ runId: run.id, job, share: 0 })),
      )
      .sort((a, b) => a.job.foldNumber - b.job.foldNumber)
  }

  private async runJob(work: Work, signal: AbortSignal): Promise<void> {
    const { store, pool, onProblem } = this.surroundings
    const { runId, job } = work
    try {
      const result = await pool.run('runJob', job, {
        signal,
        onProgress: (share) => (work.share = share),
      })
      await store.saveResult(runId, job.foldNumber, result)
    } catch (error) {
      if (signal.aborted) return
      await store.saveFailure(runId, job.foldNumber, messageOf(error)).catch(onProblem)
    }
    work.share = 1
    this.changed = true
  }

  private report(studyId: number, work: readonly Work[], elapsedMs: number): void {
    const { onProgress, onChange, onProblem } = this.surroundings
    const share = work.reduce((sum, one) => sum + one.share, 0) / Math.max(1, work.length)
    onProgress({ studyId, share, secondsLeft: secondsLeft(share, elapsedMs) })
    if (this.changed) onChange().catch(onProblem)
    this.changed = false
  }
}
