import { Option, type Command } from 'commander'
import type { Dataset } from '../core/data/dataset'
import { InputError } from '../core/errors'
import type { Reading } from '../core/formats/reading'
import { formulaOf, readFormula } from '../core/learners/formulas'
import { parseSettings, PRESET } from '../core/learners/parse-settings'
import { LIMITS } from '../core/limits'
import type { TimblTable } from '../core/timbl/tables'
import { readBytes } from '../runner/files/files'
import { findLearner, type Registry } from '../runner/plugins/registry'
import type { LearnerManifest } from '../sdk'
import { repeated } from './arguments'

export interface LearnerOptions {
  readonly learner?: string
  readonly preset?: string
  readonly set?: string[]
  readonly timbl?: string
}

/** The command's own options that a TiMBL line can stand in for. */
interface ImpliedOptions {
  readonly train?: string
  readonly test?: string
  readonly class?: string
  readonly format?: string
  readonly leaveOneOut?: boolean
  readonly predictions?: string
  readonly distributions?: boolean
}

export interface LearnerChoice<Options> {
  readonly manifest: LearnerManifest
  /** The command's options, with those that the TiMBL line implies. */
  readonly options: Options
  readonly reading: Partial<Reading>
  readonly hasFormula?: boolean
  /** Those that the TiMBL line asks for. */
  readonly tables?: readonly TimblTable[]
  readonly settingsFor: (dataset: Dataset) => Record<string, unknown>
}

export function addLearnerOptions(command: Command): Command {
  return command
    .option('--learner <id>', 'a learner that `kindred learners` lists')
    .option('--preset <id>', 'one of its presets')
    .option('--set <key=value>', 'one of its settings; may be repeated', repeated)
    .addOption(
      new Option('--timbl <options>', "TiMBL's options, such as '-k3 -mM'").conflicts('learner'),
    )
}

export async function chooseLearner<Options extends LearnerOptions & ImpliedOptions>(
  registry: Registry,
  options: Options,
): Promise<LearnerChoice<Options>> {
  const assignments = [
    ...(options.preset === undefined ? [] : [`${PRESET}=${options.preset}`]),
    ...(options.set ?? []),
  ]
  const find = (id: string): LearnerManifest => findLearner(registry, id).manifest
  if (options.timbl === undefined) {
    if (options.learner === undefined)
      throw new InputError("Choose a learner: give --learner ID or --timbl='…'.")
    const manifest = find(options.learner)
    const settings = parseSettings(manifest, assignments, find)
    const formula = formulaOf(manifest, settings)
    const response = formula ? readFormula(formula).response?.column : undefined
    const named = {
      ...options,
      class: options.class ?? response,
      defaultClass: manifest.defaultClass,
    }
    return {
      manifest,
      options: named,
      reading: {},
      hasFormula: formula !== undefined,
      settingsFor: () => settings,
    }
  }

  const { translateTimbl } = await import('../core/timbl/translate')
  const { settingsFor } = await import('../core/timbl/features')
  const translation = translateTimbl(options.timbl)
  const { train, test, leaveOneOut, distributions, classColumn, reading, weightsFile } = translation
  const manifest = find(translation.learner)
  const settings = parseSettings(manifest, assignments, find)
  const merged = withImplied(options, {
    train,
    test,
    leaveOneOut,
    class: classColumn?.toString(),
    format: reading.format,
    predictions: translation.predictions,
    distributions,
  })
  if (translation.settings.sloppy && !merged.leaveOneOut)
    throw new InputError("TiMBL's option --sloppy needs leave-one-out.")
  const { matrixFile } = translation
  const files = {
    weights: weightsFile && new TextDecoder().decode(readBytes(weightsFile.path)),
    matrices:
      matrixFile &&
      (await (
        await import('../runner/files/text-files')
      ).readString(matrixFile, LIMITS.matrixFile)),
  }
  return {
    manifest,
    options: merged,
    tables: [...translation.tables],
    reading,
    settingsFor({ columns, roles }) {
      const translated = settingsFor(
        translation,
        { columns: columns.map(({ name }) => name), roles },
        files,
      )
      return withImplied(settings, translated)
    },
  }
}

function withImplied<Given extends object>(given: Given, implied: Record<string, unknown>): Given {
  const stated = Object.entries(implied).filter(([, value]) => value !== undefined)
  for (const [key, value] of stated) {
    const other: unknown = Reflect.get(given, key)
    if (other !== undefined && other !== value)
      throw new InputError(`"${key}" is given both in --timbl and beside it.`)
  }
  return { ...given, ...Object.fromEntries(stated) }
}
