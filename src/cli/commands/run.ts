import { Option, type Command } from 'commander'
import { InputError } from '../../core/errors'
import { TEST_IDS } from '../../core/studies/tests'
import { wholeNumber } from '../arguments'
import { memorySize, TASK_COMMAND, timeLimit } from '../slurm/options'
import type { RunOptions } from '../study/jobs'

const SLURM_ONLY = ['partition', 'account', 'time', 'memory'] as const

export function addRun(program: Command): void {
  program
    .command('run')
    .description('run a study file or folder, and write its results to a folder')
    .argument('<study>', 'a study file, or a study folder that the app exported')
    .option(
      '--out <folder>',
      'where to write the results; jobs finished there are kept (default: beside the study file)',
    )
    .option(
      '--jobs <n>',
      'cores to use, or with --slurm jobs to run at once (default: all that there are)',
      wholeNumber(1),
    )
    .addOption(
      new Option(
        '--significance <test>',
        'how to compare the learners (default: the study’s choice, or the test that suits the split)',
      ).choices(TEST_IDS),
    )
    .option('--slurm', 'run the jobs on this Slurm cluster, whose nodes share the folder')
    .option('--partition <name>', 'with --slurm: the partition to run in')
    .option('--account <name>', 'with --slurm: the account to charge')
    .option('--time <limit>', 'with --slurm: the time for each task, such as 2h', timeLimit)
    .option('--memory <size>', 'with --slurm: the memory for each task, such as 8G', memorySize)
    .action(async (path: string, options: Partial<RunOptions>) => {
      const stray = SLURM_ONLY.find((name) => name in options && !options.slurm)
      if (stray) throw new InputError(`--${stray} is for a cluster. Add --slurm, or leave it out.`)
      await (await import('../study/run')).runStudyAt(path, options)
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
