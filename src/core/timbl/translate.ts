import { InputError } from '../errors'
import { inWords } from '../wording'
import { settingsFor, type Layout } from './features'
import { translateOption, type Translation } from './handlers'
import { parseOptions, refusal, type TimblOption } from './options'

/** The options that only one learner has. */
const BELONGS_TO: Record<string, [learner: string, option: string]> = {
  '-q': ['tribl', '-a2'],
  '-b': ['ib2', '-a3'],
}

/** Without -c. TiMBL does not look rare values up in a matrix. */
const USUAL_CLIPPING = 10

/** Translates a TiMBL line. An option that has no equivalent, or would have no effect, is refused by name. */
export function translateTimbl(line: string): Translation {
  const options = parseOptions(line)
  const into: Translation = {
    learner: 'ib1',
    // TiMBL compares numbers by size only where -m says so.
    settings: { numbers: 'labels' },
    metricRanges: [],
    tables: new Set(),
    reading: { asTimbl: true },
  }
  const given = (name: string): TimblOption | undefined =>
    options.find((option) => option.name === name)
  for (const option of options) {
    if (option !== given(option.name) && option.name !== '+v')
      throw refusal(option, `repeats ${option.name}.`)
    translateOption(option, into)
  }

  for (const [name, [learner, algorithm]] of Object.entries(BELONGS_TO)) {
    const option = given(name)
    if (option && into.learner !== learner) throw refusal(option, `needs ${algorithm}.`)
    if (!option && into.learner === learner)
      throw new InputError(`TiMBL's option ${algorithm} needs ${name}.`)
  }

  const [matrices, clipping] = ['--matrixin', '-c'].map(given)
  if (clipping && !matrices) throw refusal(clipping, 'changes no answer without --matrixin.')
  if (matrices && into.learner === 'igtree') throw refusal(matrices, 'has no effect on igtree.')
  if (matrices) {
    into.settings.unlistedPairs = 'zero'
    into.settings.clipping ??= USUAL_CLIPPING
  }

  /** Takes out a setting that the learner lacks. Only the value that changes nothing may be given. */
  const drop = (key: string, neutral: unknown, ...names: string[]): void => {
    const option = names.map(given).find(Boolean)
    if (option && into.settings[key] !== neutral)
      throw refusal(option, `has no effect on ${into.learner}.`)
    Reflect.deleteProperty(into.settings, key)
  }
  if (into.learner !== 'ib1') {
    drop('exemplarWeights', false, '-s')
    drop('sloppy', false, '--sloppy', '-sloppy')
  }
  if (into.learner === 'ib2') into.settings.rowOrder = 'file'
  // In TRIBL2 exact matches decide alone, with +x or without.
  if (into.learner === 'tribl2') delete into.settings.exactMatch
  if (into.learner === 'igtree') {
    if (into.tables.has('neighbours') || into.tables.has('distances'))
      throw new InputError("TiMBL's options +v n and +v di need neighbours, which igtree has not.")
    drop('k', 1, '-k')
    drop('threshold', 1, '-L')
    drop('vote', 'equal', '-d')
    drop('exactMatch', false, '+x')
    into.metricRanges = into.metricRanges.filter(({ metric }) => metric !== 'overlap')
    const other = into.metricRanges.find(
      ({ metric }) => metric !== 'numeric' && metric !== 'ignore',
    )
    if (other) into.settings.metric = other.metric
    drop('metric', 'overlap', '-m')
  }
  return into
}

export interface PastedRun {
  readonly learner: string
  readonly settings: Record<string, unknown>
  readonly leaveOneOut: boolean
  /** What the line says that the study has already settled. */
  readonly notes: string[]
}

/**
 * Translates a TiMBL line for a dataset that is already imported.
 * @param matrices The content of the file that --matrixin names.
 */
export function translateForDataset(line: string, layout: Layout, matrices?: string): PastedRun {
  const translation = translateTimbl(line)
  const { learner, classColumn, weightsFile, train, test, reading, settings } = translation
  const { columns, roles } = layout
  if (weightsFile) {
    throw new InputError(
      `TiMBL's option -w ${weightsFile.path} names a file. Choose "My own" weights in the form instead.`,
    )
  }
  if (classColumn !== undefined && columns[classColumn - 1] !== roles.class) {
    throw new InputError(
      `TiMBL's option -T ${classColumn} asks for another class than this dataset's, "${roles.class}".`,
    )
  }
  if (settings.exemplarWeights === true && roles.weight === undefined) {
    throw new InputError("TiMBL's option -s needs a dataset with a column of exemplar weights.")
  }
  const exports = [
    ...(translation.predictions === undefined ? [] : ['predictions']),
    ...translation.tables,
  ]
  const notes = [
    train !== undefined && `The study's dataset takes the place of -f ${train}.`,
    test !== undefined && `The study's way of testing takes the place of -t ${test}.`,
    reading.format !== undefined && 'The dataset is already read, so -F is not needed.',
    exports.length > 0 && `When the study has run, Export writes the ${inWords(exports)}.`,
  ].filter((note) => note !== false)
  return {
    learner,
    settings: settingsFor(translation, layout, { matrices }),
    leaveOneOut: translation.leaveOneOut ?? false,
    notes,
  }
}

/** Those of a dataset's left-out columns that TiMBL, given this line, would use. */
export function missedColumns(line: string, layout: Layout, leftOut: readonly string[]): string[] {
  const ignored = layout.roles.ignored.filter((name) => !leftOut.includes(name))
  const { settings } = translateForDataset(line, { ...layout, roles: { ...layout.roles, ignored } })
  const metrics = new Map(Object.entries(settings.featureMetrics ?? {}))
  return leftOut.filter((name) => metrics.get(name) !== 'ignore')
}
