// The entry point of the command. It is small, since all that it loads later may be compiled already.

// Every command needs these of Node's modules, which load more slowly once the compiler's flags are set.
import 'node:os'
import 'node:vm'
import { addressOptions } from '../runner/addresses'
import { compileSparingly } from '../runner/compiler'
import { loadThroughCache } from './loading'
import { restartWith } from './restart'

const options = addressOptions()
if (options.length > 0 && !process.execArgv.includes(options[0])) restartWith(options)
else {
  // A reader that has seen enough, as `head` has, is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error
  })
  compileSparingly()
  loadThroughCache()
  void import('./main').then(({ runCommand }) => runCommand(process.argv.slice(2)))
}
