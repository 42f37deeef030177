// The flags by which a benchmark chooses each seed's hall.
// --camera: mixed (the default), overhead, low, end, side, corner, security, end-on, end-on-1080.
// --faults: none, or any of webcam, cctv, dim, cast, hunting, shake, bands, dropped, jitter, nets, feathering, physics, steps,
// glare, outfit, bystander, lingering, shutter, repeats, blown. The last three are never dealt.
// --also: faults to add to those that are dealt.
import { END_ON_720P, mountedRig } from '../../vision/virtual/rigs'
import { LOW_MOUNT_NAMES, roughHall, securityRig } from '../vision/virtual/halls'

const HIGH_END_1080P = mountedRig({
  width: 1920,
  height: 1080,
  lens: [3500, 0, 2500],
  up: Math.PI,
  aimX: 560,
  k1: -0.02,
})

const CAMERAS = {
  mixed: {},
  overhead: { low: false },
  low: { low: true },
  ...Object.fromEntries(LOW_MOUNT_NAMES.map((name) => [name, { low: name }])),
  // These take a low mount's frame rate, with a rig of their own.
  security: { low: true, rigFor: securityRig },
  'end-on': { low: true, rigFor: () => END_ON_720P },
  'end-on-1080': { low: true, rigFor: () => HIGH_END_1080P },
}

export const HALL_FLAGS = {
  camera: { type: 'string', default: 'mixed' },
  faults: { type: 'string' },
  also: { type: 'string' },
}

export function hallFor(seed, { camera, faults, also }) {
  if (!(camera in CAMERAS)) throw new Error(`The cameras are ${Object.keys(CAMERAS).join(', ')}.`)
  const { low, rigFor } = CAMERAS[camera]
  const hall = roughHall(seed, { low, faults: faults === 'none' ? [] : faults?.split(','), also: also?.split(',') })
  return rigFor ? { ...hall, rig: rigFor(seed), mount: camera } : hall
}

/** The flags again, for a command that repeats a run. */
export function hallFlags({ camera, faults, also }) {
  const given = Object.entries({ camera: camera !== 'mixed' && camera, faults, also }).filter(([, value]) => value)
  return given.map(([name, value]) => ` --${name} ${value}`).join('')
}
