// Transformation-based learning by trying everything, as the judge of the incremental versions.
import { cueKinds } from '../../plugins/transformations/cues'
import type { Rule } from '../../src/sdk'
import { inventor } from './invented'

export const EDGE = '(outside the sentence)'

export interface Token {
  word: string
  gold: string
  tag: string
  /** The tags to which it must keep, if any. */
  allowed?: string[]
}

const kinds = cueKinds()

/** Few words and tags, so that ties and overlapping sites abound. Some words have no tag. */
export function inventedTokens(seed: number, sentences: number, words = 6): Token[][] {
  const { below, times } = inventor(seed)
  return times(sentences, () => {
    let previous = 0
    return times(1 + below(7), () => {
      const word = below(words)
      previous = (word + (word % 3 && (below(4) ? previous % 2 : below(3)))) % 4
      return { word: `w${word}`, gold: below(12) ? 'ABCD'[previous] : '', tag: '' }
    })
  })
}

export const written = (text: Token[][]) =>
  text.map((tokens) => tokens.map(({ word, gold }) => `${word}/${gold}`).join(' ')).join('\n')

export const subjectOf = (id: string) => kinds.find((kind) => kind.id === id).subject

function valuesAt(tokens: Token[], at: number, subject: string) {
  const { source, first, last } = kinds.find((kind) => kind.subject === subject)
  return Array.from({ length: last - first + 1 }, (_, step) => {
    const token = tokens[at + first + step]
    return token ? token[source as 'tag' | 'word'] : EDGE
  })
}

export function sitesOf({ from, outcome, conditions }: Rule, text: Token[][]) {
  return text.flatMap((tokens) =>
    tokens.filter(
      ({ tag, allowed }, at) =>
        tag === (from ?? tag) &&
        tag !== outcome &&
        (allowed?.includes(outcome) ?? true) &&
        conditions.every((condition) => {
          const values = valuesAt(tokens, at, condition.subject)
          return 'oneOf' in condition
            ? values.some((value) => condition.oneOf.includes(value))
            : !values.some((value) => condition.noneOf.includes(value))
        }),
    ),
  )
}

export function applyPlainly(rule: Rule, text: Token[][]) {
  for (const token of sitesOf(rule, text)) token.tag = rule.outcome
}

/** Every rule that a template makes at a token. */
function rulesAt(tokens: Token[], at: number, template: string[], outcome: string) {
  let all = [[]]
  for (const subject of template.map(subjectOf)) {
    const values = valuesAt(tokens, at, subject)
    all = all.flatMap((some) => values.map((value) => [...some, { subject, oneOf: [value] }]))
  }
  return all.map((conditions) => ({ from: tokens[at].tag, outcome, conditions }))
}

export function learnPlainly(
  text: Token[][],
  templates: string[][],
  minScore: number,
  edges: boolean,
) {
  const order = [EDGE, ...new Set(text.flat().flatMap(({ word, gold }) => [word, gold]))]
  const learned = []
  for (;;) {
    const candidates = templates.flatMap((template, number) =>
      text.flatMap((tokens) =>
        tokens.flatMap(({ tag, gold }, at) =>
          (gold && gold !== tag ? rulesAt(tokens, at, template, gold) : []).flatMap((rule) => {
            const values = [rule.from, ...rule.conditions.map(({ oneOf }) => oneOf[0]), gold]
            if (!edges && values.includes(EDGE)) return []
            return { rule, rank: [number, ...values.map((value) => order.indexOf(value))] }
          }),
        ),
      ),
    )
    const [best] = [...new Map(candidates.map((one) => [one.rank.join(), one])).values()]
      .map(({ rule, rank }) => {
        const sites = sitesOf(rule, text)
        const fixed = sites.filter(({ gold }) => gold === rule.outcome).length
        const broken = sites.filter(({ gold, tag }) => gold === tag).length
        return { rule, figures: [fixed, broken, sites.length], rank: [broken - fixed, ...rank] }
      })
      .sort((a, b) => a.rank.map((part, at) => part - b.rank[at]).find((lead) => lead) ?? 0)
    if (!best || -best.rank[0] < minScore) return learned
    applyPlainly(best.rule, text)
    learned.push(best)
  }
}

/** Each rule's score, by the formula, for all the rules that could narrow a set of tags. */
export function unsupervisedScores(text: Token[][], contexts: string[]) {
  const places = text.flatMap((tokens) => tokens.map(({ tag }, at) => ({ tag, tokens, at })))
  const frequency = (tag: string) => places.filter((place) => place.tag === tag).length
  const scores = new Map<string, number>()
  for (const { tag: set, tokens, at } of places.filter(({ tag }) => tag.includes(' or '))) {
    for (const subject of contexts.map(subjectOf)) {
      const [value] = valuesAt(tokens, at, subject)
      if (value.includes(' or ')) continue
      const inContext = (tag: string) =>
        places.filter(
          (one) => one.tag === tag && valuesAt(one.tokens, one.at, subject)[0] === value,
        ).length
      for (const outcome of set.split(' or ')) {
        const rivals = set
          .split(' or ')
          .filter((tag) => tag !== outcome && frequency(tag) > 0)
          .map((tag) => (frequency(outcome) / frequency(tag)) * inContext(tag))
        scores.set(
          [set, outcome, subject, value].join(),
          inContext(outcome) - Math.max(0, ...rivals),
        )
      }
    }
  }
  return scores
}
