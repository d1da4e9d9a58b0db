// ELAN files for tests, and a check of them that shares no code with the reader.
import { SaxesParser } from 'saxes'

const CONSTRAINTS = {
  sub: 'Symbolic_Subdivision',
  one: 'Symbolic_Association',
  time: 'Time_Subdivision',
  in: 'Included_In',
}

/**
 * A tier is its name, with any kind and parent as in `words sub A`, and its annotations. One with times
 * is `[value, start, end]`, where a time that is text names an unaligned slot. Any other is
 * `[value, place of its parent]`.
 */
export function eafOf(tiers: Record<string, unknown[][]>, rest = '') {
  const slots = new Set()
  const ids = new Map<string, string[]>()
  let count = 0
  const [tierXml, types]: string[][] = [[], []]
  for (const [head, annotations] of Object.entries(tiers)) {
    const [name, kind, parent] = head.split(' ')
    const own = annotations.map(() => `a${++count}`)
    ids.set(name, own)
    const xml = annotations.map(([value, from, to], at) => {
      const content = `<ANNOTATION_VALUE>${value}</ANNOTATION_VALUE>`
      if (to !== undefined) {
        slots.add(from).add(to)
        return `<ALIGNABLE_ANNOTATION ANNOTATION_ID="${own[at]}" TIME_SLOT_REF1="t${from}" TIME_SLOT_REF2="t${to}">${content}</ALIGNABLE_ANNOTATION>`
      }
      const previous =
        annotations[at - 1]?.[1] === from ? ` PREVIOUS_ANNOTATION="${own[at - 1]}"` : ''
      return `<REF_ANNOTATION ANNOTATION_ID="${own[at]}" ANNOTATION_REF="${ids.get(parent)?.[Number(from)]}"${previous}>${content}</REF_ANNOTATION>`
    })
    const type = `type${types.length}`
    const opening = `\n  <TIER LINGUISTIC_TYPE_REF="${type}"${parent ? ` PARENT_REF="${parent}"` : ''} TIER_ID="${name}"`
    const content = xml.map((one) => `\n    <ANNOTATION>${one}</ANNOTATION>`).join('')
    tierXml.push(content ? `${opening}>${content}\n  </TIER>` : `${opening}/>`)
    types.push(
      `\n  <LINGUISTIC_TYPE${kind ? ` CONSTRAINTS="${CONSTRAINTS[kind]}"` : ''} LINGUISTIC_TYPE_ID="${type}"/>`,
    )
  }
  const order = [...slots]
    .sort((a, b) => (Number(a) || 0) - (Number(b) || 0))
    .map(
      (time) =>
        `<TIME_SLOT TIME_SLOT_ID="t${time}"${typeof time === 'number' ? ` TIME_VALUE="${time}"` : ''}/>`,
    )
  const constraints = Object.values(CONSTRAINTS).map(
    (one) => `\n  <CONSTRAINT STEREOTYPE="${one}"/>`,
  )
  return `<?xml version="1.0" encoding="UTF-8"?>
<ANNOTATION_DOCUMENT AUTHOR="" DATE="2020-01-01T00:00:00Z" VERSION="3.0">
  <HEADER><PROPERTY NAME="lastUsedAnnotationId">${count}</PROPERTY></HEADER>
  <TIME_ORDER>${order.join('')}</TIME_ORDER>${[...tierXml, ...types, ...constraints].join('')}${rest}
</ANNOTATION_DOCUMENT>
`
}

/** Two speakers, of whom one is glossed in two languages and the other not yet cut into words. */
// prettier-ignore
export const DIALOGUE = eafOf({
  'tx@A': [['oxen walked', 0, 2000]],
  'words@A sub tx@A': [['oxen', 0], ['walked', 0]],
  'mb@A sub words@A': [['ox', 0], ['-en', 0], ['walk', 1], ['-ed', 1]],
  'ge@A one mb@A': [['ox', 0], ['PL', 1], ['go', 2], ['PST', 3]],
  'gn@A one mb@A': [['boi', 0], ['PL', 1], ['andar', 2], ['PST', 3]],
  'ft@A one tx@A': [['The oxen went.', 0]],
  'tx@B': [['Oxen walked?', 2000, 3000]],
})

