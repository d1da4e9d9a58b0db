import { columnNamed } from '../options'
import { defineStep, INSTANCES } from '../step'

export const keepTogether = defineStep({
  label: 'Keep rows together',
  help: 'Puts rows that share a lemma, a speaker or the like in one fold.',
  suits: ['table', ...INSTANCES],
  trainingOnly: true,
  options: {
    column: {
      type: 'column',
      label: 'Column',
      help: 'A row in which it is empty is tied to no other.',
      guess: (sheet) => columnNamed(sheet, 'lemma', 'lexeme', 'root', 'speaker'),
    },
  },
  apply(material, { column }) {
    const together = [...new Set([...material.origin.together, column])]
    return { ...material, origin: { ...material.origin, together } }
  },
})
