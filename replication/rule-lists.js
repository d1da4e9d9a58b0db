// Finds the lecture's rules among those of a model.
import { code, table } from './markdown.js'

/** @import { Rule, RuleListView, View } from '../src/sdk' */

/**
 * A rule of one condition in Kindred's words. Without an old tag, it changes any.
 * @typedef {[from: string | undefined, to: string, subject: string, value: string]} Published
 */

/**
 * @param {View[]} views
 * @param {string} id
 */
export function listIn(views, id) {
  const list = views.find((view) => view.kind === 'rule-list' && view.id === id)
  if (!list) throw new Error(`The model has no list "${id}".`)
  return /** @type {RuleListView} */ (list)
}

/** @param {Rule['conditions'][number]} condition */
export function valuesOf(condition) {
  return ('oneOf' in condition && condition.oneOf) || []
}

/**
 * A table of where each published rule stands in a list, or else its first variant, and those
 * places. They count from 1, and are 0 for a rule that was not learned.
 * @param {Published[]} published
 * @param {RuleListView} list
 */
export function lookUp(published, { rules }) {
  const texts = rules.map(inWords)
  const entries = published.map(([from, outcome, subject, value]) => {
    const text = inWords({ from, outcome, conditions: [{ subject, oneOf: [value] }] })
    /** @param {Rule} rule */
    const isVariant = (rule) =>
      rule.outcome === outcome &&
      (!from || !rule.from || rule.from === from) &&
      rule.conditions.some((condition) => valuesOf(condition).includes(value))
    const place = texts.indexOf(text) + 1 || rules.findIndex(isVariant) + 1
    const ours = texts[place - 1] ?? 'Not learned'
    return { place, cells: [text, place || '', ours === text ? 'The same' : ours] }
  })
  const header = ['Published rule', `Place of ${rules.length.toLocaleString('en-GB')}:`, 'Ours']
  return {
    places: entries.map(({ place }) => place),
    table: table(
      header,
      entries.map(({ cells }) => cells),
    ),
  }
}

/** @param {Rule} rule */
function inWords({ from = 'Any tag', outcome, conditions }) {
  const clauses = conditions.map((one) => `${one.subject} is ${code(valuesOf(one).join())}`)
  return `${from} → ${outcome} if ${clauses.join(' and ')}`
}
