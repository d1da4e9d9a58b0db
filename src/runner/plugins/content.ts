// The two files that are a plugin, and what they say. None of this runs the plugin's code.
import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { InputError, messageOf } from '../../core/errors'
import { checkNesting } from '../../core/limits'
import { CONTRACT_VERSION, type Manifest } from '../../sdk'
import { manifestSchema } from './manifest-schema'

export const MANIFEST_FILE = 'plugin.json'
export const MODULE_FILE = 'plugin.cjs'

export interface PluginFiles {
  readonly manifest: Uint8Array
  readonly module: Uint8Array
}

export interface PluginContent {
  readonly manifest: Manifest
  readonly hash: string
}

/** An error's message is a cause, to follow the name of the place. */
export function contentOf(files: PluginFiles): PluginContent {
  const json = parseJson(files.manifest)
  return { manifest: checkedManifest(json), hash: hashOf(json, files.module) }
}

/** The manifest's spacing and line ends are no part of the content. */
export function hashOf(manifest: unknown, module: Uint8Array): string {
  return createHash('sha256')
    .update(`${JSON.stringify(manifest)}\n`)
    .update(module)
    .digest('hex')
}

/** Refuses a plugin that shares its id, or a learner's, with any of the others. */
export function checkIds(
  { id, learners }: Manifest,
  others: readonly Pick<Manifest, 'id' | 'learners'>[],
): void {
  const owners = new Map(others.flatMap((other) => other.learners.map((one) => [one.id, other.id])))
  for (const learner of learners) {
    const owner = owners.get(learner.id)
    if (owner)
      throw new InputError(
        `the learner id "${learner.id}" is already taken by the plugin ${owner}.`,
      )
    owners.set(learner.id, id)
  }
  if (others.some((other) => other.id === id))
    throw new InputError(`the plugin id "${id}" is already taken.`)
}

function parseJson(bytes: Uint8Array): unknown {
  let text
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new InputError(`its ${MANIFEST_FILE} is not UTF-8 text. Save it as UTF-8.`)
  }
  checkNesting(text)
  try {
    return JSON.parse(text)
  } catch (error) {
    const cause = messageOf(error).replace(/\s+/g, ' ')
    throw new InputError(`its ${MANIFEST_FILE} is not valid JSON: ${cause}.`)
  }
}

export function checkedManifest(json: unknown): Manifest {
  // Another contract's manifest may have another shape, so the number is looked at first.
  const contract = (json as Partial<Manifest> | null)?.contract
  if (typeof contract === 'number' && contract !== CONTRACT_VERSION) {
    const advice =
      contract > CONTRACT_VERSION ? 'Update Kindred' : 'Ask its authors for a newer one'
    throw new InputError(
      `it is written for contract ${contract}, and this Kindred has ${CONTRACT_VERSION}. ${advice}.`,
    )
  }
  const parsed = manifestSchema.safeParse(json)
  if (parsed.success) return parsed.data
  const field = parsed.error.issues[0].path.join('.') || 'id'
  throw new InputError(`in its ${MANIFEST_FILE}, "${field}" is missing or wrong.`)
}

// These two are not with the bundler, since that is slow to load.

/** The name under which a plugin imports the contract. It needs no package of that name. */
export const SDK_MODULE = 'kindred-workbench/sdk'

/** The module that exports the learners, if this is a source folder. */
export function entryOf(folder: string): string | undefined {
  return ['index.ts', 'index.js'].map((name) => join(folder, name)).find(existsSync)
}
