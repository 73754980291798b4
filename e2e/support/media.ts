import type { Page } from '@playwright/test';

/** A PNG of one colour. */
export async function picture(page: Page, width: number, height: number, colour = 'teal') {
  const url = await page.evaluate(
    ({ colour, ...size }) => {
      const canvas = Object.assign(document.createElement('canvas'), size);
      const context = Object.assign(canvas.getContext('2d')!, { fillStyle: colour });
      context.fillRect(0, 0, size.width, size.height);
      return canvas.toDataURL();
    },
    { width, height, colour },
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

/** A WebM of a frame or two, 64 by 48. */
export async function film(page: Page): Promise<Buffer> {
  const bytes = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 48 });
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: 'video/webm' });
    const parts: Blob[] = [];
    recorder.ondataavailable = ({ data }) => parts.push(data);
    recorder.start(30);
    for (let frame = 0; new Blob(parts).size < 400; frame++) {
      canvas.getContext('2d')!.fillRect(frame % 64, 0, 1, 48);
      await new Promise(requestAnimationFrame);
    }
    recorder.stop();
    await new Promise((stopped) => (recorder.onstop = stopped));
    return [...new Uint8Array(await new Blob(parts).arrayBuffer())];
  });
  return Buffer.from(bytes);
}

/** A WAV of silence: 8 kHz, 8 bits, mono. */
export function silence(seconds: number): Buffer {
  const wav = Buffer.alloc(44 + 8000 * seconds, 128);
  wav.write('RIFF....WAVEfmt ');
  wav.writeUInt32LE(wav.length - 8, 4);
  [16, 0x10001, 8000, 8000, 0x80001].forEach((word, at) => wav.writeUInt32LE(word, 16 + 4 * at));
  wav.write('data', 36);
  wav.writeUInt32LE(wav.length - 44, 40);
  return wav;
}
