// Van den Bosch (1999), Table 7.
import { study } from '../commands.js'
import { beside, figure, table } from '../markdown.js'
import { sum } from '../results.js'

/** Instances, and then the figures of `PROBING`. */
const PUBLISHED = {
  audiology: [226, 72, 7, 60.5, 1],
  'kr-vs-kp': [3198, 137, 69, 95.2, 3],
  mushroom: [8124, 23, 11, 99.7, 40],
  nursery: [12961, 682, 198, 94.2, 2],
  soybean: [683, 90, 9, 84.3, 2],
  splice: [3190, 334, 128, 87.7, 3],
  'tic-tac-toe': [958, 161, 84, 81.4, 3],
  vote: [435, 38, 19, 87.7, 1],
}

export const PROBING = ['Families:', 'Clusteredness:', 'Compression, %:', 'Median k:']

/**
 * @param {import('../results.js').Run} fambl
 * @param {number[]} published
 */
export function probingCells(fambl, [families, clusteredness, compression, k]) {
  return [
    beside(fambl.mean('own_probed_families'), families),
    beside(fambl.mean('own_probed_clusteredness'), clusteredness),
    beside(100 * fambl.mean('own_probed_compression'), compression, 1),
    `${figure(fambl.mean('own_medianK'), 1)} (${k})`,
  ]
}

/** FAMBL on each set, under the set's name. */
export function uciRuns() {
  const results = study('uci')
  return Object.keys(PUBLISHED).flatMap((name) => results.runs(name, [name]))
}

/** @returns {import('../conclusions.js').Section} */
export function uci() {
  const runs = uciRuns()
  const published = Object.values(PUBLISHED)
  const ratios = runs.map((run, at) => run.mean('own_probed_families') / published[at][1])
  return {
    title: 'Table 7: the UCI sets',
    blocks: [
      "These are the paper's own data. The figures are of FAMBL-IG's probing, as means over ten folds, with the paper's in brackets. Table 7's rows for the language tasks belong to the experiment `tasks`.",
      table(
        ['Data', 'Instances:', ...PROBING],
        runs.map((run, at) => {
          const [instances, ...probed] = published[at]
          const size = beside(sum(run.figures('total')), instances)
          return [run.label, size, ...probingCells(run, probed)]
        }),
      ),
      `Kindred probes ${figure(Math.min(...ratios), 1)} to ${figure(Math.max(...ratios), 1)} times as many families as the paper. Its probing follows the paper's Figure 6, and is tested against a plain version of that. The cause of the gap is not known.`,
    ],
    conclusions: [],
  }
}
