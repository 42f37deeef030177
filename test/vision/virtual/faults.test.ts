import { describe, expect, test } from 'vitest'
import { Camera } from '../../../vision/camera'
import { Chip } from '../../../vision/virtual/picture/chip'
import { DEFAULT_LOOK } from '../../../vision/virtual/picture/look'
import { Painter } from '../../../vision/virtual/picture/painter'
import { View } from '../../../vision/virtual/picture/view'
import { StrokeAct } from '../../../vision/virtual/acts/stroke-act'
import { levelRig, mountedRig } from '../../../vision/virtual/rigs'
import { drawStill, restingBalls } from '../../../vision/virtual/still'
import { VirtualTable } from '../../../vision/virtual/virtual-table'
import { FAULT_NAMES, LOW_MOUNT_NAMES, roughHall } from './halls'

/** Small, for speed, and of a size that cuts the last tiles short. */
const rig = mountedRig({ width: 501, height: 283, lens: [0, 0, 2900], up: Math.PI / 2, k1: 0 })
const { width } = rig.camera
const camera = new Camera(rig)
const WHITE = { colour: 'white', x: 0, y: 400 }
const RED = { colour: 'red', x: -500, y: -300 }
const balls = [WHITE, RED]
const clean = drawStill(rig, balls)

const sum = (values) => values.reduce((total, value) => total + value, 0)
const mean = (values) => sum(values) / values.length
const spread = (values) => Math.max(...values) - Math.min(...values)
const bytes = ({ luma, cb, cr }) => Buffer.concat([luma, cb, cr])
const rms = (a, b) => Math.sqrt(mean(Array.from(a, (level, at) => (level - b[at]) ** 2)))

function film(options, count, read, stride = 1) {
  const table = new VirtualTable({ rig, balls, ...options })
  return Array.from({ length: count }, () => {
    const reading = read(table.nextFrame())
    for (let skipped = 1; skipped < stride; skipped++) table.skipFrame()
    return reading
  })
}

function sampleAt(frame, point, heightMm) {
  const { u, v } = camera.toPixel(point, heightMm)
  const chroma = (Math.round(v) >> 1) * ((width + 1) >> 1) + (Math.round(u) >> 1)
  return {
    y: frame.luma[Math.round(v) * width + Math.round(u)],
    cb: frame.cb[chroma] - 128,
    cr: frame.cr[chroma] - 128,
  }
}

function playOut(table) {
  while (table.busy) table.skipFrame()
  return table.truth().observations.at(-1)
}

describe('colour', () => {
  const cloth = { x: 400, y: -400 }

  test('saturation scales chroma and leaves luma', () => {
    const [before, after] = [clean, drawStill(rig, balls, { saturation: 1.3 })].map((frame) => sampleAt(frame, cloth))
    expect(after.cr / before.cr).toBeCloseTo(1.3, 1)
    expect(Math.abs(after.y - before.y)).toBeLessThanOrEqual(1)
  })

  test('a warm cast raises red and lowers blue', () => {
    const warm = drawStill(rig, balls, { cast: [1.2, 1, 0.7] })
    expect(sampleAt(warm, cloth).cr).toBeGreaterThan(sampleAt(clean, cloth).cr + 2)
    expect(sampleAt(warm, cloth).cb).toBeLessThan(sampleAt(clean, cloth).cb - 5)
  })

  test('magenta turns a red toward blue and leaves the cloth', () => {
    const frame = drawStill(rig, balls, { magenta: 0.5 })
    expect(sampleAt(frame, RED).cb).toBeGreaterThan(sampleAt(clean, RED).cb + 20)
    expect(sampleAt(frame, cloth)).toEqual(sampleAt(clean, cloth))
  })
})

