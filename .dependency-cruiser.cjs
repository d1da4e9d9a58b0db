/** A layer may import itself and the listed folders of ours, and nothing else of ours. */
function layer(folder, allowed) {
  return {
    name: `${folder} imports only downwards`,
    severity: 'error',
    from: { path: `^${folder}/` },
    to: { path: '^(src|plugins|build)/', pathNot: `^(${[folder, ...allowed].join('|')})/` },
  }
}

function never(name, from, to) {
  return { name, severity: 'error', from: { path: from }, to }
}

/**
 * The parts of a folder from the lowest up. Each imports only those before it, and whatever is not
 * listed. What is not listed imports none of them. So no circle can pass through two parts.
 */
function stack(folder, listed) {
  const parts = listed.split(/\s+/)
  const anyOf = (names) => `(${names.join('|')})(/|$)`
  const name = `${folder} is a stack: ${parts.join(' < ')}`
  return [
    never(name, `^${folder}/(?!${anyOf(parts)})`, { path: `^${folder}/${anyOf(parts)}` }),
    ...parts.slice(0, -1).map((part, at) =>
      never(name, `^${folder}/${anyOf([part])}`, {
        path: `^${folder}/${anyOf(parts.slice(at + 1))}`,
      }),
    ),
  ]
}

module.exports = {
  forbidden: [
    layer('src/sdk', []),
    layer('src/core', ['src/sdk']),
    layer('src/runner', ['src/sdk', 'src/core']),
    layer('src/main', ['src/sdk', 'src/core', 'src/runner']),
    layer('src/cli', ['src/sdk', 'src/core', 'src/runner', 'build']),
    layer('src/preload', ['src/sdk', 'src/core']),
    layer('src/renderer', ['src/sdk', 'src/core']),
    never('a plugin imports only the sdk and the library', '^plugins/([^/]+)/', {
      pathNot: '^(src/sdk/(index|kernel)|plugins/library/|plugins/$1/|node_modules/@stdlib/)',
    }),
    never('an example plugin imports only the contract', '^examples/plugins/([^/]+)/', {
      pathNot: '^(src/sdk/index|examples/plugins/$1/)',
    }),
    never('no Node modules in pure code', '^(src/(sdk|core|renderer)|plugins)/', {
      dependencyTypes: ['core'],
    }),
    never('Electron stays in main and preload', '^src/(?!main/|preload/)', {
      path: 'node_modules/electron/',
    }),
    never('SQLite stays in the store', '^src/(?!main/store/)', {
      path: 'node_modules/better-sqlite3/',
    }),
    never('Vue stays in the renderer', '^src/(?!renderer/)', { path: 'node_modules/(vue|pinia)/' }),
    never('the window’s calls are for main and the window', '^src/(runner|cli)/', {
      path: '^src/core/api/',
    }),
    never('the window takes only types from the schemas', '^src/(renderer|preload)/', {
      path: '^src/core/api/(?!bridge)',
      dependencyTypesNot: ['type-only'],
    }),
    ...stack(
      'src/core',
      `data text formats learners timbl outcomes splits evaluation profile recipes studies
       duration statistics tables effects paradigms models reports tagging wug questions api`,
    ),
    ...stack(
      'src/core/reports',
      'blocks charts views writers methods effects panels dashboard paradigm.ts export.ts',
    ),
    ...stack(
      'src/runner',
      'files built.ts threads plugins datasets models jobs texts wug studies cluster pool installing',
    ),
    ...stack('src/main', 'shell store workbench features menu.ts index.ts'),
    ...stack('src/main/features', 'data models results studies texts project index.ts'),
    ...stack('src/cli', 'slurm study plugins commands main.ts start.ts warm-up.ts'),
    ...stack(
      'src/renderer',
      `shared workbench.ts drafts sheets reports views settings backups profile plugins recipes
       import items models effects predictions paradigms rules texts wug results data studies questions welcome frame App.vue main.ts`,
    ),
    never('no circle of files, not even through types', '', { circular: true }),
    { ...never('no circle of folders', '', { circular: true }), scope: 'folder' },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
}
