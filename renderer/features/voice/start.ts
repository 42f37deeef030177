import { request } from '../../session/request'
import type { Session } from '../../session/session'
import { topic } from '../../session/topic'
import { Announcer } from './announcer'
import { roomSpeaker } from './speaker'
import './voice.css'

const NOTICE_MS = 20_000

/** Not the console's banner, which is for faults and waits to be dismissed. */
function showNotice(text: string): void {
  const notice = Object.assign(document.createElement('p'), { className: 'voice-notice', role: 'note' })
  notice.ariaLive = 'polite'
  document.body.append(notice)
  notice.textContent = text
  setTimeout(() => notice.remove(), NOTICE_MS)
}

export function startVoice({ match }: Session): void {
  const speaker = roomSpeaker()
  const [choice, drill] = [topic('voice'), topic('drill')]
  const announcer = new Announcer(match.view, (call) => {
    const chosen = choice.get()
    if (chosen) speaker.say(call, chosen)
  })
  // The watchers after these are the console's own, and must hear of the match even if the sound system throws.
  match.latest.watch(() => apart(() => announcer.seeMatch(match.latest.get())))
  drill.watch(() => apart(() => announcer.seeDrill(drill.get())))
  announcer.seeDrill(drill.get())

  const desk = topic('front-desk-settings')
  function report(): void {
    // A front desk makes no calls.
    if (desk.get()?.role === 'desk') return
    const found = speaker.found.get()
    if (found !== undefined) void request('voice-found', found).then((notice) => notice && showNotice(notice))
  }
  speaker.found.watch(report)
  choice.watch(() => (choice.get()?.on ? report() : speaker.hush()))
}

function apart(act: () => void): void {
  try {
    act()
  } catch (error) {
    console.error(error)
  }
}
