import { openRegistry } from './locations'
import { print, printJson } from './terminal'

export function list({ json }: { json?: boolean }): void {
  const plugins = [
    ...new Map(openRegistry().learners.map(({ plugin }) => [plugin.id, plugin])).values(),
  ]
  if (json) printJson(plugins)
  else print(plugins.map(({ id, version }) => `${id} ${version}`).join('\n'))
}
