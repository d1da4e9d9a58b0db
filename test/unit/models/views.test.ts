import { SaxesParser } from 'saxes'
import { expect, test } from 'vitest'
import { blockOfView } from '../../../src/core/reports/views/block'
import { plainViews } from '../../../src/core/reports/views/plain'
import { plainPhrase, rulePhrase } from '../../../src/core/reports/views/sentences'
import { treeSvg } from '../../../src/core/reports/views/tree-svg'

const MARKUP = '</text><script>&'
/** Its nodes are in order of level, so that reading order differs from theirs. */
const TREE = {
  kind: 'tree',
  title: 'Tree',
  columns: ['Instances'],
  nodes: [
    { parent: -1, outcome: 'P', figures: [1200] },
    { parent: 0, condition: { subject: 'age', atMost: 0.1 + 0.2 }, outcome: 'P', figures: [7] },
    { parent: 0, condition: { subject: 'age', above: 0.3 }, outcome: 'Q', figures: [5] },
    { parent: 1, condition: { subject: 'end', oneOf: [MARKUP] }, outcome: 'R\x01', figures: [2] },
  ],
}

function textsIn(svg: string) {
  const texts: string[] = []
  const parser = new SaxesParser()
  parser.on('opentag', ({ name }) => name === 'text' && texts.push(''))
  parser.on('text', (text) => texts.length > 0 && texts.push(texts.pop() + text))
  parser.write(svg).close()
  return texts.map((text) => text.trim())
}

test.for([
  [
    'if-then',
    {
      conditions: [
        { subject: 'end', oneOf: ['t', ''] },
        { subject: 'n', above: 3, atMost: 5 },
      ],
    },
    'if end is t or missing and n is above 3 and at most 5, then VB',
  ],
  [
    'if-then',
    { conditions: [{ subject: 'word', noneOf: ['or', 'a b'] }] },
    'if word is neither "or" nor "a b", then VB',
  ],
  [
    'if-then',
    { conditions: [{ subject: 'n', above: 2.30258509299405, atMost: 1700000001072001 }] },
    'if n is above 2.30258509299405 and at most 1700000001072001, then VB',
  ],
  ['if-then', { conditions: [] }, 'always VB'],
  [
    'becomes',
    { from: 'NN', conditions: [{ subject: 'the previous tag', oneOf: ['TO'] }] },
    'NN becomes VB when the previous tag is TO',
  ],
  [
    'becomes',
    { conditions: [{ subject: 'the word', noneOf: ['a'] }] },
    'any tag becomes VB when the word is not a',
  ],
])('a rule reads as a sentence: %#', ([wording, rule, sentence]) => {
  expect(plainPhrase(rulePhrase({ ...rule, outcome: 'VB' }, wording))).toBe(sentence)
})

test.for([
  [
    TREE,
    [
      'all → P  (Instances 1,200)',
      '|   age is at most 0.3 → P  (Instances 7)',
      `|   |   end is ${MARKUP} → R\x01  (Instances 2)`,
      '|   age is above 0.3 → Q  (Instances 5)',
    ],
  ],
  [
    {
      kind: 'rule-list',
      wording: 'if-then',
      columns: ['Covers'],
      figures: [[3], [0]],
      otherwise: 'R',
      rules: [
        { conditions: [], outcome: 'P' },
        { conditions: [], outcome: 'Q', off: true },
      ],
    },
    ['1. always P  (Covers 3)', '2. always Q  (switched off)', 'otherwise R'],
  ],
  [
    { kind: 'table', columns: ['Word', 'N'], rows: [[{ marked: 'a' }, 10]] },
    ['Word   N', '[a]   10'],
  ],
  [
    {
      kind: 'table',
      columns: ['Bits', 'Slope'],
      rows: [
        [168.4, -0.25],
        [7, 0.00001],
      ],
    },
    [' Bits     Slope', '168.4     -0.25', '  7.0  1.000e-5'],
  ],
  [
    { kind: 'bar-chart', measure: 'Weight', bars: [{ label: 'end', value: 0.5 }] },
    ['     Weight', 'end     0.5'],
  ],
  [{ kind: 'heat-map', measure: 'Gap', labels: ['a'], cells: [[0]] }, ['Gap  a', 'a    0']],
  [
    {
      kind: 'line-chart',
      along: 'Step',
      measure: 'Bits',
      lines: [{ label: 'Best', points: [[1, 9]] }],
    },
    ['      Step  Bits', 'Best     1     9'],
  ],
])('every kind of view has a readable text: %#', ([view, lines]) => {
  expect(plainViews([{ ...view, title: 'View', note: 'A note.' }]).split('\n')).toEqual([
    'View',
    '====',
    'A note.',
    '',
    ...lines,
    '',
  ])
})

test.each([
  [[93, 93], 100],
  [[40, 60], undefined],
  [[80, 250], undefined],
])('an axis of the percentages %j ends at %s', (values, max) => {
  const lines = [{ label: '', points: [...values.entries()] }]
  const view = { kind: 'line-chart', title: '', along: 'Rules', measure: 'Accuracy (%)', lines }
  expect(blockOfView(view).measure.max).toBe(max)
})

test("a tree's SVG is well-formed, keeps the user's text as text, and marks what is folded", () => {
  expect(textsIn(treeSvg(TREE))[2]).toBe(`end is ${MARKUP} → R\ufffdInstances 2`)
  expect(textsIn(treeSvg(TREE, { isOpen: ({ depth }) => depth < 1 }))).toEqual([
    'all → PInstances 1,200',
    'age is at most 0.3 → P …Instances 7',
    'age is above 0.3 → QInstances 5',
  ])
})
