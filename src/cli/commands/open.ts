import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Command } from 'commander'
import { InputError } from '../../core/errors'
import { PACKAGE_ROOT } from '../locations'

export function addOpen(program: Command): void {
  program.argument('[project]', 'a project to open in the app').action(async (project?: string) => {
    if (project !== undefined && !existsSync(project)) {
      throw new InputError('there is no such project or command. See kindred --help.', {
        file: project,
      })
    }
    const { openApp } = await import('../../../build/open-app.js')
    process.exitCode = openApp(PACKAGE_ROOT, project === undefined ? [] : [resolve(project)])
  })
}
