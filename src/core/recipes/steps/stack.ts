import { MISSING, type Column } from '../../../sdk'
import { concatenate, joinDocuments, joinSentences } from '../../data/append'
import { Dictionary, NO_NUMBERS } from '../../data/column'
import type { Sheet } from '../../data/sheet'
import { InputError } from '../../errors'
import { listed } from '../../wording'
import { asNumeric } from '../numeric'
import { defineStep, SOURCES } from '../step'
import { checkGrowth, columnOrBlank } from '../step-data'

export const stack = defineStep({
  label: 'Stack another sheet',
  help: 'Adds the rows of another sheet or file. Columns match by name, and earlier steps do not touch it.',
  suits: SOURCES,
  trainingOnly: true,
  options: {
    sheet: { type: 'sheet', label: 'Sheet', help: 'Its rows go below these.' },
  },
  apply(upper, options, { sheet, report }) {
    const lower = sheet(options.sheet)
    if (!upper.sentenceStarts !== !lower.sentenceStarts) {
      throw new InputError('a corpus and a table cannot be stacked.', lower)
    }
    const namesOf = ({ columns }: Sheet): string[] => columns.map(({ name }) => name)
    const [own, other] = [namesOf(upper), namesOf(lower)]
    if (!own.some((name) => other.includes(name))) {
      throw new InputError(`it has no column name in common with ${upper.file}.`, lower)
    }
    const names = own.toSpliced(-1, 0, ...other.filter((name) => !own.includes(name)))
    checkGrowth(upper, upper.rows + lower.rows, names.length)
    const odd = names.filter((name) => own.includes(name) !== other.includes(name))
    if (odd.length > 0)
      report(
        'Stacked sheets with other columns, which leaves cells empty',
        { file: upper.file },
        `${options.sheet} (${listed(odd, 3)})`,
      )
    return {
      ...upper,
      rows: upper.rows + lower.rows,
      columns: names.map((name) => stacked(columnOrBlank(upper, name), columnOrBlank(lower, name))),
      lines: concatenate(upper.lines, lower.lines),
      ...(upper.sentenceStarts && joinSentences([upper, lower])),
      documents: joinDocuments([upper, lower]),
    }
  },
})

function stacked(upper: Column, lower: Column): Column {
  const dictionary = new Dictionary()
  const [first, second] = [upper, lower].map(({ codes, values }) => {
    const recoded = values.map((value) => dictionary.codeOf(value))
    return codes.map((code) => recoded[code])
  })
  const { values } = dictionary
  const text: Column = {
    name: upper.name,
    type: 'text',
    codes: concatenate(first, second),
    values,
    numbers: NO_NUMBERS,
  }
  const filled = [upper, lower].filter((column) => column.values.some((value) => value !== MISSING))
  return filled.length > 0 && filled.every(({ type }) => type === 'numeric')
    ? asNumeric(text)
    : text
}
