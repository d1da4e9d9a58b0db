// A plugin is copied to a hidden folder and checked there, and comes into use by one rename.
import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { rename } from '../files/replacing'
import { checkIds, MANIFEST_FILE, MODULE_FILE } from '../plugins/content'
import { registryOf } from '../plugins/registry'
import { COPY_NAME } from '../plugins/state-schema'
import type { FoundPlugin, Survey } from '../plugins/survey'
import type { Executor } from '../pool/tasks'
import { refusal, type Candidate } from './candidate'
import { checkPlugin, type CheckResult } from './check'
import { writeState } from './managing'

const MOST_FAILURES_SHOWN = 3

/** The plugin that a candidate would update, if any. One whose ids are taken is refused. */
export function replacedBy(candidate: Candidate, { plugins }: Survey): FoundPlugin | undefined {
  const old = plugins.find(
    ({ manifest, isBuiltIn }) => !isBuiltIn && manifest.id === candidate.manifest.id,
  )
  try {
    checkIds(
      candidate.manifest,
      plugins.filter((one) => one !== old).map(({ manifest }) => manifest),
    )
  } catch (error) {
    throw refusal(candidate.path, error)
  }
  return old
}

export async function installPlugin(
  candidate: Candidate,
  survey: Survey,
  executor: Executor,
  signal?: AbortSignal,
): Promise<void> {
  const old = replacedBy(candidate, survey)
  const copy = `copy-${randomUUID()}`
  mkdirSync(survey.installed, { recursive: true })
  const stage = mkdtempSync(join(survey.installed, '.incoming-'))
  try {
    mkdirSync(join(stage, copy))
    writeFileSync(join(stage, copy, MANIFEST_FILE), candidate.files.manifest, { flush: true })
    writeFileSync(join(stage, copy, MODULE_FILE), candidate.files.module, { flush: true })
    const checks = await checkPlugin(executor, registryOf(survey), join(stage, copy), { signal })
    refuseFailures(candidate, checks)
    signal?.throwIfAborted()

    const { id } = candidate.manifest
    const state = { copy, source: candidate.source }
    const folder = (old ?? survey.broken.find((one) => one.folder === join(survey.installed, id)))
      ?.folder
    if (folder) {
      rename(join(stage, copy), join(folder, copy))
      writeState(folder, state)
      // Jobs that are already queued still need the copy that they were planned with.
      removeCopies(folder, [copy, old?.state.copy])
    } else {
      writeState(stage, state)
      rename(stage, unusedFolder(survey, id))
    }
  } finally {
    rmSync(stage, { recursive: true, force: true })
  }
}

function refuseFailures({ path }: Candidate, checks: readonly CheckResult[]): void {
  const failures = checks.filter(({ failure }) => failure !== undefined)
  if (failures.length === 0) return
  const lines = failures
    .slice(0, MOST_FAILURES_SHOWN)
    .map(({ learner, name, failure }) => `${learner}, ${name}: ${failure}`)
  const summary = `it fails ${failures.length} of Kindred's ${checks.length} checks. Tell its authors.`
  throw refusal(path, [summary, ...lines].join('\n'))
}

function removeCopies(folder: string, kept: readonly (string | undefined)[]): void {
  for (const name of readdirSync(folder)) {
    if (COPY_NAME.test(name) && !kept.includes(name))
      rmSync(join(folder, name), { recursive: true, force: true })
  }
}

/** A plugin that was put there by hand may lie in a folder with another's id. */
function unusedFolder({ installed }: Survey, id: string): string {
  const folder = join(installed, id)
  return existsSync(folder) ? `${folder}-${randomUUID()}` : folder
}
