import { rack, standardTable } from '../../../rules/table'
import { Camera } from '../../../vision/camera'
import { CORNERS } from '../../../vision/rig'
import { DEFAULT_LOOK } from '../../../vision/virtual/picture/look'
import { Painter } from '../../../vision/virtual/picture/painter'
import { Random } from '../../../vision/virtual/random'
import { mountedRig } from '../../../vision/virtual/rigs'
import { restingBalls } from '../../../vision/virtual/still'

export const overhead = (changes = {}) =>
  mountedRig({ width: 1280, height: 720, lens: [40, -90, 2800], up: Math.PI / 2 + 0.01, k1: -0.03, ...changes })

/** Under the lamp, somewhere round the table, with a wide lens. */
export function lowMount(seed) {
  const random = new Random(seed)
  const [bearing, backMm] = [random.between(0, 2 * Math.PI), random.between(700, 1300)]
  const [cos, sin] = [Math.cos(bearing), Math.sin(bearing)]
  const reach = 1 / Math.max(Math.abs(cos) / (1785 + backMm), Math.abs(sin) / (889 + backMm))
  const lens = [reach * cos, reach * sin, random.between(1000, 1600)]
  const k1 = random.between(-0.2, 0)
  return mountedRig({ width: 1280, height: 720, lens, up: bearing + Math.PI, aimX: lens[0] / 4, k1 })
}

export const racked = (rig) => rack(standardTable(rig.table), 15)

/** Reds alone, which say nothing about the ends. */
export const scatteredReds = ({ table }) =>
  Array.from({ length: 9 }, (_, i) => ({
    colour: 'red',
    x: 0.42 * table.length * Math.sin(2.4 * i + 1),
    y: 0.4 * table.width * Math.cos(1.7 * i),
  }))

export function draw(rig, { balls = racked(rig), limbs = [], look = {}, seed = 1 } = {}) {
  const scene = { balls: restingBalls(balls, rig.table.ballDiameter / 2), limbs }
  return new Painter(rig, { ...DEFAULT_LOOK, noise: 1.5, ...look }, seed).draw(scene, 0)
}

export const limb = (from, to, radius, rgb = [40, 44, 70]) => ({
  from,
  to,
  radii: [radius, radius],
  rgb,
  creases: 0.2,
  opacity: 1,
})

/** Changes the brightness of each pixel by where it lies on the bed. */
export function relit(frame, rig, change) {
  const camera = new Camera(rig)
  const luma = frame.luma.map((level, at) => {
    const point = camera.toTable({ u: at % frame.width, v: Math.floor(at / frame.width) }, 0)
    return Math.min(235, change(level, point, camera))
  })
  return { ...frame, luma }
}

/** Paints over the baulk line and the D with the cloth beside them. */
export function withoutMarkings(frame, rig) {
  const { baulkLineX, dRadius, width } = standardTable(rig.table)
  const bare = draw(rig, { balls: [], seed: 2 })
  const camera = new Camera(rig)
  const at = ({ u, v }) => Math.round(v) * frame.width + Math.round(u)
  const chromaAt = ({ u, v }) => (Math.round(v) >> 1) * (frame.width >> 1) + (Math.round(u) >> 1)
  const { luma, cb, cr } = { luma: frame.luma.slice(), cb: frame.cb.slice(), cr: frame.cr.slice() }
  for (let x = baulkLineX - dRadius - 20; x < baulkLineX + 20; x++) {
    for (let y = -width / 2; y < width / 2; y++) {
      const [here, mirror] = [camera.toPixel({ x, y }, 0), camera.toPixel({ x: -x, y }, 0)]
      const onBall = Math.abs(frame.cr[chromaAt(here)] - bare.cr[chromaAt(here)]) > 5
      if (onBall || Math.abs(frame.luma[at(here)] - bare.luma[at(here)]) > 12) continue
      luma[at(here)] = bare.luma[at(mirror)]
      cb[chromaAt(here)] = bare.cb[chromaAt(mirror)]
      cr[chromaAt(here)] = bare.cr[chromaAt(mirror)]
    }
  }
  return { ...frame, luma, cb, cr }
}

/** The cushions of one picture round the middle of another's bed. */
export function withBedOf(frame, rig, other) {
  const camera = new Camera(rig)
  const mixed = (plane, scale) =>
    frame[plane].map((level, at) => {
      const row = frame.width / scale
      const { x, y } = camera.toTable({ u: (at % row) * scale, v: Math.floor(at / row) * scale }, 0)
      const inside = Math.abs(x) < rig.table.length / 2 - 200 && Math.abs(y) < rig.table.width / 2 - 150
      return inside ? other[plane][at] : level
    })
  return { ...frame, luma: mixed('luma', 1), cb: mixed('cb', 2), cr: mixed('cr', 2) }
}

/** The same camera, with its picture slid and magnified. */
export function reframed(rig, { right = 0, down = 0, zoom = 1 }) {
  const { width, height, corners } = rig.camera
  const moved = CORNERS.map((name) => {
    const [u, v] = corners[name]
    return [name, [width / 2 + (u - width / 2) * zoom + right, height / 2 + (v - height / 2) * zoom + down]]
  })
  return { ...rig, camera: { ...rig.camera, corners: Object.fromEntries(moved) } }
}

/** The same camera, with its picture flipped from left to right. */
export function inAMirror(rig) {
  const { width, corners } = rig.camera
  const flipped = CORNERS.map((name) => [name, [width - 1 - corners[name][0], corners[name][1]]])
  return { ...rig, camera: { ...rig.camera, corners: Object.fromEntries(flipped) } }
}

export function flipped(frame) {
  const plane = (levels, width) => {
    const copy = levels.slice()
    for (let at = 0; at < copy.length; at += width) copy.subarray(at, at + width).reverse()
    return copy
  }
  const { luma, cb, cr, width } = frame
  return { ...frame, luma: plane(luma, width), cb: plane(cb, width / 2), cr: plane(cr, width / 2) }
}

/** Millimetres on the table between each true corner and the one found. */
export function worstCornerMm(truth, found) {
  const camera = new Camera(truth)
  const onTable = ([u, v]) => camera.toTable({ u, v })
  return Math.max(
    ...CORNERS.map((name) => {
      const [a, b] = [onTable(truth.camera.corners[name]), onTable(found.camera.corners[name])]
      return Math.hypot(a.x - b.x, a.y - b.y)
    }),
  )
}
