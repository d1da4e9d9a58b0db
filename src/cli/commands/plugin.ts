import type { Command } from 'commander'
import type * as Managing from '../plugins/managing'
import type * as Writing from '../plugins/writing'

/** Each action loads its code when it is called, so that other commands start without it. */
export function addPlugin(program: Command): void {
  const plugin = program.command('plugin').description('install, manage and write plugins')
  addManaging(plugin)
  addWriting(plugin)
}

function addManaging(plugin: Command): void {
  const managing = (): Promise<typeof Managing> => import('../plugins/managing')
  plugin
    .command('install')
    .description('check a plugin, and install or update it')
    .argument('<path>', 'a zip, a tarball or a folder')
    .option('--dry-run', 'only show what it is')
    .action(async (path: string, options: { dryRun?: boolean }) =>
      (await managing()).install(path, options),
    )
  plugin
    .command('list')
    .description('list the plugins')
    .option('--json', 'print JSON')
    .action(async (options: { json?: boolean }) => (await managing()).list(options))
  plugin
    .command('remove <id>')
    .description('remove a plugin')
    .action(async (id: string) => (await managing()).remove(id))
  plugin
    .command('disable <id>')
    .description('keep a plugin, but leave its learners out')
    .action(async (id: string) => (await managing()).disable(id, true))
  plugin
    .command('enable <id>')
    .description('use a disabled plugin again')
    .action(async (id: string) => (await managing()).disable(id, false))
}

function addWriting(plugin: Command): void {
  const writing = (): Promise<typeof Writing> => import('../plugins/writing')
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
