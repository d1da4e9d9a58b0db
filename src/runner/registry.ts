import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { InputError, located, messageOf } from '../core/errors'
import { listed } from '../core/wording'
import { CONTRACT_VERSION, type LearnerManifest, type Manifest } from '../sdk'
import { manifestSchema } from './manifest-schema'

export interface RegisteredLearner {
  readonly manifest: LearnerManifest
  readonly plugin: Pick<Manifest, 'id' | 'version'>
  /** The plugin's name. */
  readonly family: string
  /** The path of the plugin's bundled module. */
  readonly module: string
  /** It came with Kindred. Any other learner's code is confined. */
  readonly isBuiltIn: boolean
}

/** What is installed. It is plain data, read from manifests alone: no plugin code has run. */
export interface Registry {
  readonly learners: readonly RegisteredLearner[]
  /** Why each plugin that was left out was left out. */
  readonly problems: readonly string[]
}

/** The folder for preferences and installed plugins, which the app and the command line share. */
export function kindredHome(): string {
  return process.env.KINDRED_HOME || join(homedir(), '.kindred')
}

/** Finds the built-in plugins and then the user's. Each is a folder with a manifest and a module. */
export function loadRegistry(
  builtIn: string,
  installed = join(kindredHome(), 'plugins'),
): Registry {
  const learners: RegisteredLearner[] = []
  const problems: string[] = []
  for (const folder of [builtIn, installed].flatMap(subfolders)) {
    const file = join(folder, 'plugin.json')
    try {
      learners.push(...learnersIn(folder, learners, dirname(folder) === join(builtIn, '.')))
    } catch (error) {
      problems.push(located(`this plugin is not loaded: ${messageOf(error)}`, { file }))
    }
  }
  return { learners, problems }
}

/** The registry as it would be with a built plugin installed, in place of any of the same id. */
export function withPlugin(
  installed: Registry,
  folder: string,
): { registry: Registry; added: RegisteredLearner[] } {
  const { id } = readManifest(join(folder, 'plugin.json'), [])
  const others = installed.learners.filter(({ plugin }) => plugin.id !== id)
  const added = learnersIn(folder, others, false)
  return { registry: { ...installed, learners: [...others, ...added] }, added }
}

export function findLearner({ learners }: Registry, id: string): RegisteredLearner {
  const learner = learners.find(({ manifest }) => manifest.id === id)
  if (learner) return learner
  const ids = learners.map(({ manifest }) => manifest.id)
  throw new InputError(`There is no learner "${id}". The learners are: ${listed(ids, 50)}.`)
}

function learnersIn(
  folder: string,
  registered: readonly RegisteredLearner[],
  isBuiltIn: boolean,
): RegisteredLearner[] {
  const { id, name, version, citation, learners } = readManifest(
    join(folder, 'plugin.json'),
    registered,
  )
  return learners.map((manifest) => ({
    manifest: { citation, ...manifest },
    plugin: { id, version },
    family: name,
    module: join(folder, 'plugin.cjs'),
    isBuiltIn,
  }))
}

function subfolders(parent: string): string[] {
  if (!existsSync(parent)) return []
  return readdirSync(parent, { withFileTypes: true })
    .filter((entry) => !entry.isFile())
    .map((entry) => join(parent, entry.name))
    .sort()
}

function readManifest(file: string, registered: readonly RegisteredLearner[]): Manifest {
  const parsed = manifestSchema.safeParse(JSON.parse(readFileSync(file, 'utf8')))
  if (!parsed.success) {
    throw new Error(`"${parsed.error.issues[0].path.join('.')}" is missing or wrong.`)
  }
  const { contract, learners } = parsed.data
  if (contract !== CONTRACT_VERSION) {
    throw new Error(
      `it is written for contract ${contract}, and this Kindred has ${CONTRACT_VERSION}.`,
    )
  }
  const taken = new Set(registered.map(({ manifest }) => manifest.id))
  for (const { id } of learners) {
    if (taken.has(id)) throw new Error(`the learner id "${id}" is already taken.`)
    taken.add(id)
  }
  return parsed.data
}
