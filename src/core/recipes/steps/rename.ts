import { lineageOf } from '../../data/origin'
import { checkNameIsFree } from '../material'
import { defineStep, SOURCES } from '../step'

export const rename = defineStep({
  label: 'Rename a column',
  help: 'Gives a column another name.',
  suits: SOURCES,
  tool: true,
  options: {
    column: { type: 'column', label: 'Column', help: 'The column to rename.' },
    name: { type: 'text', label: 'New name', help: 'No other column may have it.' },
  },
  apply(material, { column, name }) {
    if (name === column) return material
    checkNameIsFree(material, name)
    const { columns, ignored, origin, defaultRoles: usual } = material
    const renamed = (own: string): string => (own === column ? name : own)
    const others = origin.lineage.filter((own) => own.name !== column)
    return {
      ...material,
      columns: columns.map((own) => ({ ...own, name: renamed(own.name) })),
      ignored: ignored.map(renamed),
      defaultRoles: usual && {
        class: renamed(usual.class),
        ignored: usual.ignored.map(renamed),
        weight: usual.weight && renamed(usual.weight),
      },
      origin: {
        ...origin,
        ...(origin.class !== undefined && { class: renamed(origin.class) }),
        together: origin.together.map(renamed),
        lineage: [...others, { ...lineageOf(origin, column), name }],
      },
    }
  },
})
