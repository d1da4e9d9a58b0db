import { InputError } from '../../errors'
import { LIMITS, longCell, pastLimit } from '../../limits'
import { Allowance } from '../../memory'
import { MOST_TEXT, parserFor, piecesOf, walkXml, type Handlers } from '../xml'
import { ASSOCIATION, type Annotation, type Eaf, type Element, type Tier } from './elements'
import type { TimeSlot } from './elements'
import { linkTiers } from './hierarchy'

/** What an annotation or another element takes at the most, with its place in the hierarchy. */
const ELEMENT_BYTES = 700

export function parseEaf(text: string, file: string): Eaf {
  const tiers: Tier[] = []
  const slots = new Map<string, TimeSlot>()
  const [sections, links, open]: Element[][] = [[], [], []]
  const vocabularies = new Map<string, Map<string, string | undefined>>()
  /** The id that each symbolic annotation refers to. */
  const references = new Map<Annotation, string>()
  const allowance = new Allowance(file)
  let lastId: Element | undefined
  let inner: Element | undefined
  let [content, value] = ['', '']

  const slotOf = (id = ''): TimeSlot => slots.get(id) ?? { id, isAligned: false, end: 0 }
  const addAnnotation = ({ start, end }: Element, { attributes, line }: Element): void => {
    const tier = tiers[tiers.length - 1]
    const { ANNOTATION_ID: id = '', ANNOTATION_REF: reference } = attributes
    const annotation: Annotation = { id, tier, line, value, span: { start, end } }
    annotation.previous = attributes.PREVIOUS_ANNOTATION
    if (reference !== undefined) references.set(annotation, reference)
    else annotation.slots = [slotOf(attributes.TIME_SLOT_REF1), slotOf(attributes.TIME_SLOT_REF2)]
    tier.annotations.push(annotation)
  }
  const addEntry = (): void => {
    const [, { CV_ID: name = '' } = {}, { CVE_ID: id } = {}] = open.map((one) => one.attributes)
    const entries = vocabularies.get(name) ?? new Map<string, string | undefined>()
    vocabularies.set(name, entries.set(content.trim().normalize(), id))
  }

  const parser = parserFor(file)
  const onOpen: Handlers['open'] = ({ name, attributes }) => {
    const { line, position: end } = parser
    if (open.length === 0 && name !== 'ANNOTATION_DOCUMENT')
      throw new InputError(`this is no ELAN file: it starts with <${name.slice(0, 60)}>.`, { file })
    const start = text.lastIndexOf('<', end - 1)
    const element = { name, attributes, line, start, opened: end, filledTo: end, end }
    open.push(element)
    content = ''
    if (name === 'ANNOTATION') [inner, value] = [undefined, '']
    if (name === 'TIER' && open.length === 2 && tiers.push(tierOf(element)) > LIMITS.tiers.most)
      throw pastLimit(LIMITS.tiers, 'it has', { file })
  }
  const onText = (part: string): void => {
    if ((content += part).length > MOST_TEXT) throw longCell(file, parser.line)
  }
  const onClose: Handlers['close'] = () => {
    const [element] = open.splice(-1)
    const { name, attributes } = element
    const parent = open.at(-1)
    element.end = parser.position
    if (parent) parent.filledTo = element.end
    if (name === 'ANNOTATION_VALUE') value = content.trim().normalize()
    else if (name === 'REF_ANNOTATION' || name === 'ALIGNABLE_ANNOTATION') inner = element
    else allowance.take(ELEMENT_BYTES + (name === 'ANNOTATION' ? 2 * value.length : 0))
    if (value.length > LIMITS.cell.most) throw longCell(file, element.line)
    if (open.length === 1) sections.push(element)
    if (name === 'ANNOTATION' && inner && parent && parent === tiers.at(-1)?.element)
      addAnnotation(element, inner)
    if (name === 'TIME_SLOT') slots.set(attributes.TIME_SLOT_ID ?? '', slotFrom(element))
    if (name === 'CV_ENTRY' || name === 'CVE_VALUE') addEntry()
    if (name === 'PROPERTY' && attributes.NAME === 'lastUsedAnnotationId') lastId = element
    if (parent?.name === 'REF_LINK_SET') links.push(element)
    content = ''
  }
  walkXml(parser, piecesOf(text), file, { open: onOpen, text: onText, close: onClose })

  const types = new Map(sections.map(({ attributes: own }) => [own.LINGUISTIC_TYPE_ID, own]))
  for (const tier of tiers) {
    const type = types.get(tier.type)
    tier.vocabulary = type?.CONTROLLED_VOCABULARY_REF
    if (tier.attributes.PARENT_REF !== undefined) tier.constraint = type?.CONSTRAINTS ?? ASSOCIATION
  }
  const inOrder = [...slots.values()]
  const orphans = linkTiers(tiers, inOrder, references, file)
  return { tiers, slots: inOrder, sections, vocabularies, lastId, links, orphans }
}

function tierOf(element: Element): Tier {
  const { attributes } = element
  const { TIER_ID: name = '', LINGUISTIC_TYPE_REF: type = '' } = attributes
  const empty = { dependents: [], annotations: [], children: new Map() }
  return { name: name.normalize(), type, attributes, element, ...empty }
}

function slotFrom({ attributes, end }: Element): TimeSlot {
  const time = Number.parseInt(attributes.TIME_VALUE ?? '')
  const isAligned = time >= 0 && Number.isFinite(time)
  return { id: attributes.TIME_SLOT_ID ?? '', isAligned, end, ...(isAligned && { time }) }
}
