import { useEffect, useRef, useState, type ReactElement } from 'react'
import { createPortal } from 'react-dom'
import { useTopic } from '../../session/topic'
import './touch-keyboard.css'

const LAYOUTS = {
  letters: ['1234567890', 'qwertyuiop', "asdfghjkl'", 'zxcvbnm-.'],
  symbols: ['!@#$%^&*()', '_=+/\\|:;"?', ',<>[]{}~`£', 'áéíóúäöüñç'],
  numbers: ['12345', '67890', '-.'],
}

type Field = HTMLInputElement | HTMLTextAreaElement

const TYPED_INTO = ['text', 'search', 'password', 'number', 'url', 'email', 'tel', 'textarea']

function focusedField(): Field | null {
  const focused = document.activeElement
  const isField = focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement
  return isField && TYPED_INTO.includes(focused.type) && !focused.readOnly ? focused : null
}

interface TouchedField {
  readonly field: Field
  /** Differs from one field to the next. */
  readonly count: number
}

/** The field that a finger has tapped, until it loses the focus or a real key is pressed. */
function useTouchedField(): TouchedField | null {
  const [touched, setTouched] = useState<TouchedField | null>(null)
  useEffect(() => {
    const listening = new AbortController()
    const options = { capture: true, signal: listening.signal }
    // On the click and not the focus, so that nothing moves under a finger that is still down.
    const tapped = ({ pointerType, target }: PointerEvent): void => {
      const asks =
        pointerType !== 'mouse' && pointerType !== '' && (target as Element).closest('input, textarea, label')
      // A label gives its field the focus only after the click.
      setTimeout(() => {
        const field = focusedField()
        setTouched((last) =>
          last?.field === field ? last : field && asks ? { field, count: (last?.count ?? 0) + 1 } : null,
        )
      })
    }
    window.addEventListener('click', tapped, options)
    window.addEventListener('keydown', () => setTouched(null), options)
    return () => listening.abort()
  }, [])
  useEffect(() => {
    if (!touched) return
    // A field that is removed from the page fires no blur event.
    const watcher = new MutationObserver(() => touched.field.isConnected || setTouched(null))
    watcher.observe(document.body, { childList: true, subtree: true })
    return () => watcher.disconnect()
  }, [touched])
  return touched
}

/** The one way to edit a field that keeps its caret, its limits and React's idea of it. */
const edit = (command: 'insertText' | 'delete', text?: string): void => void document.execCommand(command, false, text)

/** A name's words begin with capitals. An address or a password is typed as it is. */
function wantsCapital({ type, autocapitalize, spellcheck, value, selectionStart }: Field): boolean {
  const isProse = (type === 'text' || type === 'textarea') && autocapitalize !== 'none' && spellcheck
  return isProse && /(^|\s)$/.test(value.slice(0, selectionStart ?? 0))
}

function Keys({ field }: { field: Field }): ReactElement {
  const board = useRef<HTMLDivElement>(null)
  const [layout, setLayout] = useState<keyof typeof LAYOUTS>(field.type === 'number' ? 'numbers' : 'letters')
  const [shift, setShift] = useState(() => wantsCapital(field))
  useEffect(() => {
    board.current?.showPopover()
    field.scrollIntoView({ block: 'nearest' })
  }, [field])

  const key = (label: string, press: () => void, pressed?: boolean): ReactElement => (
    <button key={label} type="button" tabIndex={-1} aria-pressed={pressed} onClick={press}>
      {label}
    </button>
  )
  const typing = (command: 'insertText' | 'delete', text?: string) => (): void => {
    edit(command, text)
    setShift(wantsCapital(field))
  }
  return (
    <div
      ref={board}
      popover="manual"
      className="touch-keyboard"
      role="group"
      aria-label="On-screen keyboard"
      // The field keeps the focus.
      onMouseDown={(event) => event.preventDefault()}
    >
      {LAYOUTS[layout].map((row) => (
        <div key={row}>
          {[...(shift ? row.toUpperCase() : row)].map((text) => key(text, typing('insertText', text)))}
        </div>
      ))}
      <div>
        {layout !== 'numbers' && [
          key('Shift', () => setShift(!shift), shift),
          layout === 'letters'
            ? key('Symbols', () => setLayout('symbols'))
            : key('Letters', () => setLayout('letters')),
          key('Space', typing('insertText', ' ')),
        ]}
        {key('Delete', typing('delete'))}
        {key('Done', () => field.blur())}
      </div>
    </div>
  )
}

/** For a table with a touch screen and no keyboard. It goes inside any open dialog, since all outside one is inert. */
export function TouchKeyboard(): ReactElement | null {
  const touched = useTouchedField()
  const wanted = useTopic('unattended')?.touchKeyboard
  if (!touched || !wanted) return null
  const { field, count } = touched
  return createPortal(<Keys key={count} field={field} />, field.closest('dialog') ?? document.body)
}
