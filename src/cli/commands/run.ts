import { Option, type Command } from 'commander'
import { InputError } from '../../core/errors'
import { TESTS } from '../../core/statistics/names'
import { wholeNumber } from '../arguments'
import { memorySize, TASK_COMMAND, timeLimit } from '../slurm/options'
import type { RunOptions } from '../study/jobs'

const SLURM_ONLY = ['partition', 'account', 'time', 'memory'] as const

export function addRun(program: Command): void {
  program
    .command('run')
    .description('run a study file, and write its results to a folder')
    .argument('<study>', 'a study file, such as the study.json that the app exports')
    .requiredOption('--out <folder>', 'where to write the results; jobs finished there are kept')
    .option(
      '--jobs <n>',
      'jobs to run at once (default: one for each core, or as many as Slurm allows)',
      wholeNumber(1),
    )
    .addOption(
      new Option(
        '--significance <test>',
        'how to compare the learners (default: the test that suits the split)',
      ).choices(Object.keys(TESTS)),
    )
    .option('--slurm', 'run the jobs on this Slurm cluster, whose nodes share the folder')
    .option('--partition <name>', 'with --slurm: the partition to run in')
    .option('--account <name>', 'with --slurm: the account to charge')
    .option('--time <limit>', 'with --slurm: the time for each task, such as 2h', timeLimit)
    .option('--memory <size>', 'with --slurm: the memory for each task, such as 8G', memorySize)
    .action(async (file: string, options: RunOptions) => {
      const stray = SLURM_ONLY.find((name) => name in options && !options.slurm)
      if (stray) throw new InputError(`--${stray} is for a cluster. Add --slurm, or leave it out.`)
      await (await import('../study/run')).runStudyFile(file, options)
    })

  program
    .command(TASK_COMMAND, { hidden: true })
    .argument('<folder>')
    .argument('<task>', '', wholeNumber(0))
    .argument('<tasks>', '', wholeNumber(1))
    .action(async (folder: string, task: number, tasks: number) =>
      (await import('../slurm/task')).runTask(folder, task, tasks),
    )
}
