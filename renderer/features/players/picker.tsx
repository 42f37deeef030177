import { use, useState, type KeyboardEvent, type ReactElement } from 'react'
import { createPortal } from 'react-dom'
import { namesakeOf, playerCalled, type ListedPlayer } from '../../../rules/players/listed'
import { similarPlayers } from '../../../rules/players/similar'
import { isSomebody, MAX_NAME_LENGTH, playerKey } from '../../../rules/records/names'
import { Dialog } from '../../ui/dialog'
import { TextField } from '../../ui/fields'
import { signed } from '../../ui/words'
import { KnownPlayers } from './known'
import { aboutPlayer } from './words'
import './picker.css'

/** As many as fit above an on-screen keyboard. Typing finds the rest. */
const MOST_SHOWN = 15
const MOST_ASKED_ABOUT = 6
const MAX_NOTE_LENGTH = 20

interface PickerProps {
  readonly title: string
  /** Those who cannot be picked, because they already have been. */
  readonly taken?: readonly string[]
  /** Those to offer before the rest. */
  readonly first?: readonly string[]
  /** Who may be picked. By default, anyone: a listed player, a new one or a guest. */
  readonly allows?: 'anyone' | 'named' | 'listed'
  /** It stays open for the next, and drops each from the list as they are taken. */
  readonly isForMany?: boolean
  /** The player's present name, or null for a guest. A new name lists itself once it is used. */
  readonly onPick: (name: string | null) => void
  readonly onClose: () => void
}

const onEnter =
  (act: () => void) =>
  (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return
    event.preventDefault()
    act()
  }

interface WhichProps {
  readonly name: string
  readonly players: readonly ListedPlayer[]
  readonly isTaken: (name: string) => boolean
  readonly pick: (name: string) => void
}

function WhichPlayer({ name, players, isTaken, pick }: WhichProps): ReactElement {
  const [note, setNote] = useState('')
  const known = playerCalled(players, name)
  const newName = known ? namesakeOf(players, name, note.trim()) : name
  const similar = similarPlayers(players, name).sort((a, b) => Number(b === known) - Number(a === known))
  return (
    <div className="form">
      <div className="menu">
        {similar.slice(0, MOST_ASKED_ABOUT).map((player) => (
          <button key={player.name} type="button" disabled={isTaken(player.name)} onClick={() => pick(player.name)}>
            {player.name}
            <small>{aboutPlayer(player)}</small>
          </button>
        ))}
      </div>
      <div className="player-new">
        {known && (
          <TextField
            label="What tells them apart, if you like"
            value={note}
            placeholder="Junior"
            maxLength={MAX_NOTE_LENGTH}
            onChange={setNote}
            onKeyDown={onEnter(() => pick(newName))}
          />
        )}
        <button type="button" disabled={isTaken(newName)} onClick={() => pick(newName)}>
          Somebody new: {newName}
        </button>
      </div>
    </div>
  )
}

export function PlayerPicker({
  title,
  taken = [],
  first = [],
  allows = 'anyone',
  isForMany,
  onPick,
  onClose,
}: PickerProps): ReactElement {
  const all = use(KnownPlayers)
  const listed = [...new Set([...first.slice(0, MOST_SHOWN).flatMap((one) => playerCalled(all, one) ?? []), ...all])]
  const [typed, setTyped] = useState('')
  const [isAsking, setAsking] = useState(false)
  const name = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim()
  const key = playerKey(name)
  const isTaken = (other: string): boolean => taken.some((one) => playerKey(one) === playerKey(other))
  // Someone who has just been added to the same match is not listed yet, and may have a namesake in it.
  const newcomers = taken.filter((one) => !playerCalled(listed, one)).map(newcomer)
  const players = [...listed, ...newcomers]
  const similar = name ? similarPlayers(players, name) : []
  const found = new Set([
    ...listed.filter((player) => playerKey(player.name).includes(key) && !(isForMany && isTaken(player.name))),
    ...similar,
  ])
  const known = playerCalled(players, name)
  const canAdd = allows !== 'listed' && name !== '' && isSomebody(key)
  const pick = (picked: string | null): void => {
    onPick(picked)
    setTyped('')
    setAsking(false)
    if (!isForMany) onClose()
  }
  const add = (): void => (similar.length > 0 ? setAsking(true) : pick(name))
  const enter = (): void => {
    if (known && similar.length === 1 && !isTaken(known.name)) pick(known.name)
    else if (canAdd) add()
  }

  // Outside the form that opened it, so that its field submits nothing.
  return createPortal(
    <Dialog
      key={String(isAsking)}
      title={isAsking ? `Which ${name} do you mean?` : title}
      className="player-picker"
      onClose={isAsking ? (): void => setAsking(false) : onClose}
    >
      {isAsking ? (
        <WhichPlayer name={name} players={players} isTaken={isTaken} pick={pick} />
      ) : (
        <div className="form">
          <div className="player-new">
            <TextField
              label="Name"
              value={typed}
              placeholder={allows === 'listed' ? 'Type to find' : 'Type to find or add'}
              maxLength={MAX_NAME_LENGTH}
              autoComplete="off"
              onChange={setTyped}
              onKeyDown={onEnter(enter)}
            />
            {allows !== 'listed' && (
              <button type="button" className={known ? undefined : 'primary'} disabled={!canAdd} onClick={add}>
                {known ? 'Add a namesake' : 'Add'}
              </button>
            )}
          </div>
          <div className="player-choices" role="group" aria-label="Players">
            {allows === 'anyone' && name === '' && (
              <button type="button" className="player-guest" onClick={() => pick(null)}>
                Guest
              </button>
            )}
            {[...found].slice(0, MOST_SHOWN).map(({ name, handicap }) => (
              <button key={name} type="button" aria-label={name} disabled={isTaken(name)} onClick={() => pick(name)}>
                <span>{name}</span>
                {handicap !== 0 && <small>{signed(handicap)}</small>}
              </button>
            ))}
          </div>
          {found.size > MOST_SHOWN && <p className="hint">Type to find any of the other {found.size - MOST_SHOWN}.</p>}
          {found.size === 0 && name !== '' && <p className="hint">Nobody has a name like that yet.</p>}
          {isForMany && (
            <button type="button" onClick={onClose}>
              That is everyone
            </button>
          )}
        </div>
      )}
    </Dialog>,
    document.body,
  )
}

function newcomer(name: string): ListedPlayer {
  return { name, otherNames: [], handicap: 0, rating: null, ratedFrames: 0, fairHandicap: null, lastPlayedAt: null }
}

interface FieldProps extends Pick<PickerProps, 'taken' | 'first' | 'allows'> {
  readonly label: string
  /** Null for a guest, or for nobody yet. */
  readonly value: string | null
  readonly onChange: (name: string | null) => void
}

/** A form's field that opens the picker. */
export function PlayerField({ label, value, onChange, allows = 'anyone', ...picker }: FieldProps): ReactElement {
  const [isOpen, setOpen] = useState(false)
  const shown = value ?? (allows === 'anyone' ? 'Guest' : 'Choose')
  return (
    <div className="field player-field">
      <span aria-hidden>{label}</span>
      <button type="button" aria-label={`${label}: ${shown}`} data-empty={!value} onClick={() => setOpen(true)}>
        {shown}
      </button>
      {isOpen && (
        <PlayerPicker {...picker} allows={allows} title={label} onPick={onChange} onClose={() => setOpen(false)} />
      )}
    </div>
  )
}
