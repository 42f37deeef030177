import { useState, type ReactElement } from 'react'
import type { MatchSetup } from '../../../rules/match/setup'
import type { TableSize } from '../../../rules/table'
import { useSides } from '../../features/players/use-sides'
import { messageOf } from '../../message-of'
import { TablePresetField } from '../../setup/rig/table-size-fields'
import { Dialog } from '../../ui/dialog'
import { Form, SelectField } from '../../ui/fields'
import { Segmented } from '../../ui/segmented'
import type { MatchDialogProps } from './dialog-props'
import { FormatFields } from './format-fields'

const SIZES = [
  [2, 'Singles'],
  [4, 'Doubles'],
] as const

export function NewMatchDialog({ session, view, onClose }: MatchDialogProps): ReactElement {
  const start = (setup: MatchSetup): Promise<void> => session.match.send({ type: 'new-match', setup })
  return (
    <MatchSetupDialog view={view} fixedTable={session.source.get()?.rig?.table} onStart={start} onClose={onClose} />
  )
}

interface MatchSetupProps extends Pick<MatchDialogProps, 'view' | 'onClose'> {
  /** A size that the players cannot change. */
  readonly fixedTable?: TableSize
  /** Rejects with the reason if the match is refused. */
  readonly onStart: (setup: MatchSetup) => Promise<void>
}

export function MatchSetupDialog({ view, fixedTable, onStart, onClose }: MatchSetupProps): ReactElement {
  const { length, width, ballDiameter } = fixedTable ?? view.table
  const [table, setTable] = useState<TableSize>({ length, width, ballDiameter })
  const [setup, setSetup] = useState<MatchSetup>({ ...view.setup, breaker: 0 })
  const sides = useSides(view)
  const [refusal, setRefusal] = useState('')
  const { players, handicap } = sides

  const change = (part: Partial<MatchSetup>): void => setSetup({ ...setup, ...part })
  const resize = (count: number): void => {
    sides.resize(count)
    change({ breaker: 0 })
  }
  const start = (): void => {
    onStart({ ...setup, players, handicap, table }).then(onClose, (error: unknown) => setRefusal(messageOf(error)))
  }

  return (
    <Dialog title="New match" onClose={onClose}>
      <Form onSubmit={start}>
        <FormatFields setup={setup} change={change}>
          {sides.fields}
          <div className="fields">
            <Segmented label="Players" options={SIZES} value={players.length as 2 | 4} onChange={resize} />
            <SelectField
              label="First to break"
              options={[...players.entries()]}
              value={setup.breaker}
              onChange={(breaker) => change({ breaker })}
            />
            <TablePresetField size={table} onChange={setTable} disabled={fixedTable !== undefined} />
          </div>
        </FormatFields>
        <footer>
          <p className={refusal ? 'foul' : 'hint'} role="status">
            {refusal || (fixedTable ? 'The camera’s set-up fixes the table size.' : '')}
          </p>
          <button className="primary">Start match</button>
        </footer>
      </Form>
    </Dialog>
  )
}
