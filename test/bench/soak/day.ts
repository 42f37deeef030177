// A day at one table: match after match on the virtual table's physics, called by a referee of the benchmark's own.
import { GAMES } from '../../../rules/games/registry'
import { applyCommand, createReferee, observe, viewOf } from '../../../rules/referee/referee'
import { bedOf } from '../../../vision/virtual/bed'
import { simulate, trackState } from '../../../vision/virtual/physics/simulate'
import { Random } from '../../../vision/virtual/random'
import { briefOf, VirtualPlayer } from '../../../vision/virtual/virtual-player'
import { VirtualTable } from '../../../vision/virtual/virtual-table'
import { watchTruth } from '../../vision/virtual/watch-truth'

/** With the stroke itself and any spotting, this makes a stroke about every 18 s. */
const THINKING_S = [2, 14]
const RACKING_S = 60
const PATH_POINTS_A_SECOND = 30
const PLAYERS = 8

/** Its truth has no paths, and a replay needs them. */
class TracedTable extends VirtualTable {
  paths(start) {
    const { tracks, duration } = simulate(bedOf(this.table), ...this.struck)
    return tracks
      .filter(({ motions }) => motions.length > 1)
      .map((track) => ({
        colour: track.colour,
        points: Array.from({ length: 1 + (track.pot?.t ?? duration) * PATH_POINTS_A_SECOND }, (_, frame) => {
          const t = frame / PATH_POINTS_A_SECOND
          const { x, y } = trackState(track, t, this.table.ballDiameter / 2)
          return { t: start + t, x, y }
        }),
      }))
  }

  strike(stroke) {
    this.struck = [this.truth().balls, stroke]
    super.strike(stroke)
  }

  wait(seconds) {
    for (const end = this.time + seconds; this.time < end;) this.skipFrame()
  }
}

/** Yields, without end, each command or observation with its time and the view that it must lead to. */
export function* playDay(seed) {
  const random = new Random(seed)
  const table = new TracedTable({ fps: 5, seed })
  const player = new VirtualPlayer(table, seed)
  const watch = watchTruth(table)
  let referee = createReferee({ game: GAMES[0].id })
  let view
  function step(next, input) {
    view = viewOf((referee = next))
    return { ...input, view, tableS: table.time }
  }
  function* look() {
    for (const observation of watch()) {
      const isStroke = observation.type === 'stroke'
      const replay = isStroke ? { rig: table.rig, stroke: observation, paths: table.paths(observation.start) } : null
      yield step(observe(referee, observation), { observation, replay })
      if (isStroke) table.wait(random.between(...THINKING_S))
    }
  }

  for (let match = 0; ; match++) {
    const { id, reds } = GAMES[match % GAMES.length]
    const players = [0, 1].map((side) => `Player ${1 + ((match + side) % PLAYERS)}`)
    const setup = { game: id, players, bestOf: 3, preset: random.pick(['casual', 'match']) }
    const command = { type: 'new-match', setup }
    yield step(applyCommand(referee, command), { command })
    do {
      table.rerack(reds)
      table.wait(RACKING_S)
      yield* look()
      while (view.phase !== 'over') {
        player.play(briefOf(view))
        yield* look()
      }
    } while (view.matchWinner === null)
  }
}
