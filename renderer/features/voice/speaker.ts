import type { VoiceChoice } from '../../../electron/app/ipc/contract'
import { Store } from '../../store'
import type { Call } from './call'
import { Tones } from './tones'

/** Linux has been seen to take three seconds to list its voices. */
export const VOICES_DUE_MS = 8000

/** Says the latest call and no other: a new one cuts the last short, so the voice is never behind the table. */
export class Speaker {
  readonly voices = new Store<readonly SpeechSynthesisVoice[]>([])
  /** Whether speech works. Undefined while the system may yet list a voice. */
  readonly found = new Store<boolean | undefined>(undefined)
  private latest: SpeechSynthesisUtterance | undefined

  constructor(
    private readonly speech: SpeechSynthesis,
    private readonly tones: Pick<Tones, 'play' | 'stop'>,
  ) {
    speech.addEventListener('voiceschanged', () => this.listVoices())
    this.listVoices()
    setTimeout(() => this.find(this.found.get() ?? false), VOICES_DUE_MS)
  }

  say({ words, tone }: Call, { on, volume, voice }: VoiceChoice): void {
    this.hush()
    if (!on || volume === 0) return
    const voices = this.voices.get()
    const chosen = voices.find(({ name }) => name === voice) ?? voices.at(0)
    if (!chosen) return this.tones.play(tone, volume)
    const utterance = new SpeechSynthesisUtterance(speakable(words))
    Object.assign(utterance, { voice: chosen, lang: chosen.lang, volume })
    utterance.onstart = () => this.find(true)
    utterance.onerror = ({ error }) => {
      if (this.latest !== utterance || error === 'interrupted' || error === 'canceled') return
      this.find(false)
      this.tones.play(tone, volume)
    }
    this.latest = utterance
    this.speech.speak(utterance)
  }

  hush(): void {
    if (this.latest) this.speech.cancel()
    this.latest = undefined
    this.tones.stop()
  }

  private listVoices(): void {
    this.voices.set(englishVoices(this.speech.getVoices()))
    const any = this.voices.get().length > 0
    if (any || this.found.get()) this.find(any)
  }

  private find(found: boolean): void {
    if (found !== this.found.get()) this.found.set(found)
  }
}

type Voice = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'localService' | 'default'>

/** eSpeak lists hundreds of English variants. */
const MOST_VOICES = 40

/** Best first. A voice that needs the network would send the players' names to someone else. */
function englishVoices<Found extends Voice>(voices: readonly Found[]): Found[] {
  const rank = ({ name, lang, default: isDefault }: Found): number =>
    4 * Number(name.includes('+')) + 2 * Number(!/^en.gb$/i.test(lang)) + Number(!isDefault)
  return voices
    .filter(({ lang, localService }) => localService && /^en($|[-_])/i.test(lang))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_VOICES)
}

/** Some speech engines obey mark-up in their text, which a player's name must never be. */
function speakable(words: string): string {
  return words
    .replaceAll('&', ' and ')
    .replace(/[<>[\]{}\\\p{Cc}]/gu, ' ')
    .replace(/ +/g, ' ')
}

let speaker: Speaker | undefined

/** The room has one speaker, which the calls and the settings tab share. */
export function roomSpeaker(): Speaker {
  return (speaker ??= new Speaker(speechSynthesis, new Tones()))
}
