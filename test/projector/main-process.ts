import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PROJECTOR_REQUESTS } from '../../electron/features/projector/contract'
import { MatchHost } from '../../electron/app/match-host'
import { Projector } from '../../electron/features/projector/projector'
import { Topics } from '../../electron/app/topics'

/** The main process's half, with a match, and displays that a test can plug and unplug. */
export function mainProcess(folder, displays = []) {
  const topics = new Topics()
  const match = new MatchHost((update) => topics.publish('match', update))
  topics.publish('match', { view: match.view(), cause: 'journal' })
  const [asked, warnings] = [[], []]
  const ask = async (name, command) => (asked.push(command), name === 'command' ? match.command(command) : null)
  const screens = { displays, shownOn: null, list: () => screens.displays, showOn: (id) => (screens.shownOn = id) }
  const settings = { current: { camera: null } }
  const projector = new Projector({ folder, settings, topics, ask, warn: (message) => warnings.push(message) }, screens)
  projector.findDisplay()
  const request = (name, payload) => projector.handlers[name](PROJECTOR_REQUESTS[name].parse(payload))
  return { settings, topics, match, asked, warnings, screens, projector, request }
}

export function inTemporaryFolder(body) {
  const folder = mkdtempSync(join(tmpdir(), 'baize-projector-'))
  try {
    return body(folder)
  } finally {
    rmSync(folder, { recursive: true })
  }
}
