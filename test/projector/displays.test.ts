import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { checkProjector } from '../../electron/features/projector/check'
import { withMirror } from '../../vision/calibrate/mirror'
import { toSlide } from '../../vision/projector/mapping'
import { overhead, reframed } from '../vision/calibrate/pictures'
import { inTemporaryFolder, mainProcess } from './main-process'

const display = (id, label, more = {}) => ({ id, label, width: 1920, height: 1080, hasConsole: false, ...more })
const CONSOLE = display(1, 'Monitor', { hasConsole: true })
const BEAMER = display(2, 'Projector')
const SAMPLE = join(import.meta.dirname, 'projector-v1.json')
const HALF = {
  span: 'black-half',
  corners: [
    [0.1, 0.9],
    [0.2, 0.1],
    [0.8, 0.1],
    [0.9, 0.9],
  ],
}

const inFolder = (name, body) => test(name, () => inTemporaryFolder(body))

inFolder('the display is found again under a new number, and never under the console', (folder) => {
  const { request, screens, projector, topics } = mainProcess(folder, [CONSOLE, BEAMER])
  const shownAmong = (...displays) => ((screens.displays = displays), projector.findDisplay(), screens.shownOn)
  expect(() => request('projector-choose', 1)).toThrow('The console is on that display')
  expect(() => request('projector-choose', 9)).toThrow('no longer connected')
  request('projector-choose', 2)
  expect(screens.shownOn).toBe(2)
  expect(shownAmong(CONSOLE, display(2, 'TV'))).toBeNull()
  expect(topics.get('health').projector).toMatchObject({ state: 'fault', advice: expect.stringMatching(/cable/) })
  expect(topics.get('projector-show')).toBeNull()
  expect(shownAmong({ ...BEAMER, hasConsole: true })).toBeNull()
  expect(shownAmong(CONSOLE, display(3, 'TV'), display(7, 'Projector'))).toBe(7)
})

inFolder('corners are kept for their own display, and crossed ones are refused', (folder) => {
  const displays = [CONSOLE, BEAMER, display(3, 'TV')]
  const first = mainProcess(folder, displays)
  first.request('projector-choose', 2)
  const [a, b, c, d] = HALF.corners
  expect(() => first.request('projector-keep-corners', { ...HALF, corners: [a, c, b, d] })).toThrow('cross over')
  expect(() => first.request('projector-calibrate')).toThrow('a camera must be watching')
  first.request('projector-keep-corners', HALF)
  first.request('projector-choose', 'off')

  const { request, topics } = mainProcess(folder, displays)
  request('projector-choose', 2)
  const middlePocket = toSlide(topics.get('projector-show').slide.mapping, { x: 0, y: 889 })
  expect(middlePocket).toEqual(a.map((share) => expect.closeTo(share)))
  expect(topics.get('projector').health.summary).toMatch(/by hand.*covers only/)
  request('projector-choose', 3)
  expect(topics.get('projector').calibration).toBe('none')
})

inFolder('version 1 opens whole, as saved by Baize or by Notepad', (folder) => {
  const path = join(folder, 'projector.json')
  copyFileSync(SAMPLE, path)
  for (const text of [readFileSync(path, 'utf8'), `\uFEFF${readFileSync(path, 'utf8').replaceAll('\n', '\r\n')}`]) {
    writeFileSync(path, text)
    const { topics, warnings } = mainProcess(folder, [CONSOLE, BEAMER])
    expect(topics.get('projector')).toMatchObject({ output: 2, calibration: 'camera', health: { state: 'ok' } })
    expect(topics.get('projector-show').slide.mapping).toEqual(JSON.parse(text.trim()).alignment.fit.mapping)
    expect(checkProjector(folder)).toEqual(topics.get('projector').health)
    expect(warnings).toEqual([])
  }
})

inFolder("a calibration outlasts a knock to the camera, but not a change to the camera's sides", (folder) => {
  copyFileSync(SAMPLE, join(folder, 'projector.json'))
  const { settings, topics, request } = mainProcess(folder, [CONSOLE, BEAMER])
  const calibrationWith = (rig) => {
    settings.current = { camera: { rig } }
    request('projector-source', 'none')
    return topics.get('projector').calibration
  }
  const rigs = [overhead(), reframed(overhead(), { right: 30 }), withMirror(overhead(), true)]
  expect(rigs.map(calibrationWith)).toEqual(['camera', 'camera', 'none'])
  expect(mainProcess(folder, [CONSOLE, BEAMER]).topics.get('projector').calibration).toBe('none')
})

inFolder('a damaged file is kept aside and reported', (folder) => {
  writeFileSync(join(folder, 'projector.json'), '{"version":1,"output":"disp')
  expect(checkProjector(folder).state).toBe('fault')
  const { topics, warnings } = mainProcess(folder)
  expect(topics.get('projector').output).toBe('off')
  expect(warnings).toEqual([expect.stringMatching(/damaged/)])
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/unread/)])
})
