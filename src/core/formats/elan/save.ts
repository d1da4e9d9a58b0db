// The text of an ELAN file with an editor's changes, set out as the file itself is.
import { edited, escaped, insertion, removal, spaceBefore, type Edit } from '../xml-edits'
import type { Editor } from './editor'
import { ASSOCIATION, SUBDIVISION } from './elements'
import type { Annotation, Attributes, Eaf, Element, Tier } from './elements'

/** The schema has the children of the root in this order, and the vocabularies after them. */
const ORDER = [
  'HEADER',
  'TIME_ORDER',
  'TIER',
  'LINGUISTIC_TYPE',
  'LOCALE',
  'LANGUAGE',
  'CONSTRAINT',
]
const INNER_TAG = /<(?:REF|ALIGNABLE)_ANNOTATION(?:\s+[^\s=]+\s*=\s*(?:"[^"]*"|'[^']*'))*/
const VALUE = /<ANNOTATION_VALUE\s*(?:\/>|>[^]*<\/ANNOTATION_VALUE\s*>)/

/** The line break and the spaces before an element that is so deep in the root. */
type Indent = (depth: number) => string

export function savedText(editor: Editor): string {
  const { text, eaf, removed, added, reworded, moved } = editor
  const [, lineBreak = '', step = ''] =
    /(\r?\n)([ \t]*)$/.exec(spaceBefore(text, eaf.sections[0].start)) ?? []
  const indent: Indent = (depth) => lineBreak + step.repeat(depth)
  const changed = [...new Set([...reworded, ...moved])].filter((one) => !removed.has(one))
  const gone = new Set([...removed].map(({ id }) => id))
  const isBroken = ({ attributes: { REF1, REF2, REFS = '' } }: Element): boolean =>
    [REF1, REF2, ...REFS.split(/\s+/)].some((id) => id && gone.has(id))
  const edits = [
    ...[...removed].flatMap(({ span }) => (span ? removal(text, span) : [])),
    ...eaf.links.filter(isBroken).map((link) => removal(text, link)),
    ...changed.flatMap((annotation) => changeEdits(editor, annotation)),
    ...editor.newSlots.map(({ id, time, isAligned, end }) => {
      const attributes = { TIME_SLOT_ID: id, TIME_VALUE: isAligned ? String(time) : undefined }
      return at(end, `${indent(2)}<TIME_SLOT${attributesXml(attributes)}/>`)
    }),
    ...tierEdits(editor, indent),
    ...typeEdits(eaf, indent),
  ]
  if (eaf.lastId && added.size > 0) {
    const xml = `<PROPERTY NAME="lastUsedAnnotationId">${editor.lastId}</PROPERTY>`
    edits.push({ start: eaf.lastId.start, end: eaf.lastId.end, xml })
  }
  return edited(text, edits)
}

export function attributesXml(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${escaped(value)}"`))
    .join('')
}

function at(place: number, xml: string): Edit {
  return { start: place, end: place, xml }
}

function changeEdits({ text, eaf, reworded, moved }: Editor, annotation: Annotation): Edit[] {
  const { span, value } = annotation
  if (!span) return []
  const isReworded = reworded.has(annotation)
  const attributes = {
    ...(moved.has(annotation) && placeOf(annotation)),
    // Both may name the entry of a vocabulary that the old value was.
    ...(isReworded && annotation.tier.vocabulary && { EXT_REF: undefined }),
    ...(isReworded && { CVE_REF: entryOf(eaf, annotation) }),
  }
  const own = text.slice(span.start, span.end)
  const tagged = own.replace(INNER_TAG, (tag) =>
    Object.entries(attributes).reduce(withAttribute, tag),
  )
  return [{ ...span, xml: isReworded ? tagged.replace(VALUE, () => valueXml(value)) : tagged }]
}

function withAttribute(tag: string, [name, value]: [string, string | undefined]): string {
  const pattern = new RegExp(String.raw`\s+${name}\s*=\s*("[^"]*"|'[^']*')`)
  const xml = attributesXml({ [name]: value })
  return pattern.test(tag) ? tag.replace(pattern, () => xml) : tag + xml
}

function placeOf({ slots, previous }: Annotation): Attributes {
  return slots
    ? { TIME_SLOT_REF1: slots[0].id, TIME_SLOT_REF2: slots[1].id }
    : { PREVIOUS_ANNOTATION: previous }
}

function entryOf({ vocabularies }: Eaf, { tier, value }: Annotation): string | undefined {
  return tier.vocabulary === undefined ? undefined : vocabularies.get(tier.vocabulary)?.get(value)
}

function valueXml(value: string): string {
  return `<ANNOTATION_VALUE>${escaped(value)}</ANNOTATION_VALUE>`
}

function annotationXml(eaf: Eaf, annotation: Annotation, indent: Indent): string {
  const { id, slots, parent, value } = annotation
  const name = slots ? 'ALIGNABLE_ANNOTATION' : 'REF_ANNOTATION'
  const attributes = attributesXml({
    ANNOTATION_ID: id,
    ANNOTATION_REF: slots ? undefined : parent?.id,
    CVE_REF: entryOf(eaf, annotation),
    ...placeOf(annotation),
  })
  const inner = `${indent(3)}<${name}${attributes}>${indent(4)}${valueXml(value)}${indent(3)}</${name}>`
  return `${indent(2)}<ANNOTATION>${inner}${indent(2)}</ANNOTATION>`
}

/** A new annotation stands after the one that it follows on its tier. */
function tierEdits({ eaf, added, removed }: Editor, indent: Indent): Edit[] {
  const current = (tier: Tier): Annotation[] =>
    tier.parent
      ? current(tier.parent).flatMap((parent) => tier.children.get(parent) ?? [])
      : tier.annotations.filter((one) => !removed.has(one))
  const grown = new Set([...added].map(({ tier }) => tier))
  return eaf.tiers.flatMap((tier): Edit[] => {
    const { element, attributes } = tier
    if (element && !grown.has(tier)) return []
    const xmlOf = (one: Annotation): string => annotationXml(eaf, one, indent)
    if (!element || element.opened === element.end) {
      const content = current(tier).map(xmlOf).join('') + indent(1)
      const xml = `${indent(1)}<TIER${attributesXml(attributes)}>${content}</TIER>`
      return [element ? insertion(element, content) : at(endOf(eaf, 'TIER'), xml)]
    }
    let place = element.opened
    return current(tier).flatMap((one) => {
      place = one.span?.end ?? place
      return one.span ? [] : [at(place, xmlOf(one))]
    })
  })
}

/** The linguistic types and constraints that new tiers need. */
function typeEdits(eaf: Eaf, indent: Indent): Edit[] {
  const tiers = eaf.tiers.filter(({ element }) => !element)
  const lacks = (attribute: string, value?: string): boolean =>
    !eaf.sections.some(({ attributes }) => attributes[attribute] === value)
  const add = (name: string, attributes: Attributes): Edit =>
    at(endOf(eaf, name), `${indent(1)}<${name}${attributesXml(attributes)}/>`)
  const types = [...new Map(tiers.map(({ type, constraint }) => [type, constraint]))]
    .filter(([type]) => lacks('LINGUISTIC_TYPE_ID', type))
    .map(([type, constraint]) =>
      add('LINGUISTIC_TYPE', {
        CONSTRAINTS: constraint,
        GRAPHIC_REFERENCES: 'false',
        LINGUISTIC_TYPE_ID: type,
        TIME_ALIGNABLE: 'false',
      }),
    )
  const constraints = [SUBDIVISION, ASSOCIATION]
    .filter((own) => tiers.some(({ constraint }) => constraint === own) && lacks('STEREOTYPE', own))
    .map((constraint) => add('CONSTRAINT', { STEREOTYPE: constraint }))
  return [...types, ...constraints]
}

/** Where one more child of the root with this name goes. */
function endOf({ sections }: Eaf, name: string): number {
  const earlier = ORDER.slice(0, ORDER.indexOf(name) + 1)
  return (sections.findLast((section) => earlier.includes(section.name)) ?? sections[0]).end
}
