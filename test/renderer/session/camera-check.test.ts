import { expect, test } from 'vitest'
import { checkedRig } from '../../../renderer/session/camera-check'
import { endsSwapped } from '../../../renderer/setup/rig/rig-draft'
import { Store } from '../../../renderer/store'
import { withMirror } from '../../../vision/calibrate/mirror'
import { OVERHEAD_720P as FOUND } from '../../../vision/virtual/rigs'

const OWN = withMirror(FOUND, true)

test.each([
  ['as it was', FOUND, OWN],
  ['turned round, with its corners in the same places', endsSwapped(FOUND), withMirror(endsSwapped(FOUND), true)],
])('a mirrored camera starts with its picture %s', async (_name, now, wanted) => {
  const pipeline = { state: new Store('running'), vision: { findTable: async () => now } }
  const { rig } = await checkedRig({ pipeline, size: FOUND.camera }, { rig: OWN, found: FOUND })
  expect(rig.camera.corners).toEqual(wanted.camera.corners)
})
