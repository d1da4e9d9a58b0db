// Electron loads this before an app. It says when the awaited text has been drawn, and quits.
import { app } from 'electron'

const DRAWN = `(async () => {
  const frame = () => new Promise(requestAnimationFrame)
  while (!document.body.innerText.includes(${JSON.stringify(process.env.AWAITED)})) await frame()
  await document.fonts.ready
  await frame()
  await frame()
})()`

app.once('web-contents-created', (_, contents) =>
  contents.once('did-finish-load', async () => {
    await contents.executeJavaScript(DRAWN)
    const readyAt = Date.now()
    const kilobytes = app.getAppMetrics().reduce((sum, one) => sum + one.memory.workingSetSize, 0)
    console.log(JSON.stringify({ readyAt, megabytes: kilobytes / 1024 }))
    app.quit()
  }),
)
