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

/** For each set, FAMBL as the paper describes it, and with only free instances as boundaries. */
export function uciRuns() {
  const results = study('uci')
  return Object.keys(PUBLISHED).map((name) => results.runs(name, [name, name]))
}

/** @returns {import('../conclusions.js').Section} */
export function uci() {
  const runs = uciRuns()
  const published = Object.values(PUBLISHED)
  const [described, free] = [0, 1].map((way) => {
    const ratios = runs.map((both, at) => both[way].mean('own_probed_families') / published[at][1])
    return `${figure(Math.min(...ratios), 2)} to ${figure(Math.max(...ratios), 2)} times`
  })
  return {
    title: 'Table 7: the UCI sets',
    blocks: [
      "These are the paper's own data. The figures are of FAMBL-IG's probing, as means over ten folds, with the paper's in brackets. Table 7's rows for the language tasks belong to the experiment `tasks`.",
      table(
        ['Data', 'Instances:', ...PROBING, 'Families, free boundaries:'],
        runs.map(([run, other], at) => {
          const [instances, ...probed] = published[at]
          const size = beside(sum(run.figures('total')), instances)
          const [families] = probingCells(other, probed)
          return [run.label, size, ...probingCells(run, probed), families]
        }),
      ),
      `Kindred probes ${described} as many families as the paper. It follows the paper's Figure 6, in which an instance of another class stops a family even if it has a family itself. If only free instances do, as in the last column, the count is ${free} the paper's. So the paper's program [probably differed from its Figure 6](learners/fambl.md#where-the-papers-figures-differ-from-its-text). That reading was the closest of three that were tried on these sets. It is not the default, and the other tables do not use it.`,
    ],
    conclusions: [],
  }
}
