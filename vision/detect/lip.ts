// A ball that lies in sight in a net can seem to stand on the lip. A second network, trained on pockets alone, tells them apart.
import { isInLineWithNet } from '../pockets'
import { patchAt, sideFor, type Detection, type Picture } from './look'
import { Network, ONE } from './network/network'
import trained from './network/pocket-weights.json'

let network: Network | undefined

/** The same detection, with its odds weighed again if it could be of something in a pocket. */
export function weighedAtLip(picture: Picture, seen: Detection): Detection {
  if (!isInLineWithNet(picture.camera, seen.centre)) return seen
  network ??= new Network(trained.layers)
  patchAt(picture, seen.centre, sideFor(1), network.input)
  const odds = network.run(sideFor(1))[0] / ONE
  // It can rule a ball out alone, but both must find one, since a dark hole is much like the black.
  return { ...seen, odds: Math.min(odds, (odds + seen.odds) / 2) }
}
