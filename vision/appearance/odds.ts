import { distanceMm, REDS_IN_A_SET, SPOTTED_COLOURS, type Colour, type TablePoint } from '../../rules/balls'
import type { Table } from '../../rules/table'

/** The chances that a frame is being played, and that one ball which it must have is out of sight. */
const FRAME = { share: 0.8, unseen: 0.08 }
/** In practice any balls may be out: the chances of each colour, of a first red, and of each further one. */
const PRACTICE = { colour: 0.25, firstRed: 0.8, nextRed: 0.7 }
/** The white is on the table in a frame and in practice. */
const WHITE_ODDS = Math.log((1 - FRAME.unseen) / FRAME.unseen)

/** The chance of seeing just these object balls. */
function chanceOf(reds: number, colours: readonly boolean[]): number {
  const practice =
    colours.reduce((chance, seen) => chance * (seen ? PRACTICE.colour : 1 - PRACTICE.colour), 1) *
    (reds === 0 ? 1 - PRACTICE.firstRed : PRACTICE.firstRed * (1 - PRACTICE.nextRed) * PRACTICE.nextRed ** (reds - 1))
  // A frame has a stage for each ball on. While reds remain so does every colour, and then they go in rising order.
  let stages = 0
  for (let on = 0; on <= (reds > 0 ? 0 : colours.length - 1) && !colours[on - 1]; on++) {
    stages += colours.slice(on).reduce((chance, seen) => chance * (seen ? 1 - FRAME.unseen : FRAME.unseen), 1)
  }
  return (FRAME.share * stages) / (REDS_IN_A_SET + colours.length) + (1 - FRAME.share) * practice
}

/** For each colour, the log odds that it is on the table with these others. */
export function oddsBeside(others: readonly (Colour | undefined)[]): Record<Colour, number> {
  const reds = others.filter((name) => name === 'red').length
  const colours = SPOTTED_COLOURS.map((colour) => others.includes(colour))
  const spotted = SPOTTED_COLOURS.map((colour, i) => [
    colour,
    Math.log(chanceOf(reds, colours.with(i, true)) / chanceOf(reds, colours.with(i, false))),
  ])
  // The reds are interchangeable, so this ball could be any one of them.
  const red = Math.log(((reds + 1) * chanceOf(reds + 1, colours)) / chanceOf(reds, colours))
  return { white: WHITE_ODDS, red, ...Object.fromEntries(spotted) } as Record<Colour, number>
}

/** Only a lean, since tables are marked differently and another ball can stop there. The spread is in table lengths. */
const ON_ITS_SPOT = { logOdds: 3, spread: 0.01 }

/** The log odds that lying at `centre` adds to a colour. */
export function oddsAt(centre: TablePoint, colour: Colour, table: Table): number {
  if (colour === 'red' || colour === 'white') return 0
  const away = distanceMm(centre, table.spots[colour]) / (ON_ITS_SPOT.spread * table.length)
  return Math.log1p(Math.expm1(ON_ITS_SPOT.logOdds) * Math.exp(-(away ** 2) / 2))
}
