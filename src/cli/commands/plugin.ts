import type { Command } from 'commander'
import type * as Managing from '../plugin-managing'
import { addWriting } from './plugin-writing'

/** Each action loads its code when it is called, so that other commands start without it. */
export function addPlugin(program: Command): void {
  const plugin = program.command('plugin').description('install, manage and write plugins')
  addManaging(plugin)
  addWriting(plugin)
}

function addManaging(plugin: Command): void {
  const managing = (): Promise<typeof Managing> => import('../plugin-managing')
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