const ORDER =
  /^(LICENSE )*HEADER TIME_ORDER (TIER )*(LINGUISTIC_TYPE )*(LOCALE )*(LANGUAGE )*(CONSTRAINT )*(CONTROLLED_VOCABULARY )*(LEXICON_REF )*(REF_LINK_SET )*(EXTERNAL_REF )*$/

/** What breaks the order and the keys of ELAN's schema, or the constraints of a tier. */
export function eafFaults(text: string) {
  const elements = []
  const parser = new SaxesParser()
  let [depth, tier] = [0, undefined]
  parser.on('opentag', ({ name, attributes }) => {
    if (name === 'TIER') tier = attributes.TIER_ID
    elements.push({ name, depth: depth++, tier, ...attributes })
  })
  parser.on('closetag', () => depth--)
  parser.write(text).close()
  const faults: string[] = []
  const keyed = (key: string) => {
    const own = elements.filter((one) => key in one)
    const byKey = new Map(own.map((one) => [one[key], one]))
    if (byKey.size < own.length) faults.push(`${key} is repeated`)
    return byKey
  }
  const [tiers, types, annotations, slots, constraints] = [
    'TIER_ID',
    'LINGUISTIC_TYPE_ID',
    'ANNOTATION_ID',
    'TIME_SLOT_ID',
    'STEREOTYPE',
  ].map(keyed)
  const sections = elements.flatMap(({ name, depth }) => (depth === 1 ? `${name} ` : []))
  if (!ORDER.test(sections.join(''))) faults.push('the sections are out of order')
  const targets = {
    PARENT_REF: tiers,
    LINGUISTIC_TYPE_REF: types,
    CONSTRAINTS: constraints,
    TIME_SLOT_REF1: slots,
    TIME_SLOT_REF2: slots,
    ...Object.fromEntries(
      ['ANNOTATION_REF', 'PREVIOUS_ANNOTATION', 'REF1', 'REF2'].map((key) => [key, annotations]),
    ),
  }
  for (const one of elements)
    for (const [key, target] of Object.entries(targets))
      if (key in one && !target.has(one[key])) faults.push(`${key} ${one[key]} leads nowhere`)
  const lastId = Number(/lastUsedAnnotationId">(\d+)/.exec(text)?.[1] ?? Infinity)
  if ([...annotations.keys()].some((id) => Number(id.slice(1)) > lastId))
    faults.push('an id is past the last')

  for (const { TIER_ID: name, PARENT_REF: parent, LINGUISTIC_TYPE_REF: type } of tiers.values()) {
    const own = [...annotations.values()].filter((one) => one.tier === name)
    const constraint = types.get(type)?.CONSTRAINTS ?? ''
    const fault = (one, what) => faults.push(`${one.ANNOTATION_ID} ${what}`)
    for (const one of own) {
      if (constraint.startsWith('Symbolic') !== (one.name === 'REF_ANNOTATION'))
        fault(one, 'is of the wrong kind')
      if (one.ANNOTATION_REF && annotations.get(one.ANNOTATION_REF)?.tier !== parent)
        fault(one, 'skips its parent tier')
      const siblings = own.filter(
        (other) => one.ANNOTATION_REF && other.ANNOTATION_REF === one.ANNOTATION_REF,
      )
      if (constraint === CONSTRAINTS.one && siblings.length > 1) fault(one, 'is not alone')
      if (new Set(siblings.map((other) => other.PREVIOUS_ANNOTATION)).size < siblings.length)
        fault(one, 'is not in a chain')
      if (constraint !== CONSTRAINTS.time) continue
      const parents = [...annotations.values()].filter((other) => other.tier === parent)
      for (const [end, other] of [
        [1, 2],
        [2, 1],
      ]) {
        const slot = one[`TIME_SLOT_REF${end}`]
        const meets = (list, side) => list.some((each) => each[`TIME_SLOT_REF${side}`] === slot)
        if (!meets(parents, end) && !meets(own, other)) fault(one, 'leaves a gap')
      }
    }
  }
  return faults
}
