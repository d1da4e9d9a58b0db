import { InvalidArgumentError, Option, type Command } from 'commander'
import { TIER_KINDS } from '../core/formats/interlinear'
import { FORMAT_IDS, type Reading } from '../core/formats/reading'
import { parseList } from '../core/learners/parse-settings'
import { wholeNumber } from './arguments'

/** The choices whose option has the same name as the field of `Reading`. */
const SAME_NAME = [
  'format',
  'header',
  'encoding',
  'sheet',
  'headerRows',
  'delimiter',
  'quoted',
  'skipLines',
  'comments',
  'decimalMark',
  'missing',
  'missingNumbers',
  'wordCharacters',
  'tokeniser',
  'underscore',
  'repeatedDocuments',
  'unapproved',
] as const

export interface ReadingOptions extends Partial<Pick<Reading, (typeof SAME_NAME)[number]>> {
  readonly class?: string
  readonly ignore?: string[]
  readonly use?: string[]
  readonly weight?: string
  readonly numeric?: string[]
  readonly text?: string[]
  readonly tier?: Reading['tiers']
}

export function addReadingOptions(command: Command): Command {
  const list = (text: string, earlier: string[] = []): string[] => [...earlier, ...parseList(text)]
  return command
    .addOption(
      new Option('--format <format>', 'the format, if the guess is wrong').choices(FORMAT_IDS),
    )
    .option('--header', 'the first row names the columns')
    .option('--no-header', 'the first row is data')
    .option(
      '--class <column>',
      'the column to predict, by name or number (default: the last; UPOS in CoNLL-U)',
    )
    .option('--ignore <columns>', 'columns to leave out, joined by commas', list)
    .option(
      '--use <columns>',
      'columns to use as features, although they are left out by default',
      list,
    )
    .option('--weight <column>', 'a column of exemplar weights')
    .option('--encoding <encoding>', 'the text encoding (default: utf-8)')
    .option('--sheet <sheet>', "a workbook's sheet, by name or number")
    .option(
      '--header-rows <n>',
      "how many of a workbook's rows name the columns",
      wholeNumber(1, 100),
    )
    .option('--delimiter <character>', 'what parts the cells of CSV, or "tab"', (text) =>
      text === 'tab' || text === '\\t' ? '\t' : text,
    )
    .option('--quoted', 'quotation marks enclose cells')
    .option('--no-quoted', 'quotation marks are part of the data')
    .option('--skip-lines <n>', 'the number of lines above the table', wholeNumber(0))
    .option('--comments', 'each line that starts with # is a comment')
    .option('--no-comments', 'no line that starts with # is a comment')
    .addOption(new Option('--decimal-mark <mark>', 'the decimal mark').choices(['.', ',']))
    .option('--numeric <columns>', 'columns to read as numbers', list)
    .option('--text <columns>', 'columns to read as text', list)
    .option('--missing <markers>', 'what stands for a missing value in any column', list)
    .option('--missing-numbers <markers>', 'what stands for a missing value among numbers', list)
    .option('--word-characters <characters>', 'what counts as a letter too, in plain text')
    .addOption(
      new Option('--tokeniser <name>', 'how plain text is cut (default: unicode)').choices([
        'unicode',
        '0.1',
      ]),
    )
    .addOption(
      new Option(
        '--underscore <meaning>',
        '_ in FEATS and MISC of annotated words (default: value)',
      ).choices(['value', 'missing']),
    )
    .addOption(
      new Option(
        '--repeated-documents <how>',
        'parts of CoNLL-U with one newdoc id (default: together)',
      ).choices(['together', 'apart']),
    )
    .addOption(
      new Option('--unapproved <meaning>', "FLEx's guessed analyses (default: missing)").choices([
        'missing',
        'value',
      ]),
    )
    .option(
      '--tier <kind=names>',
      `the Toolbox markers or ELAN tiers, joined by commas, that hold one of: ${TYPED_KINDS.join(', ')}`,
      withTier,
    )
}

/** The kinds of tier as they are typed. Hyphens spare the quotation marks in a shell. */
export const TYPED_KINDS = TIER_KINDS.map((kind) => kind.replace(' ', '-'))

/** A marker may have its backslash, and `tag=` reads none. */
function withTier(text: string, earlier: Reading['tiers'] = {}): Reading['tiers'] {
  const [, label = '', names = ''] = /^([^=]*)=(.*)$/s.exec(text) ?? []
  const kind = TIER_KINDS[TYPED_KINDS.indexOf(label.trim().toLowerCase().replace(/[ _]/, '-'))]
  if (!kind)
    throw new InvalidArgumentError(`Give KIND=NAME, with one of: ${TYPED_KINDS.join(', ')}.`)
  const own = parseList(names).map((name) => name.replace(/^\\/, '').normalize())
  return { ...earlier, [kind]: [...(earlier[kind] ?? []), ...own.filter(Boolean)] }
}

export function chosenReading(options: ReadingOptions): Partial<Reading> {
  const given = SAME_NAME.filter((name) => options[name] !== undefined)
  const types = (['numeric', 'text'] as const).flatMap((type) =>
    (options[type] ?? []).map((column) => [column.normalize(), type] as const),
  )
  return {
    ...Object.fromEntries(given.map((name) => [name, options[name]])),
    ...(options.tier && { tiers: options.tier }),
    ...(types.length > 0 && { types: Object.fromEntries(types) }),
  }
}
