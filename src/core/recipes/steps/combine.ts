import { findColumn } from '../../data/sheet'
import { InputError } from '../../errors'
import { combinedColumn, NAME_OPTION } from '../computed'
import { defineStep, SOURCES, Unfinished } from '../step'
import { computeColumn } from '../step-data'

export const combine = defineStep({
  label: 'Combine columns',
  help: 'Makes one column of several, such as masc_pl of gender and number.',
  suits: SOURCES,
  tool: true,
  options: {
    columns: {
      type: 'columns',
      label: 'Columns',
      help: 'Two or more, in the order in which you tick them.',
      together: true,
    },
    separator: {
      type: 'text',
      label: 'Separator',
      help: 'Inside a cell it gets a backslash, so that different combinations stay different.',
      guess: () => '_',
    },
    name: NAME_OPTION,
  },
  apply(data, { columns, separator, name }) {
    if (columns.length < 2)
      throw new Unfinished('"Combine columns" needs two columns or more', 'columns')
    if (separator.includes('\\')) throw new InputError('A separator can have no backslash in it.')
    const parts = columns.map((one) => findColumn(data, one))
    const combined = combinedColumn(name || columns.join(separator), parts, separator)
    return computeColumn(data, combined, columns)
  },
})
