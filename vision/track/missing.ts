import { distanceMm } from '../../rules/balls'
import type { Track } from './track'
import type { Watch } from './watch'

interface Absence {
  readonly since: number
  readonly windBack: () => void
}

/** The balls that a survey has found absent. While the call waits for a clear view, a player may spot one. */
export class Missing {
  private readonly absences = new Map<Track, Absence>()
  readonly putBack = new Set<Track>()

  /** Call it after each survey. A ball that a hand has brought back counts as gone. */
  review({ tracks, scene, camera, t }: Watch): void {
    for (const track of tracks) {
      const absence = this.absences.get(track)
      if (!absence) {
        if (!track.onTable) this.absences.set(track, { since: t, windBack: track.bookmark() })
        continue
      }
      if (!track.onTable) continue
      // One that was only hidden rolls out into view, or lies where the cloth has not shown since.
      const rolled = track.samples.some(
        (sample) => sample.t > absence.since && distanceMm(sample, track.position) > camera.table.ballDiameter / 2,
      )
      if (rolled || !scene.bareSince(track.disc, absence.since)) {
        this.absences.delete(track)
        continue
      }
      absence.windBack()
      track.state = 'potted'
      this.putBack.add(track)
    }
  }
}
