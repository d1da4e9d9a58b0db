import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { kindredJson } from './command'
import { scratchFolder } from './scratch'

export interface Answer {
  predicted: string
  /** The classes with a probability above zero. */
  distribution: Record<string, number>
}

const linesOf = (file: string) => readFileSync(file, 'utf8').trimEnd().split('\n')

/** Runs the real `timbl`. Without a test file, it leaves one out. */
export function timbl(options: string, train: string, test?: string) {
  const output = join(scratchFolder(), 'timbl.out')
  const args = ['-f', train, '-t', test ?? 'leave_one_out', '-o', output, '+vdb', '+D']
  const log = execFileSync('timbl', [...args, ...options.split(' ').filter(Boolean)], {
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 28,
  })
  const answers = linesOf(output).map((line): Answer => {
    const [, predicted, listed] = /([^ ,]+) \{ (.*) \}$/.exec(line) ?? []
    const votes = listed
      .split(', ')
      .map((entry) => entry.split(' '))
      .filter(([, vote]) => Number(vote) > 0)
    const total = votes.reduce((sum, [, vote]) => sum + Number(vote), 0)
    return {
      predicted,
      distribution: Object.fromEntries(votes.map(([label, vote]) => [label, Number(vote) / total])),
    }
  })
  return { answers, log }
}

/** Runs `kindred evaluate --timbl` on the same options and files. */
export function kindredAsTimbl(options: string, train: string, test?: string) {
  const output = join(scratchFolder(), 'predictions.tsv')
  const how = test ? ['--test', test] : ['--leave-one-out']
  const score = kindredJson([
    'evaluate',
    `--timbl=${options}`,
    '--train',
    train,
    ...how,
    '--predictions',
    output,
    '--distributions',
  ])
  const [header, ...rows] = linesOf(output).map((line) => line.split('\t'))
  const answers = rows.map((cells): Answer => {
    const shares = header.flatMap((name, at) =>
      name.startsWith('p(') && Number(cells[at]) > 0
        ? [[name.slice(2, -1), Number(cells[at])]]
        : [],
    )
    return {
      predicted: cells[header.indexOf('predicted')],
      distribution: Object.fromEntries(shares),
    }
  })
  return { answers, score }
}

/** `timbl` prints six significant digits. */
const PRINTED_PRECISION = 2e-5

/** The items on which two lists of answers differ, in class or in distribution. */
export function disagreements(ours: Answer[], theirs: Answer[]) {
  return Array.from({ length: Math.max(ours.length, theirs.length) }, (_, at) => ({
    item: at + 1,
    ours: ours[at],
    theirs: theirs[at],
  })).filter(
    ({ ours, theirs }) =>
      ours?.predicted !== theirs?.predicted ||
      Object.keys({ ...ours.distribution, ...theirs.distribution }).some(
        (label) =>
          Math.abs((ours.distribution[label] ?? 0) - (theirs.distribution[label] ?? 0)) >
          PRINTED_PRECISION,
      ),
  )
}
