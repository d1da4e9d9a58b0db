import { Option, type Command } from 'commander'
import { makeDataset, type Dataset } from '../core/data/dataset'
import { rolesFor, type Sheet } from '../core/data/sheet'
import { FORMAT_IDS, type Reading, type SourceFile } from '../core/formats/reading'
import { parseList } from '../core/learners/setting-text'
import { readBytes } from '../runner/files'

export interface ReadingOptions extends Partial<Pick<Reading, 'format' | 'header' | 'encoding'>> {
  readonly class?: string
  readonly ignore?: string[]
  readonly weight?: string
}

export function addReadingOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--format <format>', 'the format, if the guess is wrong').choices(FORMAT_IDS),
    )
    .option('--header', 'the first row names the columns')
    .option('--no-header', 'the first row is data')
    .option('--class <column>', 'the column to predict, by name or number (default: the last)')
    .option(
      '--ignore <columns>',
      'columns to leave out, joined by commas',
      (list, earlier: string[] = []) => [...earlier, ...parseList(list)],
    )
    .option('--weight <column>', 'a column of exemplar weights')
    .option('--encoding <encoding>', 'the text encoding (default: utf-8)')
}

export function sourceAt(path: string): SourceFile {
  return { name: path, bytes: readBytes(path) }
}

export function chosenReading({ format, header, encoding }: ReadingOptions): Partial<Reading> {
  return {
    ...(format && { format }),
    ...(encoding && { encoding }),
    ...(header !== undefined && { header }),
  }
}

export function datasetFrom(sheet: Sheet, options: ReadingOptions): Dataset {
  const chosen = { class: options.class, ignored: options.ignore, weight: options.weight }
  return makeDataset(sheet, rolesFor(sheet, chosen))
}
