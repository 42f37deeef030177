/**
 * Holds the latest picture as plain pixels. Drawing VideoFrames directly is a little cheaper, but without a GPU
 * Chromium then caches every one that it has drawn, up to 512 MB.
 */
export class PictureCanvas {
  readonly canvas = new OffscreenCanvas(1, 1)
  private readonly context = this.canvas.getContext('2d', { alpha: false, willReadFrequently: true })
  private pixels = new ImageData(1, 1)

  /** Closes the frame. */
  async take(frame: VideoFrame): Promise<void> {
    try {
      const { codedWidth: width, codedHeight: height } = frame
      if (width !== this.pixels.width || height !== this.pixels.height) {
        this.pixels = new ImageData(width, height)
        Object.assign(this.canvas, { width, height })
      }
      await frame.copyTo(this.pixels.data, { format: 'RGBA' })
    } finally {
      frame.close()
    }
    this.context?.putImageData(this.pixels, 0, 0)
  }
}
