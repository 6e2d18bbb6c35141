// Quiet sounds, synthesised so that none has to be shipped.

export type Sound = 'disc' | 'stone' | 'win' | 'loss' | 'draw';

/** Start and length in seconds, pitch in hertz, loudness from 0 to 1. */
type Note = readonly [start: number, length: number, pitch: number, loudness: number];

/** A win climbs a major chord, a loss sinks through a minor one, and a draw stays level. */
const NOTES: Record<Sound, readonly Note[]> = {
  disc: [
    [0.18, 0.09, 240, 0.2],
    [0.3, 0.06, 290, 0.07],
  ],
  stone: [
    [0, 0.04, 1250, 0.08],
    [0, 0.07, 420, 0.14],
  ],
  win: [
    [0.35, 0.3, 523, 0.08],
    [0.46, 0.3, 659, 0.08],
    [0.57, 0.3, 784, 0.08],
    [0.68, 0.6, 1047, 0.07],
  ],
  loss: [
    [0.35, 0.3, 392, 0.08],
    [0.58, 0.3, 311, 0.08],
    [0.81, 0.7, 262, 0.08],
  ],
  draw: [
    [0.35, 0.22, 440, 0.08],
    [0.6, 0.5, 440, 0.07],
    [0.6, 0.5, 587, 0.04],
  ],
};

/** Lets the move reach the screen before the audio system, which can be slow to start, is touched. */
const AFTER_PAINT_MS = 50;
/** A running audio context uses the CPU even in silence. */
const SUSPEND_AFTER_MS = 1600;

let context: AudioContext | undefined;
let suspension: ReturnType<typeof setTimeout> | undefined;

export function playSound(sound: Sound): void {
  setTimeout(() => {
    try {
      const audio = (context ??= new AudioContext());
      audio.resume().catch(() => undefined);
      NOTES[sound].forEach((note) => strike(audio, note));
      clearTimeout(suspension);
      suspension = setTimeout(() => audio.suspend().catch(() => undefined), SUSPEND_AFTER_MS);
    } catch {
      // Without an audio system the game is silent.
    }
  }, AFTER_PAINT_MS);
}

function strike(audio: AudioContext, [start, length, pitch, loudness]: Note): void {
  const at = audio.currentTime + start;
  const tone = new OscillatorNode(audio, { type: 'triangle', frequency: pitch });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(loudness, at + 0.004);
  volume.gain.exponentialRampToValueAtTime(0.0001, at + length);
  tone.connect(volume).connect(audio.destination);
  tone.start(at);
  tone.stop(at + length);
}
