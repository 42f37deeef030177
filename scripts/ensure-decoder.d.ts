export function ensureDecoder(tool?: 'ffmpeg' | 'ffprobe', baizeRoot?: string): string
