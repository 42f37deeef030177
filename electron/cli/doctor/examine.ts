import { join } from 'node:path'
import { peekStored } from '../../app/storage/stored-file'
import { checkBroker } from '../../features/front-desk/check-broker'
import { PARTS, type Part } from '../../app/ipc/health'
import type { AppStatus } from '../../features/kiosk/health-file'
import { checkProjector } from '../../features/projector/check'
import { diskHealth } from '../../features/records/disk-health'
import { checkScoreboard } from '../../features/scoreboard/check'
import { STORED_SETTINGS, type SettingsChange } from '../../app/storage/settings'
import { checkCalibration, checkCamera, videoDevices, type Diagnosis } from './camera'

export interface Examined extends Diagnosis {
  readonly part: Part | 'app'
  readonly by: 'app' | 'doctor'
}

type Check = (folder: string) => Diagnosis | Promise<Diagnosis>

function ofSettings(check: (settings: SettingsChange) => Diagnosis): Check {
  return (folder) => {
    const path = join(folder, 'settings.json')
    const settings = peekStored(path, STORED_SETTINGS)
    if (settings) return check(settings)
    const advice = 'Run this as the user who runs Baize, or open Baize and set the camera up again.'
    return { state: 'fault', summary: `${path} is damaged, from a newer Baize, or not readable.`, advice }
  }
}

const CHECKS: Readonly<Partial<Record<Part, Check>>> = {
  camera: ofSettings((settings) => checkCamera(settings, videoDevices())),
  calibration: ofSettings(checkCalibration),
  projector: (folder) => {
    const health = checkProjector(folder)
    return health.state === 'off' ? health : { ...health, unchecked: 'whether its display is connected' }
  },
  board: (folder) => checkScoreboard(folder),
  disk: (folder) => diskHealth(folder),
  broker: checkBroker,
}

const PORT_HELD: Diagnosis = {
  state: 'warning',
  summary: 'Baize has not reported on it, and may be holding its port.',
  advice: 'Run this again in a minute, or with Baize closed.',
  unchecked: 'whether it answers',
}

function silence(forS: number): Examined {
  const advice = 'See to any fault of the disk. If there is none, restart the computer: the match is saved.'
  return {
    part: 'app',
    state: 'fault',
    summary: `Baize is running, but has been silent for ${forS} s.`,
    advice,
    by: 'doctor',
  }
}

/** Takes the running app's word for each part that it has reported, and checks the rest from outside. */
export async function examine(folder: string, app: AppStatus): Promise<Examined[]> {
  const parts = await Promise.all(
    PARTS.map(async (part): Promise<Examined[]> => {
      const reported = app.is === 'running' ? app.parts[part] : undefined
      if (reported) return [{ part, ...reported, by: 'app' }]
      const found = part === 'board' && app.is !== 'closed' ? PORT_HELD : await CHECKS[part]?.(folder)
      return found ? [{ part, ...found, by: 'doctor' }] : []
    }),
  )
  return [...(app.is === 'silent' ? [silence(app.forS)] : []), ...parts.flat()]
}
