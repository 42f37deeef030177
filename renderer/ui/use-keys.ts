import { useEffect, useEffectEvent } from 'react'

/** By lower-case key name, with `ctrl+` before it if Ctrl or Command is down. */
type Keys = Readonly<Record<string, (event: KeyboardEvent) => void>>

const isTypedInto = (target: EventTarget | null): boolean =>
  target instanceof HTMLElement &&
  target.matches('textarea, select, input:not([type=radio], [type=range], [type=checkbox])')

/** Arrows belong to a focused slider or radio button, and Space and Enter to any focused control. */
function isTaken({ key, target, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented || document.querySelector('dialog[open]')) return true
  if (isTypedInto(target)) return key !== 'Escape'
  if (key.startsWith('Arrow')) return target instanceof HTMLInputElement
  return (key === ' ' || key === 'Enter') && target instanceof HTMLButtonElement
}

/** Shortcuts for the whole window, which rest while a dialog is open. */
export function useKeys(keys: Keys): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const act = keys[`${event.ctrlKey || event.metaKey ? 'ctrl+' : ''}${event.key.toLowerCase()}`]
    if (!act || event.altKey || isTaken(event)) return
    event.preventDefault()
    act(event)
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event)
    window.addEventListener('keydown', listener)
    return () => window.removeEventListener('keydown', listener)
  }, [])
}

/** Otherwise a tap on Undo would leave it holding the focus, and Space would undo again instead of striking. */
export function releaseFocusAfterTaps(): void {
  window.addEventListener(
    'click',
    ({ detail }) => {
      const focused = document.activeElement
      if (detail > 0 && focused instanceof HTMLElement && focused.matches('main button, .bar input')) focused.blur()
    },
    { capture: true },
  )
}
