// Van den Bosch (1999), Tables 2 and 3.
import { PAPERS_TEST, study } from '../commands.js'
import { crossed, describeLead, leads, ties } from '../conclusions.js'
import { alignedWindows } from '../lexicon.js'
import { beside, figure, stars, table, withDeviation } from '../markdown.js'

/** @import { Conclusion, Section } from '../conclusions.js' */
/** @import { Run } from '../results.js' */

/**
 * Table 2. The stars are those of Table 3: of the row's lead over each row below it, down to NGE.
 * @type {[label: string, accuracy: number, deviation: number, items: number, stars: string][]}
 */
const PUBLISHED = [
  ['PEBLS', 88.99, 0.32, 54295, '000023333333'],
  ['IB1-IG-MVDM', 88.91, 0.63, 54294, '00002333333'],
  ['RISE', 88.88, 0.61, 20252, '0002333333'],
  ['IB1-IG', 88.83, 0.61, 54294, '002333333'],
  ['FAMBL-IG', 88.82, 0.61, 35141, '02333333'],
  ['IGTREE', 88.46, 0.53, 12202, '1333333'],
  ['IB1-MVDM', 87.88, 0.66, 54294, '033333'],
  ['PEBLS-CPS', 87.51, 0.6, 54294, '33333'],
  ['IB1', 78.07, 0.79, 54294, '3333'],
  ['IB2', 74.27, 0.66, 19917, '333'],
  ['IB3', 73.33, 0.45, 19196, '33'],
  ['FAMBL', 72.26, 0.76, 31889, '3'],
  ['NGE-CPS', 61.79, 0.86, 25627, ''],
  ['C4.5', 87.1, 0.43, 20889, ''],
  ['Naive Bayes', 74.16, 0.58, 0, ''],
]

/** @returns {Section} */
export function abstraction() {
  alignedWindows('gp')
  const labels = [...PUBLISHED.map(([label]) => label), 'FAMBL by vote']
  const all = study('table-2', PAPERS_TEST).runs('GP', labels)
  const runs = all.slice(0, PUBLISHED.length)
  const voting = all[PUBLISHED.length]
  const [first] = runs
  return {
    title: 'Tables 2 and 3: fifteen learners',
    blocks: [
      'The task is grapheme-phoneme conversion (GP) from windows of nine letters, on ten disjoint parts. In place of CELEX, it has as many words, 77,565, drawn from the CMU Pronouncing Dictionary. That is American English with many names, which are harder to pronounce. Kindred aligns all the words first, since a test letter has no class until its word is aligned.',
      `A part has ${beside(first.mean('training_instances'), 60813)} training instances of ${beside(first.mean('training_types'), 54295)} types, and ${beside(first.mean('total'), 6761)} test instances. Figures in brackets are the paper's.`,
      table(
        ['', 'Learner', 'Accuracy:', 'Published:', 'Items in memory:', 'Published:'],
        runs.map((run, at) => {
          const [, accuracy, deviation, items] = PUBLISHED[at]
          return [
            ...[at + 1, run.label, withDeviation(run), withDeviation({ accuracy, deviation })],
            ...(items > 0 ? [figure(run.mean('model_size')), figure(items)] : ['', '']),
          ]
        }),
      ),
      "IG is gain ratio, and CPS class-prediction strength. IB2 is Aha's. NGE learns no feature weights, since Table 2 marks only CPS for it, though the paper's account of NGE has both. [The weights that it would learn](learners/nge.md) do much harm on this task. RISE has [Kindred's default](learners/rise.md#what-is-left-out) for what its leave-one-out leaves out. IB3, PEBLS, RISE and NGE follow published descriptions, and not the programs that the paper ran.",
      `Unweighted FAMBL is furthest from its published figure. Without weights many families are equally near, and the paper's text lets one of them decide. If all their members vote, as in the FAMBL program's later release, it gets ${withDeviation(voting)}. So the gap [lies largely in the rule for ties](learners/fambl.md#where-the-papers-figures-differ-from-its-text). The table and the verdicts keep to the text.`,
      'PEBLS is IB1-MVDM with each value difference squared, and here that makes next to no difference. Both agree with brute-force searches in the tests, and IB1-MVDM with TiMBL. The paper does not give the settings by which its PEBLS leads.',
      `The stars below are of the row's lead over the column, by [the paper's test](statistics.md#the-test-of-van-den-bosch-1999): ${stars(1)} below 0.05, ${stars(2)} below 0.01, ${stars(3)} below 0.001, and a dot for none. A minus means that the column leads. Where Table 3 differs, its stars are in brackets.`,
      starTable(runs),
    ],
    conclusions: conclusionsFrom(runs),
  }
}

/** @param {Run[]} runs */
function starTable(runs) {
  const compared = runs.slice(0, PUBLISHED[0][4].length + 1)
  const rows = compared.slice(0, -1).map((run, row) => [
    `${row + 1} ${run.label}`,
    ...Array(row).fill(''),
    ...[...PUBLISHED[row][4]].map(Number).map((published, at) => {
      const ours = run.starsOver(compared[row + 1 + at])
      return ours === published ? stars(ours) : `${stars(ours)} (${stars(published)})`
    }),
  ])
  return table(['', ...compared.slice(1).map((_, at) => String(at + 2))], rows)
}

/**
 * @param {Run[]} runs
 * @returns {Conclusion[]}
 */
function conclusionsFrom(runs) {
  const [pebls, , rise, ib1Ig, famblIg, igtree, , peblsCps, ib1, ib2, ib3, fambl, nge, c45, bayes] =
    runs
  const [best, weighted] = [runs.slice(0, 5), runs.slice(0, 8)]
  const editing = [ib2, ib3, fambl]
  const aboveC45 = weighted.filter((run) => run.starsOver(c45) > 0).length
  return [
    {
      claim: 'The first five learners do equally well',
      ...ties(...best.flatMap((run, at) => crossed([run], best.slice(at + 1)))),
    },
    {
      claim: 'Weighting helps: learners 1 to 8 beat 9 to 12',
      ...leads(...crossed(weighted, [ib1, ...editing])),
    },
    ...[rise, famblIg, igtree].map((run) => {
      const share = run.mean('model_size') / ib1Ig.mean('model_size')
      return {
        claim: `${run.label} equals IB1-IG with fewer items`,
        criterion: 'Smaller, and not significantly behind',
        found: `${describeLead([run, ib1Ig])}; ${figure(100 * share)}% of its items`,
        holds: share < 1 && run.starsOver(ib1Ig) >= 0,
      }
    }),
    { claim: 'Without weights, any abstraction harms', ...leads(...crossed([ib1], editing)) },
    { claim: "IB3's removal of noise harms further", ...leads([ib2, ib3]) },
    {
      claim: 'Without weights, families harm more than editing',
      ...leads(...crossed([ib2, ib3], [fambl])),
    },
    { claim: 'NGE does worse still', ...leads(...crossed(editing, [nge])) },
    { claim: 'CPS harms PEBLS', ...leads([pebls, peblsCps]) },
    {
      claim: 'C4.5 is behind most weighted memory-based learners',
      criterion: 'Over half of learners 1 to 8 lead it significantly',
      found: `${aboveC45} do`,
      holds: aboveC45 > weighted.length / 2,
    },
    { claim: 'Naive Bayes is level with IB2', ...ties([bayes, ib2]) },
  ]
}
