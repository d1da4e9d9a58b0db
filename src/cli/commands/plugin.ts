import type { Command } from 'commander'

/** Each action loads its code when it is called, so that other commands start without it. */
export function addPlugin(program: Command): void {
  const plugin = program.command('plugin').description('install, manage and write plugins')
  addManaging(plugin)
}

function addManaging(plugin: Command): void {
  const managing = () => import('../plugin-managing')
  plugin
    .command('list')
    .description('list the plugins')
    .option('--json', 'print JSON')
    .action(async (options: { json?: boolean }) => (await managing()).list(options))
}
