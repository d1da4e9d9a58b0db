import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { SPARING_FLAGS } from '../../../src/runner/compiler'

const USUAL_FLAGS =
  '--max-inlined-bytecode-size=460 --max-inlined-bytecode-size-cumulative=920 --turbo-loop-peeling'

test('the flags of the compiler can be set while it is optimising', () => {
  const script = `
    for (let made = 0; made < 300; made++) {
      const step = 'sum += (at * 3) % 7; sum ^= at;'.repeat(6)
      const hot = new Function(\`
        const inner = (at) => { let sum = \${made}; \${step} return sum }
        return () => { let sum = 0; for (let at = 0; at < 300; at++) sum += inner(at); return sum }\`)()
      for (let call = 0; call < 60; call++) {
        hot()
        v8.setFlagsFromString(call % 2 ? '${SPARING_FLAGS}' : '${USUAL_FLAGS}')
      }
    }`
  const ending = spawnSync(process.execPath, ['-e', script], { encoding: 'utf8' })
  expect(ending).toMatchObject({ status: 0, stderr: '' })
})
