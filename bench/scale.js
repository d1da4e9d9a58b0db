import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { withDisplay } from './app.js'
import { RELEASED, releasedApp } from './released.js'
import { measureApp } from './scale-app.js'
import { PAPER_SIZE, writeBlends, writeTestWindows } from './scale-data.js'
import { inTurn, kindred, median, printTable, timed } from './timing.js'

const SIZES = [PAPER_SIZE, 10 * PAPER_SIZE]
const HEADER = ['Task', 's', 's at 10×', 'Time', 'MB', 'MB at 10×', 'Memory']

/**
 * @param {string} folder Where the tasks are.
 * @param {number} runs
 */
export async function benchScale(folder, runs) {
  const test = writeTestWindows(folder)
  const trains = SIZES.map((instances) => writeBlends(folder, instances))
  console.log('Limits: 13× the time, 11× the memory, 3,000 MB, and 200 ms for the main process.\n')
  benchCommands(trains, test, runs)
  console.log()
  await withDisplay(() => benchApp(folder, trains, test, runs))
}

/**
 * The app beside that of the released commit, at the paper's size.
 * @param {string} folder Where the tasks are.
 * @param {number} runs
 */
export async function benchAgainstReleased(folder, runs) {
  const files = { train: writeBlends(folder, PAPER_SIZE), test: writeTestWindows(folder) }
  const trials = [{ files }, { files, root: releasedApp() }]
  console.log('Floors: 4× for importing, and for the study of `ib1`.\n')
  await withDisplay(async () => {
    const rounds = await inRounds(folder, runs, trials)
    const header = ['Task', 's', `s at ${RELEASED}`, 'Gain', 'MB', `MB at ${RELEASED}`]
    printTable(header, Object.keys(rounds[0][0].stages), (name) => {
      const { usages, share } = stageIn(rounds, name)
      return [
        name,
        ...usages.map(({ seconds }) => seconds.toFixed(2)),
        `${share.toFixed(1)}×`,
        ...usages.map(({ megabytes }) => megabytes.toFixed(0)),
      ]
    })
  })
}

/**
 * @param {string[]} trains
 * @param {string} test
 * @param {number} runs
 */
function benchCommands(trains, test, runs) {
  /** @type {(learner: string) => (train: string) => string[]} */
  const evaluate = (learner) => (train) =>
    kindred('evaluate', '--learner', learner, '--train', train, '--test', test)
  const commands = {
    '`inspect`': (/** @type {string} */ train) => kindred('inspect', train),
    '`evaluate`, `ib1`': evaluate('ib1'),
    '`evaluate`, `igtree`': evaluate('igtree'),
  }
  printTable(HEADER, Object.entries(commands), ([name, command]) => {
    const [small, large] = inTurn(
      runs,
      trains.map((train) => () => timed(command(train))),
    )
    return [name, ...growth(small, large, large.share)]
  })
}

/**
 * @param {string} folder
 * @param {string[]} trains
 * @param {string} test
 * @param {number} runs
 */
async function benchApp(folder, trains, test, runs) {
  const trials = trains.map((train) => ({ files: { train, test } }))
  const rounds = await inRounds(folder, runs, trials)
  printTable([...HEADER, 'Main blocks, ms'], Object.keys(rounds[0][0].stages), (name) => {
    const { usages, share, blocked } = stageIn(rounds, name)
    return [name, ...growth(usages[0], usages[1], share), blocked.toFixed(0)]
  })
  const frames = SIZES.map((_, size) => median(rounds.map((round) => round[size].frameMs)))
  console.log(
    `\nThe longest frame while paging and scrolling takes ${frames[0].toFixed(0)} ms, and ${frames[1].toFixed(0)} ms at 10×.`,
  )
}

/**
 * Takes each trial in turn through an app with a home of its own, so many times.
 * @param {string} folder
 * @param {number} runs
 * @param {{ files: { train: string, test: string }, root?: string }[]} trials
 */
async function inRounds(folder, runs, trials) {
  /** @type {Awaited<ReturnType<typeof measureApp>>[][]} */
  const rounds = []
  for (let run = 0; run < runs; run++) {
    rounds.push([])
    for (const { files, root } of trials) {
      const home = mkdtempSync(join(folder, 'home-'))
      rounds[run].push(await measureApp(home, files, root))
      rmSync(home, { recursive: true })
    }
  }
  return rounds
}

/**
 * A stage in each of two trials, and the second one's time as a share of the first's.
 * @param {Awaited<ReturnType<typeof inRounds>>} rounds
 * @param {string} name
 */
function stageIn(rounds, name) {
  const pairs = rounds.map((round) => round.map(({ stages }) => stages[name]))
  return {
    usages: [0, 1].map((trial) => ({
      seconds: median(pairs.map((pair) => pair[trial].seconds)),
      megabytes: Math.max(...pairs.map((pair) => pair[trial].megabytes)),
    })),
    share: median(pairs.map(([first, second]) => second.seconds / first.seconds)),
    blocked: Math.max(...pairs.flat().map(({ blockedMs }) => blockedMs)),
  }
}

/**
 * @param {import('./timing.js').Usage} small
 * @param {import('./timing.js').Usage} large
 * @param {number} share Of the time, pair by pair.
 */
function growth(small, large, share) {
  return [
    ...[small, large].map(({ seconds }) => seconds.toFixed(2)),
    `${share.toFixed(1)}×`,
    ...[small, large].map(({ megabytes }) => megabytes.toFixed(0)),
    `${(large.megabytes / small.megabytes).toFixed(1)}×`,
  ]
}
