import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sharedPath } from '../build/shared-data.js'
import { ensureCondaPackages } from './conda.js'
import { writeGpPart } from './learners.js'
import { RELEASED, released } from './released.js'
import { kindred, median, paired, printTable, timed } from './timing.js'

/** @typedef {import('./timing.js').Usage} Usage */
/** @typedef {{ task: string, peer: string, fast: Usage, slow: Usage, ratio: number }} Row */

const FLOOR = 3

/**
 * It does what `kindred evaluate` does, and so groups no symbols. C5.0's files cannot hold every
 * symbol, so each gets a number.
 */
const C50 = `
given <- commandArgs(TRUE)
library(C50)
read <- function(file) read.table(file, colClasses = "character", quote = "", comment.char = "", na.strings = NULL)
train <- read(given[1])
all <- as.data.frame(lapply(rbind(train, read(given[2])), function(column) {
  column <- factor(column)
  levels(column) <- paste0("v", seq_along(levels(column)))
  column
}))
rows <- seq_len(nrow(train))
last <- ncol(all)
seconds <- system.time(gcFirst = FALSE, {
  model <- C5.0(all[rows, -last], all[rows, last], rules = given[3] == "c45-rules",
    control = C5.0Control(subset = FALSE, seed = 1))
  predicted <- predict(model, all[-rows, -last])
})[["elapsed"]]
cat(seconds, mean(predicted == all[-rows, last]), file = given[4])
`

/**
 * The learners of trees and rules, beside C5.0 or the released commit.
 * @param {string} folder
 * @param {number} runs
 * @param {string[]} only
 */
export function benchRules(folder, runs, only) {
  const stem = writeGpPart(folder)
  const [train, test] = [`${stem}.train`, `${stem}.test`]
  const gpPart = ['--train', train, '--test', test, '--format=columns']

  /** @param {string} learner */
  function besideC50(learner) {
    const rscript = join(ensureCondaPackages(['r-c50']), 'Rscript')
    const [script, out] = [join(folder, 'c50.R'), join(folder, 'c50.out')]
    writeFileSync(script, C50)
    const written = () => readFileSync(out, 'utf8').split(' ').map(Number)
    const rounds = Array.from({ length: runs }, () => ({
      fast: timed(kindred('evaluate', '--learner', learner, ...gpPart)),
      slow: timed([rscript, '--vanilla', script, train, test, learner, out]),
      alone: written()[0],
    }))
    const peer = `C5.0 (${(100 * written()[1]).toFixed(1)}% right)`
    /** @type {(name: string, seconds: (round: (typeof rounds)[0]) => number) => Row} */
    const rowOf = (name, seconds) => ({
      task: 'GP part',
      peer: `${peer}, ${name}`,
      fast: { ...rounds[0].fast, seconds: median(rounds.map(({ fast }) => fast.seconds)) },
      slow: { ...rounds[0].slow, seconds: median(rounds.map(seconds)) },
      ratio: median(rounds.map((round) => seconds(round) / round.fast.seconds)),
    })
    return [
      rowOf('whole process', ({ slow }) => slow.seconds),
      rowOf('without starting R or reading', ({ alone }) => alone),
    ]
  }

  /**
   * Throws if the two commands write different files.
   * @param {string} task
   * @param {(command: typeof kindred, file: string) => Usage} run
   */
  function besideReleased(task, run) {
    const [today, before] = [kindred, released].map((command, at) => {
      const file = join(folder, `rules-${at}.tsv`)
      return { run: () => run(command, file), written: () => readFileSync(file, 'utf8') }
    })
    const pair = paired(runs, today.run, before.run)
    if (today.written() !== before.written())
      throw new Error(`${task}: the predictions differ from those of ${RELEASED}.`)
    return [{ task, peer: RELEASED, ...pair }]
  }

  /** @param {string} learner */
  const onGpPart = (learner) =>
    besideReleased('GP part', (command, file) =>
      timed(
        command(
          'evaluate',
          '--learner',
          learner,
          ...gpPart,
          '--distributions',
          '--predictions',
          file,
        ),
      ),
    )

  /** It is tested on the first text, which takes next to no time. @param {string} learner */
  const onBrown = (learner) => {
    const [whole, first] = ['brown.txt.gz', 'ca01'].map((name) => sharedPath('data', 'brown', name))
    const files = ['--train', whole, '--test', first, '--format=slash']
    return besideReleased('Brown', (command, file) =>
      timed(command('evaluate', '--learner', learner, ...files, '--predictions', file)),
    )
  }

  const rows = Object.entries({
    c45: besideC50,
    'c45-rules': besideC50,
    ripper: onGpPart,
    rise: onGpPart,
    tbl: onBrown,
  })
  printTable(
    [
      'Learner',
      'Task',
      'Against',
      'Its s',
      'Kindred s',
      'Faster by',
      'Floor',
      'Its MB',
      'Kindred MB',
    ],
    rows
      .filter(([learner]) => only.length === 0 || only.includes(learner))
      .flatMap(([learner, measure]) => measure(learner).map((row) => ({ learner, ...row }))),
    ({ learner, task, peer, fast, slow, ratio }) => {
      return [
        `\`${learner}\``,
        task,
        peer,
        ...[slow, fast].map(({ seconds }) => seconds.toFixed(2)),
        `${ratio.toFixed(1)}×`,
        `${FLOOR}×${ratio < FLOOR ? ' (missed)' : ''}`,
        ...[slow, fast].map(({ megabytes }) => megabytes.toFixed(0)),
      ]
    },
  )
}
