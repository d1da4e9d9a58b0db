// The entry point of the command. It is small, since all that it loads later may be compiled already.
import { compileSparingly } from '../runner/compiler'
import { loadThroughCache } from './loading'

// A reader that has seen enough, as `head` has, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

compileSparingly()
loadThroughCache()
void import('./main').then(({ runCommand }) => runCommand(process.argv.slice(2)))