describe('the sensor', () => {
  test('sharpening rings a white ball with a dark halo, and keeps the mean', () => {
    const sharp = drawStill(rig, balls, { sharpening: 1 })
    const ring = Array.from({ length: 16 }, (_, i) => ({ x: 38 * Math.cos(i), y: WHITE.y + 38 * Math.sin(i) }))
    expect(mean(ring.map((at) => sampleAt(clean, at).y - sampleAt(sharp, at).y))).toBeGreaterThan(5)
    expect(mean(sharp.luma)).toBeCloseTo(mean(clean.luma), 0)
  })

  test('shake moves the picture along both axes, by no more than its size', () => {
    // The least-squares shift, from the picture's gradient.
    const shiftOf = ({ luma }, step) => {
      let [along, energy] = [0, 0]
      for (let at = width; at < luma.length - width; at++) {
        const slope = (clean.luma[at + step] - clean.luma[at - step]) / 2
        along += slope * (clean.luma[at] - luma[at])
        energy += slope * slope
      }
      return along / energy
    }
    const shifts = film({ look: { shakePx: 0.6 } }, 30, (frame) => [shiftOf(frame, 1), shiftOf(frame, width)])
    for (const axis of [0, 1]) {
      expect(spread(shifts.map((shift) => shift[axis]))).toBeGreaterThan(1)
      expect(Math.max(...shifts.map((shift) => Math.abs(shift[axis])))).toBeLessThan(0.65)
    }
  })

  test('sharpening and shake leave no trace of a ball that has moved', () => {
    const look = { ...DEFAULT_LOOK, sharpening: 1, shakePx: 0.9 }
    const [moved, still] = [new Painter(rig, look, 1), new Painter(rig, look, 1)]
    const sceneAt = (x) => ({ balls: restingBalls([{ ...WHITE, x, y: x / 3 }], 26.25), limbs: [] })
    const everyShake = Array.from({ length: 80 }, () => bytes(still.draw(sceneAt(0), 0)))
    for (let picture = 0; picture < 60; picture++) {
      const drawn = bytes(moved.draw(sceneAt(Math.min(0, 37 * (picture - 40))), 0))
      expect(everyShake.some((fresh) => fresh.equals(drawn))).toBe(picture >= 40)
    }
  })

  test('compression loses more at a coarser step, and nothing at a fine one', () => {
    const loss = (compression) => rms(drawStill(rig, balls, { compression }).luma, clean.luma)
    expect(loss(0.1)).toBe(0)
    expect(loss(8)).toBeGreaterThan(0.5)
    expect(loss(20)).toBeGreaterThan(1.5 * loss(8))
    expect(loss(20)).toBeLessThan(5)
  })

  test('a codec drops a faint change and sends a strong one', () => {
    const square = { left: 0, top: 0, columns: 8, rows: 8, side: 8, width: 8, height: 8 }
    const sent = (level) => {
      const chip = new Chip({ width: 8, height: 8, chromaShift: 1 })
      const [wanted, decoded, silence] = [level, 100, 0].map((value) => chip.bytes(64).fill(value))
      chip.read(wanted, decoded, square, { shift: { u: 0, v: 0 }, zero: 16, gain: 1, step: 16 }, silence.byteOffset)
      return [...new Set(decoded)]
    }
    expect([sent(101), sent(140)]).toEqual([[100], [140]])
  })

  test('compression freezes the noise until a key frame', () => {
    const pictures = film({ look: { noise: 3, compression: 10 } }, 100, ({ luma }) => luma.slice())
    expect(rms(pictures[50], pictures[51])).toBeLessThan(0.5)
    expect(rms(pictures[89], pictures[90])).toBeGreaterThan(1)
  })

  test('exposure and white balance hunt slowly, by their shares', () => {
    const look = { exposureHunt: 0.1, balanceHunt: 0.04 }
    const gains = film({ look }, 64, ({ luma }) => (mean(luma) - 16) / (mean(clean.luma) - 16), 3)
    expect(Math.max(...gains)).toBeCloseTo(1.1, 2)
    expect(Math.min(...gains)).toBeCloseTo(0.9, 2)
    expect(Math.max(...gains.slice(1).map((gain, i) => Math.abs(gain - gains[i])))).toBeLessThan(0.03)
    const warmths = film({ look: { balanceHunt: 0.04 } }, 64, ({ cb, cr }) => mean(cr) - mean(cb), 3)
    expect(spread(warmths)).toBeGreaterThan(6)
  })

  test('the exposure jumps by its share, and back', () => {
    const look = { exposureStep: -0.4 }
    const gains = film({ look }, 9, ({ luma }) => (mean(luma) - 16) / (mean(clean.luma) - 16), 150)
    expect(gains.map((gain) => gain.toFixed(1)).join(' ')).toMatch(/^(1.0 ){2,4}(0.6 ){2,4}1.0/)
  })

  test('glare lifts the top of the picture toward white, and the bottom half as far', () => {
    const lifted = ({ luma }, from) => {
      const [before, after] = [clean.luma, luma].map((plane) => mean(plane.subarray(from, from + width)))
      return (after - before) / (235 - before)
    }
    const ends = (frame) => [lifted(frame, 0), lifted(frame, frame.luma.length - width)]
    expect(film({ look: { haze: 0.3 } }, 1, ends)[0]).toEqual([expect.closeTo(0.3, 2), expect.closeTo(0.15, 2)])
  })

  test('bands vary down the picture, and crawl', () => {
    const rowMean = ({ luma }, row) => mean(luma.subarray(row * width, (row + 1) * width)) - 16
    const gainsOf = (frame) => Array.from({ length: 200 }, (_, i) => rowMean(frame, 40 + i) / rowMean(clean, 40 + i))
    const [first, later] = film({ look: { bands: 0.06 } }, 2, gainsOf, 9)
    expect(Math.abs(spread(first) - 0.12)).toBeLessThan(0.015)
    expect(rms(first, later)).toBeGreaterThan(0.02)
  })

  test('a seed gives the same film with every fault, and another seed another', () => {
    const { look, timing } = roughHall(1, { faults: FAULT_NAMES })
    const options = { look: { ...look, cloth: DEFAULT_LOOK.cloth }, timing }
    const [a, again, b] = [1, 1, 2].map((seed) => Buffer.concat(film({ ...options, seed }, 4, bytes)))
    expect([a.equals(again), a.equals(b)]).toEqual([true, false])
  })
})

