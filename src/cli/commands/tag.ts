import { Option, type Command } from 'commander'
import { formatByExtension } from '../../core/formats/formats'
import { FORMAT_IDS, type FormatId } from '../../core/formats/reading'
import { usualFormatForTags } from '../../core/formats/write/suiting'
import { counted } from '../../core/wording'
import { readBytes, sourceAt, writeFiles } from '../../runner/files/files'
import { checkNotAnInput, repeated } from '../arguments'
import { openRegistry } from '../locations'
import { addReadingOptions, chosenReading, type ReadingOptions } from '../reading'
import { print, warn } from '../terminal'

interface TagOptions extends ReadingOptions {
  readonly also?: string[]
  readonly to?: FormatId
  readonly out: string
}

export function addTag(program: Command): void {
  const command = program
    .command('tag')
    .argument('<model>', "a tagger's model file")
    .argument('<file>', 'plain text, or a corpus, whose own tags are kept')
    .description('give a tag to each word that has none, and write the corpus')
    .option('--also <model>', 'a further model, for another column; may be repeated', repeated)
    .addOption(
      new Option(
        '--to <format>',
        "the format to write (default: by the extension of --out, or else the file's; for plain text, conllu if that has a place for the tags)",
      ).choices(FORMAT_IDS.filter((id) => id !== 'text')),
    )
    .requiredOption('--out <file>', 'the file to write')
  addReadingOptions(command).action(tag)
}

async function tag(name: string, file: string, options: TagOptions): Promise<void> {
  const { OpenModel } = await import('../../runner/models/open-model')
  const { readText, writeText } = await import('../../runner/texts/texts')
  const [names, registry] = [[name, ...(options.also ?? [])], openRegistry()]
  const models = names.map((own) => new OpenModel({ name: own, bytes: readBytes(own) }, registry))
  const text = await readText(models[0], {
    source: sourceAt(file),
    reading: chosenReading(options),
  })
  const own = usualFormatForTags(text.column, text.reading.format)
  const format = options.to ?? formatByExtension(options.out) ?? own
  const { files, warnings, unmarked } = await writeText(
    models,
    { ...text, corrections: new Map() },
    { format, name: options.out },
  )
  for (const written of files) checkNotAnInput(written.name, ...names, text.source)
  warn([...models.flatMap(({ notes }) => notes), ...text.warnings, ...warnings])
  writeFiles(files)
  print(
    `Wrote ${counted(text.sheet.rows, 'token')} to ${files.map((written) => written.name).join(' and ')}.`,
  )
  if (unmarked) print(unmarked)
}
