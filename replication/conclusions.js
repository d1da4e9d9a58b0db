// The verdicts on the papers' conclusions, which follow from the figures of each run.
import { signed } from './markdown.js'

/** @import { Run } from './results.js' */

/**
 * @typedef {object} Finding
 * @property {string} criterion What must be so for the conclusion to hold.
 * @property {string} found
 * @property {boolean} holds
 *
 * @typedef {Finding & { claim: string }} Conclusion
 * @typedef {{ title: string, blocks: string[], conclusions: Conclusion[] }} Section
 */

/** Up to this many pairs are listed. Of more, only the exceptions are. */
const MOST_LISTED = 4

/**
 * @param {Run[][]} pairs
 * @returns {Finding}
 */
export function leads(...pairs) {
  return ofPairs('Significant lead', pairs, (stars) => stars > 0)
}

/**
 * @param {Run[][]} pairs
 * @returns {Finding}
 */
export function ties(...pairs) {
  return ofPairs('No significant difference', pairs, (stars) => stars === 0)
}

/**
 * Each of some runs with each of others.
 * @param {Run[]} firsts
 * @param {Run[]} seconds
 */
export function crossed(firsts, seconds) {
  return firsts.flatMap((first) => seconds.map((second) => [first, second]))
}

/** @param {Run[]} pair */
export function describeLead([first, second]) {
  const lead = signed(first.accuracy - second.accuracy)
  const doubt = first.starsOver(second) === 0 ? ' (n.s.)' : ''
  return `${first.label} − ${second.label}: ${lead}${doubt}`
}

/**
 * @param {string} criterion
 * @param {Run[][]} pairs
 * @param {(stars: number) => boolean} isMet
 */
function ofPairs(criterion, pairs, isMet) {
  const failing = pairs.filter(([first, second]) => !isMet(first.starsOver(second)))
  const tally = `Met in ${pairs.length - failing.length} of ${pairs.length} pairs`
  const found =
    pairs.length <= MOST_LISTED
      ? pairs.map(describeLead)
      : [tally, ...(failing.length <= MOST_LISTED ? failing.map(describeLead) : [])]
  return {
    criterion: pairs.length > 1 ? `${criterion} in each pair` : criterion,
    found: found.join('; '),
    holds: failing.length === 0,
  }
}
