import type { Command } from 'commander'
import { wholeNumber } from '../arguments'
import type { RunOptions } from '../study'

export function addRun(program: Command): void {
  program
    .command('run')
    .description('run a study file, and write its results to a folder')
    .argument('<study>', 'a study file, such as the study.json that the app exports')
    .requiredOption('--out <folder>', 'where to write the results')
    .option('--jobs <n>', 'jobs to run at once (default: one for each core)', wholeNumber(1))
    .action(async (file: string, options: RunOptions) =>
      (await import('../study')).runStudyFile(file, options),
    )
}
