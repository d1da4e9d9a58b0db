import { Option, type Command } from 'commander'
import { readSource } from '../../core/formats/read'
import { FORMAT_IDS, type FormatId } from '../../core/formats/reading'
import { counted } from '../../core/wording'
import { sourceAt, writeFiles } from '../../runner/files'
import { checkNotAnInput } from '../outputs'
import { addReadingOptions, chosenReading, chosenRoles, type ReadingOptions } from '../reading'
import { addRecipeOption, chosenRecipe, type RecipeOption } from '../recipe-option'
import { print, warn } from '../terminal'

interface ConvertOptions extends ReadingOptions, RecipeOption {
  readonly to: FormatId
  readonly out: string
}

export function addConvert(program: Command): void {
  const command = program
    .command('convert')
    .argument('<files...>', 'a file, or several files or a folder as one corpus')
    .description('write data in another format')
    .addOption(
      new Option('--to <format>', 'the format to write').choices(FORMAT_IDS).makeOptionMandatory(),
    )
    .requiredOption('--out <file>', 'the file to write; gzipped if its name ends in .gz')
  addReadingOptions(addRecipeOption(command)).action(convert)
}

async function convert(paths: string[], options: ConvertOptions): Promise<void> {
  const source = sourceAt(...paths)
  const recipe = await chosenRecipe(options)
  const read = await readSource(source, { ...recipe?.reading, ...chosenReading(options) })
  warn(read.warnings)
  const sheet = recipe?.converted(read.sheet, options) ?? read.sheet
  const roles = recipe ? { class: sheet.defaultRoles?.class } : chosenRoles(sheet, options)
  const { writeSheet } = await import('../../core/formats/write')
  const written = await writeSheet(sheet, options.to, options.out, roles)

  for (const { name } of written.files) checkNotAnInput(name, source, ...(recipe?.inputs ?? []))
  writeFiles(written.files)
  warn(written.warnings)
  const names = written.files.map(({ name }) => name).join(' and ')
  print(`Wrote ${counted(sheet.rows, sheet.sentenceStarts ? 'token' : 'row')} to ${names}.`)
}
