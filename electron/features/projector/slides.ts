// What the projector is given, and what vision is told of it.
import { distanceMm, type TablePoint } from '../../../rules/balls'
import { arc, capsulesOf, theD, type Capsule, type Mark } from '../../../rules/marks'
import type { Table } from '../../../rules/table'
import { distanceToSegment } from '../../../vision/plane'
import { reaches, spanCorners, type Mapping, type Span } from '../../../vision/projector/mapping'
import { PIN_RADIUS_MM, PIN_WINDOW_MM, type Beam } from '../../../vision/projector/messages'
import type { ProjectorShow } from './contract'
import { remembered } from './remembered'
import { DARK, MASK_DIAMETERS, type Projection } from './scene/scene'

/** Light on a cushion or in a pocket would look to vision like a knocked camera. */
const INSET_MM = 25
const PIN_INSET_MM = 110
const PIN_ROOM_MM = PIN_WINDOW_MM + PIN_RADIUS_MM
const PIN_SEARCH_STEPS = 16

/** For a projector that no camera has measured. */
export const TYPICAL_BEAM: Beam = { glow: [80, 110, 80], lagS: 0.35 }

export interface Setting {
  readonly table: Table
  readonly mapping: Mapping
  readonly beam: Beam
  readonly virtual: boolean
  readonly inPicture: boolean
}

export function sceneShow(setting: Setting, scene: Projection, pinned: boolean): ProjectorShow {
  const { table, mapping, beam, virtual, inPicture } = setting
  const { masks, targets, places } = scene
  const maskMm = MASK_DIAMETERS * table.ballDiameter
  const sceneLight = scene.marks.flatMap(capsulesOf)
  const balls = masks.map((at) => ({ from: at, to: at, radius: maskMm }))
  const pins = pinned ? pinsFor(setting, [...sceneLight, ...balls]) : []
  const pinMarks = pins.map((at): Mark => ({
    type: 'ring',
    at,
    radius: PIN_RADIUS_MM / 2,
    width: PIN_RADIUS_MM,
    ink: 'plain',
  }))
  const marks = [...scene.marks, ...pinMarks]
  const light = [...sceneLight, ...pins.map((at) => ({ from: at, to: at, radius: PIN_RADIUS_MM }))]
  return {
    virtual,
    slide: { table, mapping, marks, masks, maskMm, insetMm: INSET_MM, calibrating: false, pattern: null },
    briefing: {
      ...{ glow: beam.glow, lagS: beam.lagS, inPicture, light, masks, maskMm, places, pins },
      ...{ run: null, pattern: null, unmapped: false },
      targets: targets.map(({ id, at, radius }) => ({ id, at, radius })),
    },
    labels: targets.map(({ offer }) => offer.label),
  }
}

export function patternShow(setting: Setting, run: number, pattern: number | null): ProjectorShow {
  const dark = sceneShow(setting, DARK, false)
  return {
    ...dark,
    slide: { ...dark.slide, calibrating: true, pattern },
    briefing: { ...dark.briefing, run, pattern, unmapped: pattern !== null },
  }
}

/** The table's outline and markings, for a person to lay over the real ones. */
export function cornersShow(setting: Setting, span: Span): ProjectorShow {
  const { table } = setting
  const corners = spanCorners(table, span)
  const marks: Mark[] = [
    { type: 'line', points: corners, closed: true, ink: 'plain' },
    { type: 'line', points: theD(table), closed: true, ink: 'plain' },
    ...Object.values(table.spots).map((at): Mark => ({
      type: 'ring',
      at,
      radius: table.ballDiameter / 2,
      ink: 'plain',
    })),
    ...corners.flatMap(({ x, y }, index): Mark[] => [
      { type: 'line', points: arc({ x, y }, 60), ink: 'accent' },
      {
        type: 'text',
        at: { x: x + (index % 3 ? -130 : 130), y: y - Math.sign(y) * 130 },
        text: `${index + 1}`,
        size: 120,
        ink: 'accent',
      },
    ]),
  ]
  const dark = sceneShow(setting, DARK, false)
  return {
    ...dark,
    slide: { ...dark.slide, marks, insetMm: null, calibrating: true },
    briefing: { ...dark.briefing, unmapped: true },
  }
}

/** For each corner of the table, the nearest places that a pin can be thrown on. */
const pinPlaces = remembered((table: Table, mapping: Mapping): TablePoint[][] => {
  const [end, side] = [table.length / 2 - 2 * PIN_INSET_MM, table.width / 2 - PIN_INSET_MM]
  const places = Array.from({ length: PIN_SEARCH_STEPS + 1 }, (_, step) => end * ((2 * step) / PIN_SEARCH_STEPS - 1))
    .filter((x) => Math.abs(x - table.baulkLineX) > PIN_ROOM_MM)
    .flatMap((x) => [-1, -0.7, -0.4, 0.4, 0.7, 1].map((share) => ({ x, y: share * side })))
    .filter(({ x, y }) => [-PIN_ROOM_MM, PIN_ROOM_MM].every((off) => reaches(mapping, { x: x + off, y: y + off })))
  return spanCorners(table, 'whole').map((corner) =>
    places.toSorted((a, b) => distanceMm(a, corner) - distanceMm(b, corner)).slice(0, 4),
  )
})

/** One toward each corner, on bare cloth and clear of all other light. */
function pinsFor({ table, mapping }: Setting, taken: readonly Capsule[]): TablePoint[] {
  const isFree = (place: TablePoint): boolean =>
    taken.every(({ from, to, radius }) => distanceToSegment(place, from, to) > radius + PIN_ROOM_MM)
  return [...new Set(pinPlaces(table, mapping).flatMap((places) => places.find(isFree) ?? []))]
}
