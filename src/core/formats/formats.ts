import type { Format, FormatId } from './reading'
import { parseUnquoted } from './unquoted'

/** A parser that needs a library is loaded when it is used, to keep each command's start short. */
export const FORMATS: Readonly<Record<FormatId, Format>> = {
  csv: {
    label: 'CSV',
    extensions: ['csv'],
    hasHeader: true,
    parse: async (...input) => (await import('./csv')).parseCsv(...input),
  },
  tsv: {
    label: 'Tab-separated',
    extensions: ['tsv', 'tab'],
    hasHeader: true,
    parse: (text, file) => parseUnquoted(text, file, '\t'),
  },
  timbl: {
    label: 'TiMBL, with commas',
    extensions: [],
    hasHeader: false,
    parse: (text, file) => parseUnquoted(text, file, ','),
  },
  columns: {
    label: 'TiMBL, in columns',
    extensions: [],
    hasHeader: false,
    parse: (text, file) => parseUnquoted(text, file),
  },
}
