import { createReferee, observe, viewOf } from '../../rules/referee/referee'
import { briefOf, VirtualPlayer } from '../../vision/virtual/virtual-player'
import { watchTruth } from '../vision/virtual/watch-truth'

/** The opening of a frame on a virtual table. The player goes by the truth, so the pictures never depend on vision. */
export function* picturesOfPlay(table, seconds) {
  const player = new VirtualPlayer(table, 1)
  const fresh = watchTruth(table, () => {})
  let referee = createReferee({ game: 'american-1965' })
  while (table.time < seconds) {
    yield table.nextFrame()
    referee = fresh().reduce((state, observation) => observe(state, observation), referee)
    player.play(briefOf(viewOf(referee)))
  }
}
