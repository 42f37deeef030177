import { useEffect, useState, type ReactElement } from 'react'
import type { PhoneState } from '../../../../electron/app/ipc/contract'
import type { MatchSetup } from '../../../../rules/match/setup'
import type { ListedPlayer } from '../../../../rules/players/listed'
import type { Command } from '../../../../rules/referee/referee'
import { FoulDialog } from '../../../console/dialogs/foul-dialog'
import { ActsDialog } from '../../../console/dialogs/more-dialog'
import { MatchSetupDialog } from '../../../console/dialogs/new-match-dialog'
import { Trials } from '../../../console/dialogs/use-trials'
import { KnownPlayers } from '../../players/known'
import { AidsDialog } from '../../practice/drills/aids-dialog'
import { AttemptsDialog } from '../../practice/drills/attempts-dialog'
import { useStore } from '../../../store'
import { DrillPicker } from './drill-picker'
import { HighlightsSheet } from './highlights'
import type { Remote } from './remote'
import { Review } from './review'

export type Sheet =
  | { readonly name: 'new-match' | 'highlights' | 'drills' | 'aids' | 'attempts' }
  | { readonly name: 'review'; readonly entry: number }
  /** These speak of "the last stroke", so they are about the moment at which they were opened. */
  | { readonly name: 'foul' | 'more'; readonly moment: string }

interface SheetsProps {
  readonly remote: Remote
  readonly state: PhoneState
  readonly sheet: Sheet
  readonly onClose: () => void
}

/** The console's own dialogs, where a phone can use them. */
export function Sheets({ remote, state, sheet, onClose }: SheetsProps): ReactElement | null {
  const { match: view, drill } = state
  const isLive = useStore(remote.link.status) === 'live'
  const players = usePlayers(remote, !('moment' in sheet || 'entry' in sheet))
  const isStale = 'moment' in sheet && sheet.moment !== state.moment
  useEffect(() => {
    if (!isStale) return
    remote.tell('Play has moved on. Look at the score, and call it again if it still stands.')
    onClose()
  }, [isStale, remote, onClose])
  const decide = (command: Command): void => {
    if (isLive && !remote.ready.get()) return
    remote.send(command)
    onClose()
  }
  const start = (setup: MatchSetup): Promise<void> => remote.submit({ type: 'new-match', setup })
  const shared = { view, decide, onClose }
  if (isStale) return null
  return (
    <Trials value={remote.tryOut}>
      <KnownPlayers value={players}>
        {sheet.name === 'foul' && <FoulDialog {...shared} />}
        {sheet.name === 'more' && <ActsDialog {...shared} />}
        {sheet.name === 'review' && <Review {...shared} remote={remote} moment={state.moment} entry={sheet.entry} />}
        {sheet.name === 'new-match' && <MatchSetupDialog {...shared} fixedTable={view.table} onStart={start} />}
        {sheet.name === 'highlights' && (
          <HighlightsSheet remote={remote} revision={`${state.highlightsChanged}`} onClose={onClose} />
        )}
        {sheet.name === 'drills' && <DrillPicker remote={remote} onClose={onClose} />}
        {sheet.name === 'aids' && drill && <AidsDialog drill={drill} send={remote.sendToDrill} onClose={onClose} />}
        {sheet.name === 'attempts' && drill && (
          <AttemptsDialog drill={drill} send={remote.sendToDrill} onClose={onClose} />
        )}
      </KnownPlayers>
    </Trials>
  )
}

/** The club's players, as they were when the sheet opened. Without them a name can still be typed. */
function usePlayers(remote: Remote, isWanted: boolean): readonly ListedPlayer[] {
  const [players, setPlayers] = useState<readonly ListedPlayer[]>([])
  useEffect(() => {
    if (isWanted) remote.connection.ask('players', {}).then(setPlayers, () => {})
  }, [remote, isWanted])
  return players
}
