import type { Command } from 'commander'
import type * as Writing from '../plugin-writing'

export function addWriting(plugin: Command): void {
  const writing = (): Promise<typeof Writing> => import('../plugin-writing')
  plugin
    .command('new')
    .description('start a plugin, with a working learner and a test')
    .argument('<folder>', 'a new folder, whose name becomes the id')
    .action(async (folder: string) => (await writing()).create(folder))
  plugin
    .command('check')
    .description('run the conformance kit on a plugin')
    .argument('<path>', 'a folder, a zip or a tarball')
    .action(async (path: string) => (await writing()).check(path))
  plugin
    .command('pack')
    .description('bundle a plugin into one file that others can install')
    .argument('<folder>', 'the plugin’s folder')
    .requiredOption('--out <file>', 'a .zip, or a .tgz for npm')
    .action(async (folder: string, options: { out: string }) =>
      (await writing()).pack(folder, options),
    )
}
