import { Command } from 'commander'
import { version } from '../../package.json'
import { messageOf } from '../core/errors'
import { watchHeap } from '../runner/heap'
import { addCompare } from './commands/compare'
import { addConvert } from './commands/convert'
import { addEffects } from './commands/effects'
import { addEvaluate } from './commands/evaluate'
import { addInspect } from './commands/inspect'
import { addLearners } from './commands/learners'
import { addOpen } from './commands/open'
import { addParadigm } from './commands/paradigm'
import { addPlugin } from './commands/plugin'
import { addPredict } from './commands/predict'
import { addReport } from './commands/report'
import { addRun } from './commands/run'
import { addShow } from './commands/show'
import { addTag } from './commands/tag'
import { addTrain } from './commands/train'
import { addWug } from './commands/wug'
import { plain } from './terminal'

/** In the order of `kindred --help`. */
const COMMANDS = {
  learners: addLearners,
  inspect: addInspect,
  convert: addConvert,
  evaluate: addEvaluate,
  run: addRun,
  train: addTrain,
  predict: addPredict,
  paradigm: addParadigm,
  tag: addTag,
  show: addShow,
  compare: addCompare,
  effects: addEffects,
  report: addReport,
  wug: addWug,
  plugin: addPlugin,
}

export async function runCommand(args: readonly string[]): Promise<void> {
  const program = new Command('kindred')
    .description('Machine-learning experiments on language data.')
    .version(version)
    .configureOutput({
      outputError: (message, write) => write(message.replace(/^error/, 'kindred')),
    })
  addOpen(program)
  // Declaring a command loads what its options need, so the others are spared where one is named.
  const all = Object.entries(COMMANDS)
  const named = all.filter(([name]) => name === args[0])
  for (const [, add] of named.length > 0 ? named : all) add(program)

  watchHeap()
  try {
    await program.parseAsync(args, { from: 'user' })
  } catch (error) {
    process.stderr.write(`kindred: ${plain(messageOf(error))}\n`)
    process.exitCode = 1
  }
}
