// npm run check:package [-- WORD...] [--clip VIDEO --rig RIG]: builds, installs and uses each kind of package.
// It works on a clone of the last commit, in a temporary folder.
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { Command } from 'commander'
import { withVirtualDisplay } from './display.js'
import { ensureElectron } from './ensure-electron.js'
import { ensureFfmpeg } from './ensure-ffmpeg.js'
import { main, quietly, root, runNode, SetupError } from './system.js'

const command = new Command('npm run check:package --')
  .argument('[words...]', 'only the checks with one of these in their title: desktop, tarball, git')
  .option('--clip <video>', 'a stroke that pots one red (default: one drawn on the virtual table)')
  .option('--rig <file>', "that clip's rig")
  .option('--keep', 'leave the packages and installs in place')
  .parse()

function footage({ clip, rig }) {
  if (!clip && !rig) return {}
  if (!clip || !rig) throw new SetupError('Give both --clip and --rig, or neither.')
  const [video, rigFile] = [clip, rig].map((path) => resolve(process.env.INIT_CWD ?? '', path))
  const missing = [video, rigFile].find((path) => !existsSync(path))
  if (missing) throw new SetupError(`${missing}: no such file`)
  return { BAIZE_CHECK_CLIP: video, BAIZE_CHECK_RIG: rigFile }
}

await main(async () => {
  ensureFfmpeg()
  const env = { ...footage(command.opts()), BAIZE_ELECTRON: ensureElectron() }
  const git = (...args) => quietly('git', args, { cwd: root }).trim()
  console.log(`Checking ${git('log', '-1', '--format=%h %s')}`)
  if (git('status', '--porcelain')) console.log('Changes that are not committed are left out.')
  const scratch = mkdtempSync(join(tmpdir(), 'baize-package-'))
  if (command.opts().keep) console.log(`Working in ${scratch}`)
  else process.once('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }))
  git('clone', '--quiet', root, join(scratch, 'clone'))
  const only = command.args.length > 0 ? ['--grep', command.args.join('|')] : []
  return withVirtualDisplay((display) =>
    runNode('node_modules/@playwright/test/cli.js', ['test', '--config', 'test/package', ...only], {
      ...env,
      ...display,
      BAIZE_CHECK_FOLDER: scratch,
    }),
  )
})
