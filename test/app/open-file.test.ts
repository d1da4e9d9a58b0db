import { expect, test } from 'vitest'
import { launch, PATIENCE } from '../support/app'
import { projectFile } from '../support/installed'

test('the event with which macOS names a project opens it', async () => {
  const app = await launch()
  const isHandled = await app.electron.evaluate(({ app }, file) => {
    const event = new Event('open-file', { cancelable: true })
    app.emit('open-file', event, file)
    return event.defaultPrevented
  }, projectFile('From the Finder'))
  expect(isHandled).toBe(true)
  await expect.poll(() => app.page.title(), PATIENCE).toBe('From the Finder – Kindred')
})
