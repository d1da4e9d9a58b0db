// Rules over the letters of a word, as linguists print them: c → s / _ {e,i}.
import type { Condition, Rule, WordPlaces } from '../../../sdk'
import { conditionsPhrase, joined, setOf, setPhrase, type Phrase } from './sentences'

const EDGE = '#'
const NOTHING = '∅'
const ANYTHING = '·'
const PERHAPS = `(${ANYTHING})`
const SIGNS = /^[#∅·_/→¬….]$/

/** How to read the patterns of a list. */
export function patternKey({ focus, bySyllable }: WordPlaces): string {
  const signs = [
    ...(focus === undefined ? [] : ['_ is the letter’s own place']),
    `${EDGE} is the edge of the word`,
    ...(bySyllable
      ? [`${NOTHING} an empty place, and a full stop parts syllables`]
      : [`${PERHAPS} a place that the word may lack`]),
  ]
  return `In a pattern, ${signs.join(', ')}. ${ANYTHING} stands for anything in one place, and ¬ for anything but.`
}

/** Nothing if the rule tests no place in the word. What a pattern cannot say follows it in words. */
export function patternPhrase(rule: Rule, places?: WordPlaces): Phrase | undefined {
  if (!places) return undefined
  const { before, focus, after, bySyllable } = places
  const tests = new Map<string, Condition>()
  for (const condition of rule.conditions) {
    const { subject } = condition
    const isPlace = [...before, focus, ...after].includes(subject)
    if (isPlace && setOf(condition)?.members.length && !tests.has(subject))
      tests.set(subject, condition)
  }
  if (tests.size === 0) return undefined

  const isEdge = (name: string | undefined): boolean => {
    const test = name === undefined ? undefined : tests.get(name)
    const values = test && 'oneOf' in test ? test.oneOf : []
    return !bySyllable && values.length === 1 && values[0] === places.padding
  }
  /** From an anchor outwards: as far as the last test, and with the edge only once. */
  const outwards = (names: readonly string[]): string[] =>
    names
      .slice(0, names.findLastIndex((name) => tests.has(name)) + 1)
      .filter((name, at) => !(isEdge(name) && isEdge(names[at - 1])))
  const inwards = (names: readonly string[]): string[] => outwards(names.toReversed()).reverse()
  /** The places short of an edge that is tested for, since a shorter word has the edge there too. */
  const shortOfEdge = (names: readonly string[]): string[] =>
    names.filter((name, at) => {
      const next = names.slice(at).flatMap((further) => tests.get(further) ?? [])[0]
      const values = next && 'oneOf' in next ? next.oneOf : []
      return !tests.has(name) && values.some((value) => value === places.padding)
    })
  const sides = focus === undefined ? [before, after.toReversed()] : [before.toReversed(), after]
  const optional = new Set(bySyllable ? [] : sides.flatMap(shortOfEdge))
  const slots = (names: readonly string[]): Phrase[] =>
    names.flatMap((name, at) => [
      ...(bySyllable && at > 0 && name.startsWith('onset') ? [['.']] : []),
      optional.has(name) ? [PERHAPS] : slotPhrase(tests.get(name), places),
    ])

  const outcome = [{ value: rule.outcome }]
  const [left, right] =
    focus === undefined ? [outwards(before), inwards(after)] : [inwards(before), outwards(after)]
  const parts: Phrase[] =
    focus === undefined
      ? [
          ...(left.length > 0 ? [[EDGE], ...slots(left)] : []),
          ...(isEdge(left.at(-1)) || isEdge(right[0]) ? [] : [['…']]),
          ...(right.length > 0 ? [...slots(right), [EDGE]] : []),
          ...[['→'], outcome],
        ]
      : [
          ...[...slots([focus]), ['→'], outcome],
          ...(left.length + right.length > 0
            ? [['/'], ...slots(left), ['_'], ...slots(right)]
            : []),
        ]
  const others = rule.conditions.filter((one) => tests.get(one.subject) !== one)
  return [
    ...joined(parts, ' '),
    ...(others.length > 0 ? [', if ', ...conditionsPhrase(others)] : []),
  ]
}

function slotPhrase(test: Condition | undefined, { padding, bySyllable }: WordPlaces): Phrase {
  const set = test && setOf(test)
  if (!set) return [ANYTHING]
  const members = setPhrase(set.members).map((part) => {
    if (typeof part === 'string') return part
    if (part.value === padding) return bySyllable ? NOTHING : EDGE
    return SIGNS.test(part.value) ? `"${part.value}"` : part
  })
  return [set.denial && '¬', set.naturalClass ?? '', ...members]
}
