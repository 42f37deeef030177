import { useState, type ReactElement } from 'react'
import type { Edit } from '../../../rules/players/edits'
import type { ListedPlayer } from '../../../rules/players/listed'
import { Dialog } from '../../ui/dialog'
import { useReply } from '../records/use-reply'
import { counted, matchScore, matchTitle, moment } from '../records/words'
import { PlayerPicker } from './picker'

const PAGE = 50

interface SplitProps {
  readonly player: ListedPlayer
  readonly onSplit: (edit: Edit) => void
  readonly onClose: () => void
}

export function SplitDialog({ player: { name, otherNames }, onSplit, onClose }: SplitProps): ReactElement {
  const [offset, setOffset] = useState(0)
  const [chosen, setChosen] = useState<readonly string[]>([])
  const [isNaming, setNaming] = useState(false)
  const { value: page, error } = useReply('records-history', { filter: { players: [name] }, offset, count: PAGE })
  const toggle = (id: string): void =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id])
  return (
    <Dialog title={`Split ${name}`} onClose={onClose}>
      <div className="form">
        {otherNames.length > 0 && (
          <div className="menu">
            {otherNames.map((other) => (
              <button key={other} onClick={() => onSplit({ type: 'split-name', name: other })}>
                {other} is somebody else
                <small>The matches, practice and lessons under that name go with it</small>
              </button>
            ))}
          </div>
        )}
        <h3 className="caption">Matches that were somebody else’s</h3>
        {error && <p className="foul">{error}</p>}
        {page?.total === 0 && <p className="hint">{name} has played none.</p>}
        <div className="player-matches" role="group" aria-label="Matches">
          {page?.matches.map((match) => (
            <button key={match.id} aria-pressed={chosen.includes(match.id)} onClick={() => toggle(match.id)}>
              <span className="hint">{moment(match.startedAt)}</span>
              <span>{matchTitle(match)}</span>
              <span>{matchScore(match)}</span>
            </button>
          ))}
        </div>
        <footer>
          {offset > 0 && <button onClick={() => setOffset(offset - PAGE)}>Newer</button>}
          {offset + PAGE < (page?.total ?? 0) && <button onClick={() => setOffset(offset + PAGE)}>Older</button>}
          <p className="hint">
            {counted(chosen.length, 'match', 'matches')} chosen. Practice stays with {name}.
          </p>
          <button className="primary" disabled={chosen.length === 0} onClick={() => setNaming(true)}>
            Say whose they are
          </button>
        </footer>
      </div>
      {isNaming && (
        <PlayerPicker
          title="Who played them?"
          allows="named"
          taken={[name]}
          onPick={(to) => to !== null && onSplit({ type: 'split-matches', player: name, to, matches: [...chosen] })}
          onClose={() => setNaming(false)}
        />
      )}
    </Dialog>
  )
}
