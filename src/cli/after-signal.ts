// The Linux app's launcher runs this on the app's own Node, with the signal that ended the app.
import { sandboxAdvice } from '../../build/chromium-sandbox.js'

process.stdout.write(sandboxAdvice(process.execPath, process.argv[2]) ?? '')
