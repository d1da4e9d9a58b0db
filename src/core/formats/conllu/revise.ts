import { counted } from '../../wording'
import type { Input, Revised, Revision } from '../codec'
import { PLUS_LINE } from '../column-names'
import { UNDERSCORE } from '../underscores'
import { columnNamesOf, fieldsOf, slotsOf, STANDARD_FIELDS } from './fields'
import {
  boundsOf,
  DEPREL,
  FORM,
  HEAD,
  ID,
  isWord,
  NEW_DOCUMENT,
  parseSentences,
  surfaceOf,
  withoutWords,
  withTextComment,
  type Node,
  type Sentence,
} from './sentences'
import { validConllu } from './validity'

const NEW_PARAGRAPH = /^#\s*newpar\b/

export function revise(input: Input, revision: Revision): Revised {
  return reviseAs(input, revision)
}

/** @param names In CoNLL-U Plus, what each of the revision's fields is to be called. */
export function reviseAs(input: Input, revision: Revision, names?: readonly string[]): Revised {
  const { stays, fields, part } = revision
  const guessed = fields.find(({ name }) => name === 'DEPREL')?.guessed ?? []
  const before = fieldsOf(input)
  const text = before === STANDARD_FIELDS ? input.text : input.text.replace(PLUS_LINE, blanked)
  const { sentences, stray } = parseSentences(text, input.file, before)
  const [slots, columns] = [slotsOf(before), columnNamesOf(before).with(0, 'FORM')]
  const slotOf = fields.map(({ at }, index) =>
    at < 0 ? slots.length + index : slots.indexOf(columns[at]),
  )
  const kept: Sentence[] = []
  /** What sentences that are left out have begun, which the next one begins in their place. */
  let begun = part === undefined ? [] : [`# newdoc id = ${part}`]
  let [row, misfits] = [0, 0]
  for (const sentence of sentences) {
    const gone = new Set<Node>()
    const changed = sentence.nodes.map((node) => {
      if (!isWord(node)) return node
      if (stays[row] && fields.every(({ changes }) => changes[row] === undefined)) {
        row++
        return node
      }
      const own = { ...node, fields: [...node.fields] }
      for (const [index, { changes }] of fields.entries()) {
        // The ID follows from the words that stay.
        const change = slotOf[index] === ID ? undefined : changes[row]
        if (change !== undefined) own.fields[slotOf[index]] = change || UNDERSCORE
      }
      if (guessed[row] && own.fields[DEPREL] !== node.fields[DEPREL] && contradictsHead(own)) {
        own.fields[DEPREL] = node.fields[DEPREL]
        misfits++
      }
      if (!stays[row++]) gone.add(own)
      return own
    })
    const isSame = changed.every((node, at) => node === sentence.nodes[at])
    const nodes = isSame ? changed : withoutWords(withRangesSpelled(changed, sentence.nodes), gone)
    const comments = [...stillOpen(begun, sentence.comments), ...sentence.comments]
    const isKept = nodes.some(isWord)
    begun = isKept
      ? []
      : comments.filter((one) => NEW_DOCUMENT.test(one) || NEW_PARAGRAPH.test(one))
    if (!isKept) continue
    const isSameText = isSame || surfaceOf(nodes) === surfaceOf(sentence.nodes)
    kept.push(isSameText ? { comments, nodes } : withTextComment({ comments, nodes }))
  }
  const lineBreak = text.includes('\r\n') ? '\r\n' : '\n'
  const { content, warnings } = names
    ? validConllu(kept, lineBreak, ...plusLayout(names, slotOf, part ? STANDARD_FIELDS : before))
    : validConllu(kept, lineBreak, part === undefined ? before : STANDARD_FIELDS)
  const notes = [
    misfits > 0 && `left out ${counted(misfits, 'suggestion')} for DEPREL that HEAD rules out.`,
    stray.length > 0 && `left out ${counted(stray.length, 'comment')} after the last sentence.`,
  ]
  return { content, warnings: [...warnings, ...notes.filter((note) => note !== false)] }
}

/** The lines stay, so that the others keep their numbers. */
function blanked(heading: string): string {
  return heading.replace(/[^\r\n]+/g, ' ')
}

/** The fields to write and their slots. The ID stays, since without it a range would be a word. */
function plusLayout(
  names: readonly string[],
  slots: readonly number[],
  order: readonly string[],
): [string[], number[]] {
  const fields = names.map((name, at) => ({ name, slot: slots[at] }))
  if (order.includes('ID') && !slots.includes(ID)) fields.push({ name: 'ID', slot: ID })
  const rankOf = (slot: number): number =>
    order.indexOf(slotsOf(order)[slot]) + 1 || order.length + 1
  fields.sort((one, other) => rankOf(one.slot) - rankOf(other.slot))
  return [fields.map(({ name }) => name), fields.map(({ slot }) => slot)]
}

/** A new document ends the last one and its paragraph. */
function stillOpen(begun: readonly string[], comments: readonly string[]): readonly string[] {
  if (comments.some((comment) => NEW_DOCUMENT.test(comment))) return []
  const hasParagraph = comments.some((comment) => NEW_PARAGRAPH.test(comment))
  return begun.filter((comment) => !hasParagraph || NEW_DOCUMENT.test(comment))
}

function contradictsHead({ fields }: Node): boolean {
  return fields[HEAD] !== UNDERSCORE && (fields[HEAD] === '0') !== (fields[DEPREL] === 'root')
}

/** A token that was just its words, as "Don't" is, changes with them. */
function withRangesSpelled(nodes: readonly Node[], before: readonly Node[]): Node[] {
  return nodes.map((node) => {
    const [first, last] = boundsOf(node) ?? []
    if (first === undefined) return node
    const isInside = (one: Node): boolean =>
      isWord(one) && Number(one.fields[ID]) >= first && Number(one.fields[ID]) <= last
    const [earlier, now] = [before, nodes].map((all) =>
      all.flatMap((one) => (isInside(one) ? one.fields[FORM] : [])).join(''),
    )
    return node.fields[FORM] === earlier ? { ...node, fields: node.fields.with(FORM, now) } : node
  })
}