describe('timing', () => {
  const gapsOf = (timing) => {
    const times = film({ timing }, 2000, ({ t }) => t)
    return times.slice(1).map((t, i) => (t - times[i]) * 30)
  }

  test('single pictures are lost at their share', () => {
    const gaps = gapsOf({ lost: 0.05 })
    expect(Math.abs(1 - gaps.length / sum(gaps) - 0.05)).toBeLessThan(0.015)
  })

  test('a burst loses a fifth of a second', () => {
    const gaps = gapsOf({ burstEveryS: 3 }).map(Math.round)
    expect(new Set(gaps)).toEqual(new Set([1, 7]))
    expect(Math.abs(gaps.filter((gap) => gap > 1).length - sum(gaps) / 90)).toBeLessThan(1)
  })

  test('jitter moves timestamps, but never out of order', () => {
    const errors = film({ timing: { jitterS: 0.005 } }, 300, ({ t }) => t).map((t, picture) => t - picture / 30)
    expect(spread(errors)).toBeCloseTo(0.01, 3)
    expect(Math.min(...gapsOf({ jitterS: 1 }))).toBeGreaterThan(0)
  })

  test('a sensor that takes 20 pictures a second fills a stream of 30 by repeating', () => {
    const pictures = film({ look: { noise: 3 }, timing: { takenFps: 20 } }, 7, bytes)
    expect(pictures.slice(1).map((picture, i) => picture.equals(pictures[i]))).toEqual([
      true,
      false,
      false,
      true,
      false,
      false,
    ])
  })

  test.each([{ lost: 1 }, { burstEveryS: 0.1 }])('%o is refused', (timing) => {
    expect(() => new VirtualTable({ timing })).toThrow('every picture')
  })
})

