// `+v n`, `+v di` and `+v cs`, beside what the real `timbl` writes.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { timblExample } from '../../build/shared-data.js'
import { rowsOf } from '../support/app-steps'
import { kindred } from '../support/command'
import { scratchFile, scratchFolder } from '../support/scratch'

const linesOf = (file: string) => readFileSync(file, 'utf8').trimEnd().split('\n')
const [train, tested] = ['dimin.train', 'dimin.test'].map(timblExample)
const short = scratchFile('short.train', `${linesOf(train).slice(0, 400).join('\n')}\n`)

/**
 * For each item: its answer, its distance, and "ring features class instances" for each neighbour
 * that voted. TiMBL also lists a line that is left out, and a further ring that settled no tie.
 */
function readTimbl(file: string, k: number) {
  const items = []
  let ring = ''
  for (const line of linesOf(file)) {
    const heading = /^# k=(\d+),.*\t(\S+)$/.exec(line)
    const neighbour = /^#\t(.*),\{ (.*) \}$/.exec(line)
    if (heading) {
      ring = heading[1]
      items.at(-1).rings.push(Number(heading[2]))
    } else if (neighbour) {
      if (items.at(-1).isTied && Number(ring) > k) continue
      for (const [label, count] of neighbour[2].split(', ').map((entry) => entry.split(' ')))
        if (Number(count) > 0)
          items.at(-1).neighbours.push([ring, neighbour[1], label, Number(count)].join(' '))
    } else {
      const [, predicted, votes, distance] = /([^,]+) \{ (.*) \} +(\S+)$/.exec(line)
      const [most, next] = votes
        .match(/[\d.e+-]{3,}/g)
        .map(Number)
        .sort((a, b) => b - a)
      items.push({
        predicted,
        isTied: most === next,
        distance: Number(distance),
        rings: [],
        neighbours: [],
      })
    }
  }
  return items
}

test.each([
  ['-k1', train, tested],
  ['-k3 -mM -dID', train, tested],
  ['-k2 -w2', short, 'leave_one_out'],
])('%s gives the neighbours, distances and scores by class of timbl', (options, data, items) => {
  const folder = scratchFolder()
  const line = (out: string) => [
    '-f',
    data,
    '-t',
    items,
    ...options.split(' '),
    '+vdb+n+di+cs',
    '-o',
    join(folder, out),
  ]
  const log = execFileSync('timbl', line('timbl.out'), { encoding: 'utf8', stdio: 'pipe' })
  const theirs = readTimbl(join(folder, 'timbl.out'), Number(/-k(\d)/.exec(options)[1]))
  const pasted = line('kindred.out').map((word) => `"${word}"`)
  expect(kindred(['evaluate', `--timbl=${pasted.join(' ')}`]).status).toBe(0)
  const table = (name: string) => rowsOf(join(folder, `kindred.${name}.tsv`))

  const distances = table('distances')
  expect(distances.map(({ predicted }) => predicted)).toEqual(theirs.map((one) => one.predicted))
  distances.forEach((row, at) => expect(Number(row.distance)).toBeCloseTo(theirs[at].distance, 10))

  const training = linesOf(data)
  const ours = theirs.map(() => [])
  for (const row of table('neighbours')) {
    const features = Object.values(row).slice(-12).join(',')
    ours[row.line - 1].push([row.ring, features, row.neighbour_class, row.instances].join(' '))
    expect(Number(row.distance)).toBeCloseTo(theirs[row.line - 1].rings[row.ring - 1], 10)
    expect(training[row.neighbour_line - 1]).toBe(`${features},${row.neighbour_class}`)
  }
  expect(ours.map((own) => own.sort())).toEqual(theirs.map(({ neighbours }) => neighbours.sort()))

  const printed = [...log.matchAll(/^ +(\w) \| *\t(.*)$/gm)]
  const scores = table('class-scores')
  expect([printed.length, scores.length]).toEqual([5, 5])
  for (const [, name, cells] of printed) {
    const own = Object.values(scores.find((row) => row.class === name)).slice(4)
    const gaps = cells
      .trim()
      .split(/\s+/)
      .map((cell, at) => Math.abs(cell - own[at]))
    // It prints five decimals.
    expect(Math.max(...gaps)).toBeLessThan(0.5e-5 + 1e-12)
  }
})
