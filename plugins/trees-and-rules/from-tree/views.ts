import type { Cell, View } from '../../../src/sdk'
import { tenths } from '../figures'
import { ROUNDING } from '../training'
import type { RuleSets } from './sets'

const MOST_CURVES = 6
const METHOD_NAMES = { exhaustive: 'Every subset', annealing: 'Annealing', greedy: 'Greedy' }

export function setViews(model: RuleSets): View[] {
  if (model.ranking) return [fitTable(model), rankingText(model.ranking.candidates)]
  return [fitTable(model), bitsTable(model), searchTable(model), ...annealingChart(model)]
}

function rankingText(candidates: number): View {
  return {
    kind: 'text',
    title: 'Choice of rules in training',
    paragraphs: [
      `The rules from the tree, ${candidates} in all, were ranked by (errors + ½) / (covers + 1), the most reliable first. A rule stayed only if the list made more training errors without it.`,
      'An exception therefore comes before the broad rule that it limits. Read each rule as holding unless one above it does.',
    ],
  }
}

function fitTable({ sets }: RuleSets): View {
  const share = (part: number, whole: number): Cell => (whole > ROUNDING ? part / whole : '')
  return {
    kind: 'table',
    title: 'Rule sets',
    note: 'The rules for each class, taken together and apart from all others, on the training instances.',
    columns: [
      'Class',
      'Rules',
      'Covers',
      'False positives',
      'False negatives',
      'Precision',
      'Recall',
    ],
    rows: sets.map(({ outcome, rules, covered, falsePositives, falseNegatives }) => {
      const right = covered - falsePositives
      return [
        outcome,
        rules,
        ...[covered, falsePositives, falseNegatives].map(tenths),
        share(right, covered),
        share(right, right + falseNegatives),
      ]
    }),
  }
}

function bitsTable({ sets, code: { theoryWeight } }: RuleSets): View {
  return {
    kind: 'table',
    title: 'Description lengths',
    note: `The theory states a class’s rules, and the exceptions point out their errors. Length = exception bits + ${theoryWeight} × theory bits.`,
    columns: ['Class', 'Theory bits', 'Exception bits', 'Length'],
    rows: sets.map(({ outcome, theoryBits, exceptionBits }) => [
      outcome,
      ...[theoryBits, exceptionBits, exceptionBits + theoryWeight * theoryBits].map(tenths),
    ]),
  }
}

function searchTable({ searches }: RuleSets): View {
  return {
    kind: 'table',
    title: 'Choice of rules in training',
    note: 'The shortest description found for each class, before any rule was removed for harming the whole list.',
    columns: ['Class', 'Search', 'Candidate rules', 'Chosen', 'Length'],
    rows: searches.map(({ outcome, method, candidates, chosen, bits }) => [
      outcome,
      METHOD_NAMES[method],
      candidates,
      chosen,
      tenths(bits),
    ]),
  }
}

function annealingChart({ searches }: RuleSets): View[] {
  const annealed = searches.filter(({ method }) => method === 'annealing')
  if (annealed.length === 0) return []
  const shown = annealed.toSorted((a, b) => b.candidates - a.candidates).slice(0, MOST_CURVES)
  const cut =
    shown.length < annealed.length
      ? ` These are the ${shown.length} of ${annealed.length} classes with the most candidates.`
      : ''
  return [
    {
      kind: 'line-chart',
      title: 'Annealing',
      note: `Each class starts with no rules. The temperature falls at each step, and the last point is the set that was chosen.${cut}`,
      along: 'Cooling step',
      measure: 'Description length in bits',
      lines: shown.map(({ outcome, curve }) => ({
        label: outcome,
        points: curve.map((bits, step) => [step, tenths(bits)]),
      })),
    },
  ]
}
