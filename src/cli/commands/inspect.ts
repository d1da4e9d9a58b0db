import type { Command } from 'commander'
import { documentCount } from '../../core/data/documents'
import { pageOf, summariseColumn, type Roles } from '../../core/data/sheet'
import { TIER_KINDS } from '../../core/formats/interlinear'
import type { ReadSource } from '../../core/formats/read/read-source'
import { nearDuplicateNotes } from '../../core/recipes/merging'
import { leftOutNotes } from '../../core/recipes/role-notes'
import { aligned, counted, listed, whole } from '../../core/wording'
import { rolesIn } from '../../runner/datasets/datasets'
import { applyTyped } from '../../runner/datasets/typed-pipelines'
import { pipelineOf } from '../data'
import { addReadingOptions, TYPED_KINDS, type ReadingOptions } from '../reading'
import { print, printJson, warn } from '../terminal'

const PREVIEW_ROWS = 20

export function addInspect(program: Command): void {
  const command = program
    .command('inspect')
    .argument('<files...>', 'a file, or several files or a folder as one corpus')
    .description('show how a file is read')
  addReadingOptions(command).option('--json', 'print JSON').action(inspect)
}

async function inspect(
  paths: string[],
  options: ReadingOptions & { json?: boolean },
): Promise<void> {
  const { pipeline } = await pipelineOf(paths, options)
  const applied = await applyTyped(pipeline)
  const source = applied.read
  const { sheet, reading, sheets, tiers, warnings } = source
  const { roles, leftOut } = rolesIn(applied, pipeline.roles)
  const columns = sheet.columns.map(summariseColumn)
  const preview = pageOf(sheet, 0, PREVIEW_ROWS)
  if (options.json) {
    return printJson({
      format: reading.format,
      rows: sheet.rows,
      sentences: sheet.sentenceStarts ? sheet.sentenceStarts.length - 1 : null,
      documents: sheet.documents ? documentCount(sheet) : null,
      columns,
      class: roles.class,
      ignored: roles.ignored,
      leftOut,
      reading,
      sheets,
      tiers,
      preview,
      warnings,
    })
  }

  const described = columns.map(({ name, type, values, missing }) => [
    name,
    roleOf(name, roles),
    type,
    whole(values),
    whole(missing),
  ])
  print(`${[describeSource(source), ...describeTiers(source)].join('\n')}\n`)
  print(`${aligned([['Column', 'Role', 'Type', 'Values', 'Missing'], ...described])}\n`)
  print(
    aligned([
      columns.map(({ name }) => name),
      ...preview.map((row) => row.map((cell) => cell?.replace(/\p{Cc}/gu, ' ') ?? '')),
    ]),
  )
  warn([
    ...warnings,
    ...leftOutNotes({ ...sheet, leftOut }, 'command', options.ignore),
    ...nearDuplicateNotes(sheet),
  ])
}

function roleOf(name: string, roles: Roles): string {
  if (name === roles.class) return 'class'
  if (name === roles.weight) return 'weight'
  return roles.ignored.includes(name) ? 'ignored' : 'feature'
}

function describeSource({ sheet, reading }: ReadSource): string {
  const { rows, sentenceStarts, documents } = sheet
  const size = [
    counted(rows, sentenceStarts ? 'token' : 'row'),
    sentenceStarts && counted(sentenceStarts.length - 1, 'sentence'),
    documents && counted(documentCount(sheet), 'document'),
  ]
  const markers = [...(reading.missing ?? []), ...(reading.missingNumbers ?? [])]
  const guesses = [
    reading.sheet ? `sheet "${reading.sheet}"` : reading.encoding,
    reading.delimiter && `delimiter ${JSON.stringify(reading.delimiter)}`,
    reading.header ? 'header row' : 'no header row',
    reading.decimalMark === ',' && 'decimal commas',
    markers.length > 0 && `missing: ${listed(markers)}`,
  ]
  const how = `${reading.format} (${guesses.filter(Boolean).join(', ')})`
  return `${sheet.file}: ${size.filter(Boolean).join(' in ')}, read as ${how}`
}

/** In the form that `--tier` takes. */
function describeTiers({ reading, tiers }: ReadSource): string[] {
  if (!tiers || !reading.tiers) return []
  const lists = TIER_KINDS.map((kind) => reading.tiers?.[kind] ?? [])
  const chosen = lists.flatMap((names, at) =>
    names.length ? `${TYPED_KINDS[at]}=${names.join()}` : [],
  )
  const others = tiers.filter((name) => !lists.flat().includes(name))
  return [`Tiers: ${chosen.join(' ')}${others.length > 0 ? ` (others: ${listed(others)})` : ''}`]
}
