import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { sandboxAdvice } from '../../build/chromium-sandbox.js'
import { ensureElectron } from '../../build/electron.js'
import { COMMAND, ROOT } from '../../build/setup.js'
import { hasNamespaces, withoutNamespaces } from '../support/namespaces'
import { scratchFile, scratchFolder } from '../support/scratch'

describe.runIf(hasNamespaces)('Chromium’s sandbox', () => {
  test('is explained, with its mend, where it cannot start', () => {
    const helper = join(dirname(ensureElectron(ROOT)), 'chrome-sandbox')
    const { status, stderr } = withoutNamespaces([process.execPath, COMMAND])
    expect(stderr).toContain('the sandbox that protects its window cannot start')
    expect(stderr).toContain(`sudo chmod 4755 '${helper}'`)
    expect(status).toBe(1)
  })

  test('is not blamed for another crash', () => {
    expect(sandboxAdvice(ensureElectron(ROOT), 'SIGTRAP')).toBeUndefined()
  })

  test('has the setting named that forbids it, and only after an abort', () => {
    const settings = scratchFolder()
    scratchFile('kernel/apparmor_restrict_unprivileged_userns', '1\n', settings)
    const script = `import(process.argv[1]).then(({ sandboxAdvice }) => console.log(JSON.stringify(
      ['SIGTRAP', 'SIGTERM'].map((signal) => sandboxAdvice('electron', signal, process.argv[2])))))`
    const module = join(ROOT, 'build', 'chromium-sandbox.js')
    const { stdout } = withoutNamespaces([process.execPath, '-e', script, module, settings])
    expect(JSON.parse(stdout)).toEqual([
      expect.stringContaining('its setting kernel.apparmor_restrict_unprivileged_userns is 1'),
      null,
    ])
  })
})
