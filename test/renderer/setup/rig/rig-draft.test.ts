import { expect, test } from 'vitest'
import {
  endsSwapped,
  readRigFile,
  rigFault,
  startingRig,
  turned,
  withCorner,
} from '../../../../renderer/setup/rig/rig-draft'
import { standardTable } from '../../../../rules/table'
import { withMirror } from '../../../../vision/calibrate/mirror'
import { Camera } from '../../../../vision/camera'

const HD = { width: 1280, height: 720 }
const rig = startingRig(HD, null)

function yellowSpot(draft) {
  const { u, v } = new Camera(draft).toPixel(standardTable().spots.yellow)
  return `${v < draft.camera.height / 2 ? 'top' : 'bottom'} ${u < draft.camera.width / 2 ? 'left' : 'right'}`
}

test('the first guess is a sound, unmirrored rig, in a tall picture too', () => {
  const tall = startingRig({ width: 720, height: 1280 }, rig)
  expect([rigFault(rig), rigFault(tall)]).toEqual([null, null])
  expect([yellowSpot(rig), yellowSpot(tall)]).toEqual(['bottom left', 'bottom right'])
})

test('a remembered rig is rescaled for the same shape', () => {
  const moved = withCorner(rig, 'baulk-left', { u: 99.5, v: 49.5 })
  expect(startingRig({ width: 2560, height: 1440 }, moved).camera.corners['baulk-left']).toEqual([199.5, 99.5])
})

test('swapping ends and mirroring move the markings and not the corners', () => {
  expect([yellowSpot(endsSwapped(rig)), yellowSpot(withMirror(rig, true))]).toEqual(['top right', 'top left'])
  expect(turned(rig).camera.corners['baulk-left']).toEqual(rig.camera.corners['black-left'])
})

test('crossed corners are a fault', () => {
  expect(rigFault(withCorner(rig, 'baulk-left', { u: 1200, v: 700 }))).toContain('without crossing')
})

test('a rig saved as UTF-16 reads like a clean one', async () => {
  const file = new File([Buffer.from(`\uFEFF${JSON.stringify(rig)}`, 'utf16le')], 'rig.json')
  expect(await readRigFile(file, HD)).toEqual(rig)
})

test.each([
  ['{', HD, 'rig.json: the rig is not valid JSON'],
  [' '.repeat(200_000), HD, 'rig.json: too large for a rig'],
  [
    JSON.stringify(rig),
    { width: 640, height: 480 },
    'rig.json: the picture is 640x480, but the rig was made for another',
  ],
])('a bad rig file names its cause (%#)', async (text, size, message) => {
  await expect(readRigFile(new File([text], 'rig.json'), size)).rejects.toThrow(message)
})