describe('the table and the player', () => {
  test('a potted ball stays in a white net until it is brought back', () => {
    const look = { whiteNets: true }
    const table = new VirtualTable({ rig, look, balls: [WHITE, { colour: 'blue', x: 0, y: 700 }] })
    const net = () => sampleAt(table.nextFrame(), table.bed.holes['middle-left'], -10)
    const empty = net()
    expect(empty.y).toBeGreaterThan(100)
    table.strike({ direction: Math.PI / 2, speed: 1200, top: -0.4 })
    expect(playOut(table).events.at(-1)).toMatchObject({ type: 'pot', ball: 'blue' })
    expect(net().cb).toBeGreaterThan(empty.cb + 30)
    table.place('blue', { x: 0, y: 0 })
    playOut(table)
    expect(net()).toEqual(empty)
  })

  const played = (options, lying, speed) => {
    const table = new VirtualTable({ balls: [{ ...WHITE, x: 1000 }, ...lying], ...options })
    table.strike({ direction: 0, speed })
    return playOut(table)
  }

  test.each([
    ['rollingFriction', 0.015, [], 400, (after) => after[0].x - 1000],
    ['slidingFriction', 0.9, [], 400, (after) => after[0].x - 1000],
    ['cushionRestitution', 0.8, [], 1200, (after) => 1758 - after[0].x],
    ['ballRestitution', 0.8, [{ ...RED, x: 1060, y: 400 }], 400, (after) => after[1].x - 1060],
  ])('%s of %s shortens a run', (name, value, lying, speed, runOf) => {
    const [usual, changed] = [{}, { [name]: value }].map((physics) => runOf(played({ physics }, lying, speed).after))
    expect(changed).toBeLessThan(0.98 * usual)
  })

  test('a cloth with no friction is refused', () => {
    expect(() => new VirtualTable({ physics: { rollingFriction: 0 } })).toThrow('Friction')
  })

  test('feathering delays a stroke and changes nothing else', () => {
    const [plain, feathered] = [0, 1].map((feathering) => played({ feathering }, [], 900))
    expect(feathered.start).toBeGreaterThan(plain.start + 1)
    expect(feathered.after).toEqual(plain.after)
  })

  test('in feathering the tip swings close to the ball, and never touches it', () => {
    const { bed } = new VirtualTable()
    const act = new StrokeAct(bed, [WHITE], WHITE, { direction: 0, speed: 900 }, { feathers: 3, shallowNets: false })
    const gaps = []
    for (let t = 0.6; t < act.impactS - 0.3; t += 0.01) {
      const [{ from, radii }] = act.sceneAt(t, 0).limbs
      gaps.push(WHITE.x - 26.25 - from[0] - radii[0])
    }
    expect(gaps.filter((gap, i) => gap > 80 && gaps[i - 1] <= 80)).toHaveLength(3)
    expect(Math.min(...gaps)).toBeGreaterThan(0)
    expect(Math.min(...gaps)).toBeLessThan(5)
  })

  test('a player stays down after the stroke, unless the cue ball comes back at them', () => {
    const { bed } = new VirtualTable()
    const isDownLater = (speed) => {
      const act = new StrokeAct(bed, [WHITE], WHITE, { direction: Math.PI / 2, speed }, { feathers: 0, staysDownS: 5 })
      return act.sceneAt(act.impactS + 4, 0).limbs.length > 0
    }
    expect([400, 3000].map(isDownLater)).toEqual([true, false])
  })
})

describe('rough halls', () => {
  const halls = Array.from({ length: 100 }, (_, seed) => roughHall(seed))

  test('half are low, and every mount and fault is dealt', () => {
    expect(halls.filter(({ mount }) => mount !== 'overhead')).toHaveLength(50)
    expect(new Set(halls.map(({ mount }) => mount))).toEqual(new Set(['overhead', ...LOW_MOUNT_NAMES]))
    expect(new Set([...halls.flatMap(({ faults }) => faults), 'shutter', 'repeats', 'blown'])).toEqual(
      new Set(FAULT_NAMES),
    )
  })

  test('a fault can be added to those that are dealt', () => {
    const { faults, look, timing } = roughHall(3, { also: ['shutter', 'repeats'] })
    expect(faults).toEqual([...halls[3].faults, 'shutter', 'repeats'])
    expect(look.exposure).toBeGreaterThan(1 / 36)
    expect(timing.takenFps).toBeLessThan(30)
  })

  test('a low camera is 1.2 to 1.7 m up, and sees all four corners', () => {
    for (const { rig } of halls.filter(({ mount }) => mount !== 'overhead')) {
      expect(Math.abs(new Camera(rig).lens[2] - 1450)).toBeLessThan(255)
      for (const [u, v] of Object.values(rig.camera.corners)) {
        expect(Math.min(u, v, rig.camera.width - u, rig.camera.height - v)).toBeGreaterThan(5)
      }
    }
  })

  test('naming a hall’s own faults gives the same hall', () => {
    for (const hall of halls) expect(roughHall(hall.seed, { faults: hall.faults })).toEqual(hall)
    expect(() => roughHall(1, { faults: ['fog'] })).toThrow('no fault fog')
  })

  test('a wide lens shows nothing from above the horizon or from outside its view', () => {
    const view = new View(levelRig({ width: 640, height: 480, lens: [0, -1900, 1200], fill: 0.8, k1: -0.12 }))
    const top = { x: 0, y: 0 }
    view.onBed(320, 0, top)
    expect(top.y).toBeGreaterThan(50_000)
    const discs = Array.from({ length: 60 }, (_, i) => view.disc([3000 + 100 * i, -900, 0], 30)).filter(Boolean)
    expect(Math.min(...discs.map(({ u }) => u))).toBeGreaterThan(640)
  })
})
